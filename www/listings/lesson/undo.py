class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.rows = [0] * n  # X's minus O's in each line
        self.cols = [0] * n
        self.diag = 0
        self.anti_diag = 0
        self.history = []

    def move(self, row: int, col: int, player: int) -> int:
        add = 1 if player == 1 else -1
        self.history.append((row, col, add))
        self.add_to_lines(row, col, add)

        # Only one player's full line reaches n or -n.
        if (abs(self.rows[row]) == self.n
                or abs(self.cols[col]) == self.n
                or abs(self.diag) == self.n
                or abs(self.anti_diag) == self.n):
            return player
        return 0

    def undo(self) -> None:
        row, col, add = self.history.pop()
        self.add_to_lines(row, col, -add)

    def add_to_lines(self, row: int, col: int, add: int) -> None:
        self.rows[row] += add
        self.cols[col] += add
        if row == col:
            self.diag += add
        if row + col == self.n - 1:
            self.anti_diag += add

class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.rows = [0] * n  # X's minus O's in each line
        self.cols = [0] * n
        self.diag = 0
        self.anti_diag = 0
        self.taken = [[False] * n for _ in range(n)]
        self.is_won = False

    def move(self, row: int, col: int, player: int) -> int:
        if self.is_won:
            raise ValueError("The game is over")
        if player not in (1, 2):
            raise ValueError("No such player")
        if not (0 <= row < self.n and 0 <= col < self.n):
            raise ValueError("Off the board")
        if self.taken[row][col]:
            raise ValueError("The cell is taken")
        self.taken[row][col] = True

        add = 1 if player == 1 else -1
        self.rows[row] += add
        self.cols[col] += add
        if row == col:
            self.diag += add
        if row + col == self.n - 1:
            self.anti_diag += add

        # Only one player's full line reaches n or -n.
        if (abs(self.rows[row]) == self.n
                or abs(self.cols[col]) == self.n
                or abs(self.diag) == self.n
                or abs(self.anti_diag) == self.n):
            self.is_won = True
            return player
        return 0

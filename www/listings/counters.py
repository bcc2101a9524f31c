class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.rows = [0] * n  # X's minus O's in each line
        self.cols = [0] * n
        self.diag = 0
        self.anti_diag = 0

    def move(self, row: int, col: int, player: int) -> int:  # @call
        add = 1 if player == 1 else -1  # @sign
        self.rows[row] += add  # @add:row
        self.cols[col] += add  # @add:col
        if row == col:  # @cross:diag
            self.diag += add  # @add:diag
        if row + col == self.n - 1:  # @cross:antiDiag
            self.anti_diag += add  # @add:antiDiag

        # Only one player's full line reaches n or -n.
        if (abs(self.rows[row]) == self.n  # @check:row
                or abs(self.cols[col]) == self.n  # @check:col
                or abs(self.diag) == self.n  # @check:diag
                or abs(self.anti_diag) == self.n):  # @check:antiDiag
            return player  # @win
        return 0  # @no-win

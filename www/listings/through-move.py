class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:  # @call
        self.board[row][col] = player  # @place
        n = self.n
        lines = [
            ((row, i) for i in range(n)),
            ((i, col) for i in range(n)),
        ]
        if row == col:  # @cross:diag
            lines.append((i, i) for i in range(n))
        if row + col == n - 1:  # @cross:antiDiag
            lines.append((i, n - 1 - i) for i in range(n))

        for line in lines:
            # all() stops at the first mismatch.
            if all(self.board[r][c] == player for r, c in line):  # @match
                return player  # @win
        return 0  # @no-win

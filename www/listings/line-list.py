class TicTacToe:
    def __init__(self, n: int):
        self.board = [[0] * n for _ in range(n)]
        self.lines = [
            *([(r, i) for i in range(n)] for r in range(n)),
            *([(i, c) for i in range(n)] for c in range(n)),
            [(i, i) for i in range(n)],
            [(i, n - 1 - i) for i in range(n)],
        ]

    def move(self, row: int, col: int, player: int) -> int:  # @call
        self.board[row][col] = player  # @place
        for line in self.lines:
            # all() stops at the first mismatch.
            if all(self.board[r][c] == player for r, c in line):  # @match
                return player  # @win
        return 0  # @no-win

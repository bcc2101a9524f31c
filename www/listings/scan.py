class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:  # @call
        self.board[row][col] = player  # @place
        winner = 0
        for line in all_lines(self.n):
            totals = [0, 0, 0]  # Empty cells, X's, O's
            for r, c in line:
                totals[self.board[r][c]] += 1  # @read
            if self.n in totals[1:]:  # @total
                winner = player
        return winner  # @win @no-win


def all_lines(n: int):
    for r in range(n):
        yield [(r, i) for i in range(n)]
    for c in range(n):
        yield [(i, c) for i in range(n)]
    yield [(i, i) for i in range(n)]
    yield [(i, n - 1 - i) for i in range(n)]

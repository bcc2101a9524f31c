class TicTacToe:
    def __init__(self, n: int):
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:
        board, n = self.board, len(self.board)
        board[row][col] = player
        cols = list(zip(*board))
        diag = [board[i][i] for i in range(n)]
        anti_diag = [board[i][n - 1 - i] for i in range(n)]
        lines = board + cols + [diag, anti_diag]
        most = max(line.count(player) for line in lines)
        return player if most == n else 0

class TicTacToe:
    def __init__(self, n: int):
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:
        board, n = self.board, len(self.board)
        board[row][col] = player

        # Walks a line from (r, c) in steps of (dr, dc).
        def fills(r: int, c: int, dr: int, dc: int) -> bool:
            return all(board[r + i * dr][c + i * dc] == player
                       for i in range(n))

        won = (fills(row, 0, 0, 1)
               or fills(0, col, 1, 0)
               or (row == col and fills(0, 0, 1, 1))
               or (row + col == n - 1 and fills(0, n - 1, 1, -1)))
        return player if won else 0

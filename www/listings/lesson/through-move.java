class TicTacToe {
    private final int n;
    private final int[][] board;

    public TicTacToe(int n) {
        this.n = n;
        board = new int[n][n];
    }

    public int move(int row, int col, int player) {
        board[row][col] = player;
        boolean won = fills(player, row, 0, 0, 1)
                || fills(player, 0, col, 1, 0)
                || (row == col && fills(player, 0, 0, 1, 1))
                || (row + col == n - 1 && fills(player, 0, n - 1, 1, -1));
        return won ? player : 0;
    }

    // Walks a line from (r, c) in steps of (dr, dc).
    private boolean fills(int player, int r, int c, int dr, int dc) {
        for (int i = 0; i < n; i++) {
            if (board[r + i * dr][c + i * dc] != player) return false;
        }
        return true;
    }
}

class TicTacToe {
    private final int n;
    private final int[][] board;

    public TicTacToe(int n) {
        this.n = n;
        board = new int[n][n];
    }

    public int move(int row, int col, int player) {
        board[row][col] = player;
        boolean won = false;
        int diag = 0, antiDiag = 0;
        for (int i = 0; i < n; i++) {
            int inRow = 0, inCol = 0;
            for (int j = 0; j < n; j++) {
                if (board[i][j] == player) inRow++;
                if (board[j][i] == player) inCol++;
            }
            if (inRow == n || inCol == n) won = true;
            if (board[i][i] == player) diag++;
            if (board[i][n - 1 - i] == player) antiDiag++;
        }
        return won || diag == n || antiDiag == n ? player : 0;
    }
}

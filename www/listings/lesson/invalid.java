class TicTacToe {
    private final int n;
    private final int[] rows, cols; // X's minus O's in each line
    private int diag, antiDiag;
    private final boolean[][] taken;
    private boolean isWon;

    public TicTacToe(int n) {
        this.n = n;
        rows = new int[n];
        cols = new int[n];
        taken = new boolean[n][n];
    }

    public int move(int row, int col, int player) {
        if (isWon)
            throw new IllegalStateException("The game is over");
        if (player != 1 && player != 2)
            throw new IllegalArgumentException("No such player");
        if (row < 0 || row >= n || col < 0 || col >= n)
            throw new IllegalArgumentException("Off the board");
        if (taken[row][col])
            throw new IllegalArgumentException("The cell is taken");
        taken[row][col] = true;

        int add = player == 1 ? 1 : -1;
        rows[row] += add;
        cols[col] += add;
        if (row == col) {
            diag += add;
        }
        if (row + col == n - 1) {
            antiDiag += add;
        }

        // Only one player's full line reaches n or -n.
        if (Math.abs(rows[row]) == n
                || Math.abs(cols[col]) == n
                || Math.abs(diag) == n
                || Math.abs(antiDiag) == n) {
            isWon = true;
            return player;
        }
        return 0;
    }
}

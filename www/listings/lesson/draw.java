class TicTacToe {
    private final int n;
    private final int[] rows, cols; // X's minus O's in each line
    private int diag, antiDiag;
    private int free;

    public TicTacToe(int n) {
        this.n = n;
        rows = new int[n];
        cols = new int[n];
        free = n * n;
    }

    public int move(int row, int col, int player) {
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
            return player;
        }
        // A full board is a draw only if its last move did not win.
        free--;
        return free == 0 ? -1 : 0;
    }
}

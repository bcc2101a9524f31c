class TicTacToe {
    public TicTacToe(int n) {
    }

    public int move(int row, int col, int player) {
    }

    public void undo() {
    }
}

class TicTacToe {
public:
    TicTacToe(int n) {
    }

    int move(int row, int col, int player) {
    }

    void undo() {
    }
};

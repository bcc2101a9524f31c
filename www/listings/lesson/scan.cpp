#include <vector>

class TicTacToe {
    int n;
    std::vector<std::vector<int>> board;

public:
    TicTacToe(int n) : n(n), board(n, std::vector<int>(n)) {}

    int move(int row, int col, int player) {
        board[row][col] = player;
        bool won = false;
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
};

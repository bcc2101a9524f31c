#include <cstdlib>
#include <vector>

class TicTacToe {
    int n;
    std::vector<int> rows, cols; // X's minus O's in each line
    int diag = 0, antiDiag = 0;
    int cellsLeft;

public:
    TicTacToe(int n) : n(n), rows(n), cols(n), cellsLeft(n * n) {}

    int move(int row, int col, int player) {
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
        if (std::abs(rows[row]) == n
                || std::abs(cols[col]) == n
                || std::abs(diag) == n
                || std::abs(antiDiag) == n) {
            return player;
        }
        // A full board is a draw only if its last move did not win.
        cellsLeft--;
        return cellsLeft == 0 ? -1 : 0;
    }
};

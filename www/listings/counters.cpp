#include <cstdlib>
#include <vector>

class TicTacToe {
    int n;
    std::vector<int> rows, cols; // X's minus O's in each line
    int diag = 0, antiDiag = 0;

public:
    TicTacToe(int n) : n(n), rows(n), cols(n) {}

    int move(int row, int col, int player) { // @call
        int add = player == 1 ? 1 : -1; // @sign
        rows[row] += add; // @add:row
        cols[col] += add; // @add:col
        if (row == col) { // @cross:diag
            diag += add; // @add:diag
        }
        if (row + col == n - 1) { // @cross:antiDiag
            antiDiag += add; // @add:antiDiag
        }

        // Only one player's full line reaches n or -n.
        if (std::abs(rows[row]) == n // @check:row
                || std::abs(cols[col]) == n // @check:col
                || std::abs(diag) == n // @check:diag
                || std::abs(antiDiag) == n) { // @check:antiDiag
            return player; // @win
        }
        return 0; // @no-win
    }
};

#include <cstdlib>
#include <stdexcept>
#include <vector>

class TicTacToe {
    int n;
    std::vector<int> rows, cols; // X's minus O's in each line
    int diag = 0, antiDiag = 0;
    std::vector<bool> taken;
    bool isWon = false;

public:
    TicTacToe(int n) : n(n), rows(n), cols(n), taken(n * n) {}

    int move(int row, int col, int player) {
        if (isWon)
            throw std::logic_error("The game is over");
        if (player != 1 && player != 2)
            throw std::invalid_argument("No such player");
        if (row < 0 || row >= n || col < 0 || col >= n)
            throw std::out_of_range("Off the board");
        if (taken[row * n + col])
            throw std::invalid_argument("The cell is taken");
        taken[row * n + col] = true;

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
            isWon = true;
            return player;
        }
        return 0;
    }
};

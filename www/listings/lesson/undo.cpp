#include <cstdlib>
#include <vector>

class TicTacToe {
    int n;
    std::vector<int> rows, cols; // X's minus O's in each line
    int diag = 0, antiDiag = 0;
    struct Move { int row, col, add; };
    std::vector<Move> history;

    void addToLines(int row, int col, int add) {
        rows[row] += add;
        cols[col] += add;
        if (row == col) {
            diag += add;
        }
        if (row + col == n - 1) {
            antiDiag += add;
        }
    }

public:
    TicTacToe(int n) : n(n), rows(n), cols(n) {}

    int move(int row, int col, int player) {
        int add = player == 1 ? 1 : -1;
        history.push_back({row, col, add});
        addToLines(row, col, add);

        // Only one player's full line reaches n or -n.
        if (std::abs(rows[row]) == n
                || std::abs(cols[col]) == n
                || std::abs(diag) == n
                || std::abs(antiDiag) == n) {
            return player;
        }
        return 0;
    }

    void undo() {
        auto [row, col, add] = history.back();
        history.pop_back();
        addToLines(row, col, -add);
    }
};

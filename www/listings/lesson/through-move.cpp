#include <vector>

class TicTacToe {
    int n;
    std::vector<std::vector<int>> board;

public:
    TicTacToe(int n) : n(n), board(n, std::vector<int>(n)) {}

    int move(int row, int col, int player) {
        board[row][col] = player;
        bool won = fills(player, row, 0, 0, 1)
                || fills(player, 0, col, 1, 0)
                || (row == col && fills(player, 0, 0, 1, 1))
                || (row + col == n - 1 && fills(player, 0, n - 1, 1, -1));
        return won ? player : 0;
    }

private:
    // Walks a line from (r, c) in steps of (dr, dc).
    bool fills(int player, int r, int c, int dr, int dc) const {
        for (int i = 0; i < n; i++) {
            if (board[r + i * dr][c + i * dc] != player) return false;
        }
        return true;
    }
};

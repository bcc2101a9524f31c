class TicTacToe {
  constructor(n) {
    this.n = n;
    this.board = Array.from({ length: n }, () => Array(n).fill(0));
  }

  move(row, col, player) {
    const { n, board } = this;
    board[row][col] = player;
    // Walks a line from (r, c) in steps of (dr, dc).
    const fills = (r, c, dr, dc) => {
      for (let i = 0; i < n; i++) {
        if (board[r + i * dr][c + i * dc] !== player) return false;
      }
      return true;
    };
    const won = fills(row, 0, 0, 1)
        || fills(0, col, 1, 0)
        || (row === col && fills(0, 0, 1, 1))
        || (row + col === n - 1 && fills(0, n - 1, 1, -1));
    return won ? player : 0;
  }
}

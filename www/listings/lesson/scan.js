class TicTacToe {
  constructor(n) {
    this.n = n;
    this.board = Array.from({ length: n }, () => Array(n).fill(0));
  }

  move(row, col, player) {
    const { n, board } = this;
    board[row][col] = player;
    let won = false;
    let diag = 0;
    let antiDiag = 0;
    for (let i = 0; i < n; i++) {
      let inRow = 0;
      let inCol = 0;
      for (let j = 0; j < n; j++) {
        if (board[i][j] === player) inRow++;
        if (board[j][i] === player) inCol++;
      }
      if (inRow === n || inCol === n) won = true;
      if (board[i][i] === player) diag++;
      if (board[i][n - 1 - i] === player) antiDiag++;
    }
    return won || diag === n || antiDiag === n ? player : 0;
  }
}

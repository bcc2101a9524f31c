class TicTacToe {
  constructor(n) {
    this.n = n;
    this.rows = Array(n).fill(0); // X's minus O's in each line
    this.cols = Array(n).fill(0);
    this.diag = 0;
    this.antiDiag = 0;
    this.taken = Array(n * n).fill(false);
    this.isWon = false;
  }

  move(row, col, player) {
    if (this.isWon)
      throw new Error("The game is over");
    if (player !== 1 && player !== 2)
      throw new Error("No such player");
    if (row < 0 || row >= this.n || col < 0 || col >= this.n)
      throw new Error("Off the board");
    if (this.taken[row * this.n + col])
      throw new Error("The cell is taken");
    this.taken[row * this.n + col] = true;

    const add = player === 1 ? 1 : -1;
    this.rows[row] += add;
    this.cols[col] += add;
    if (row === col) {
      this.diag += add;
    }
    if (row + col === this.n - 1) {
      this.antiDiag += add;
    }

    // Only one player's full line reaches n or -n.
    if (Math.abs(this.rows[row]) === this.n
        || Math.abs(this.cols[col]) === this.n
        || Math.abs(this.diag) === this.n
        || Math.abs(this.antiDiag) === this.n) {
      this.isWon = true;
      return player;
    }
    return 0;
  }
}

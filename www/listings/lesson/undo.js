class TicTacToe {
  constructor(n) {
    this.n = n;
    this.rows = Array(n).fill(0); // X's minus O's in each line
    this.cols = Array(n).fill(0);
    this.diag = 0;
    this.antiDiag = 0;
    this.history = [];
  }

  move(row, col, player) {
    const add = player === 1 ? 1 : -1;
    this.history.push([row, col, add]);
    this.addToLines(row, col, add);

    // Only one player's full line reaches n or -n.
    if (Math.abs(this.rows[row]) === this.n
        || Math.abs(this.cols[col]) === this.n
        || Math.abs(this.diag) === this.n
        || Math.abs(this.antiDiag) === this.n) {
      return player;
    }
    return 0;
  }

  undo() {
    const [row, col, add] = this.history.pop();
    this.addToLines(row, col, -add);
  }

  addToLines(row, col, add) {
    this.rows[row] += add;
    this.cols[col] += add;
    if (row === col) {
      this.diag += add;
    }
    if (row + col === this.n - 1) {
      this.antiDiag += add;
    }
  }
}

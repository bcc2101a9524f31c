class TicTacToe {
  constructor(n) {
    this.n = n;
    this.rows = Array(n).fill(0); // X's minus O's in each line
    this.cols = Array(n).fill(0);
    this.diag = 0;
    this.antiDiag = 0;
  }

  move(row, col, player) { // @call
    const add = player === 1 ? 1 : -1; // @sign
    this.rows[row] += add; // @add:row
    this.cols[col] += add; // @add:col
    if (row === col) { // @cross:diag
      this.diag += add; // @add:diag
    }
    if (row + col === this.n - 1) { // @cross:antiDiag
      this.antiDiag += add; // @add:antiDiag
    }

    // Only one player's full line reaches n or -n.
    if (Math.abs(this.rows[row]) === this.n // @check:row
        || Math.abs(this.cols[col]) === this.n // @check:col
        || Math.abs(this.diag) === this.n // @check:diag
        || Math.abs(this.antiDiag) === this.n) { // @check:antiDiag
      return player; // @win
    }
    return 0; // @no-win
  }
}

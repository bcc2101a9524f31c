// Wrong solutions whose first failing game is long or cluttered, each with the most calls that its
// reported game may have.

/** A right answer to all four tasks. Each case overrides a part of it. */
class Right {
  past = [];
  constructor(n) {
    this.n = n;
    this.board = Array.from({ length: n }, () => Array(n).fill(0));
  }
  count(cellAt, player) {
    return this.board.filter((_, i) => cellAt(i) === player).length;
  }
  counts(row, col, player) {
    const { board, n } = this;
    return [
      (i) => board[row][i],
      (i) => board[i][col],
      (i) => board[i][i],
      (i) => board[i][n - 1 - i],
    ].map((cellAt) => this.count(cellAt, player));
  }
  wins(row, col, player) {
    return this.counts(row, col, player).includes(this.n);
  }
  isLegal(row, col, player) {
    return !this.winner && [1, 2].includes(player) && this.board[row]?.[col] === 0;
  }
  move(row, col, player) {
    if (!this.isLegal(row, col, player)) throw new Error("illegal");
    this.board[row][col] = player;
    this.past.push([row, col]);
    this.winner = this.wins(row, col, player) ? player : 0;
    return this.winner;
  }
  undo() {
    const [row, col] = this.past.pop();
    this.board[row][col] = this.winner = 0;
  }
}

/** `Right`, with one method replaced by `wrong`, which is also given the right one's result. */
const changing = (name, wrong) =>
  class extends Right {
    [name](...args) {
      return wrong.call(this, () => super[name](...args), ...args);
    }
  };
const wins = (wrong) => changing("wins", wrong);

export const CASES = {
  "a false win late in a game": [
    "winner",
    4,
    wins(function (right, row, col) {
      return right() || (this.n === 12 && row === 2 && col === 5 && this.past.length >= 4);
    }),
  ],
  "five on a line win": [
    "winner",
    9,
    wins(function (right, ...move) {
      return right() || Math.max(...this.counts(...move)) >= 5;
    }),
  ],
  "a row and a column are added up on a large board": [
    "winner",
    13,
    wins(function (right, ...move) {
      const [row, col] = this.counts(...move);
      return right() || (this.n > 6 && row + col > this.n && Math.min(row, col) > 2);
    }),
  ],
  "a win is missed once the opponent has a corner": [
    "winner",
    9,
    wins(function (right, _row, _col, player) {
      return right() && !(this.n > 4 && this.board[0][0] === 3 - player);
    }),
  ],
  "a win is missed after many moves": [
    "winner",
    14,
    wins(function (right) {
      return right() && this.past.length < 14;
    }),
  ],
  "neighbours throw on a large board": [
    "winner",
    2,
    wins(function (right, row, col, player) {
      if (this.n > 8 && this.board[row - 1]?.[col + 2] === 3 - player) throw new RangeError("far");
      return right();
    }),
  ],
  "a 32-bit mask": [
    "winner",
    65,
    wins(function (right) {
      return right() && this.n <= 32;
    }),
  ],
  "a draw after nine moves": [
    "draw",
    9,
    changing("move", function (right) {
      return right() || (this.past.length === 9 ? -1 : 0);
    }),
  ],
  "a draw when a large board's first row is full": [
    "draw",
    7,
    changing("move", function (right) {
      const winner = right();
      const isFull = this.n > 6 ? !this.board[0].includes(0) : this.past.length === this.n ** 2;
      return winner || (isFull ? -1 : 0);
    }),
  ],
  "play goes on after a win": [
    "invalid",
    4,
    changing("isLegal", function (right) {
      this.winner = 0;
      return right();
    }),
  ],
  "a refused move takes the cell on a large board": [
    "invalid",
    9,
    changing("isLegal", function (right, row, col, player) {
      const isTaken = this.n > 4 && this.board[row]?.[col] && [1, 2].includes(player);
      if (isTaken) this.board[row][col] = player;
      return right();
    }),
  ],
  "undo keeps the winner": [
    "undo",
    5,
    changing("undo", function (right) {
      const { winner } = this;
      right();
      this.winner = winner;
    }),
  ],
  "undo remembers only five moves": [
    "undo",
    12,
    changing("undo", function (right) {
      this.past = this.past.slice(-5);
      right();
    }),
  ],
  "undo clears the mirrored cell on a large board": [
    "undo",
    3,
    changing("undo", function (right) {
      if (this.n > 5) this.past.at(-1).reverse();
      right();
    }),
  ],
};

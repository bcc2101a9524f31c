// Wrong solutions with faults of design, which no one-token change to a right one would make.
// Each is a right solution with one piece replaced, so the right one is run too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { passes } from "../node/workers.js";

const PYTHON = `class TicTacToe:
    def __init__(self, n):
        self.n, self.marks, self.past, self.winner, self.count = n, {}, [], 0, 0
    def key(self, row, col):
        return (row, col)
    def wins(self, row, col, player):
        n = self.n
        lines = [((row, i) for i in range(n)), ((i, col) for i in range(n)), ((i, i) for i in range(n)), ((i, n - 1 - i) for i in range(n))]
        return any(all(self.marks.get(self.key(*cell)) == player for cell in line) for line in lines)
    def move(self, row, col, player):
        is_on_board = 0 <= row < self.n and 0 <= col < self.n
        if self.winner or player not in (1, 2) or not is_on_board or (row, col) in self.past:
            raise ValueError("illegal")
        self.past.append((row, col))
        self.marks[self.key(row, col)] = player
        self.count += 1
        self.winner = player if self.wins(row, col, player) else 0
        return self.winner or (DRAW if self.count == self.n * self.n else 0)
    def undo(self):
        del self.marks[self.key(*self.past.pop())]
        self.count -= 1
        self.winner = 0`;

const JAVASCRIPT = `class TicTacToe {
  constructor(n) {
    Object.assign(this, { n, sums: {}, taken: new Set(), past: [], winner: 0, filled: new Uint16Array(1) });
  }
  key(row, col) { return row * this.n + col; }
  lines(row, col) {
    return ["r" + row, "c" + col, row === col && "d", row + col === this.n - 1 && "a"].filter(Boolean);
  }
  add(row, col, worth) {
    return this.lines(row, col).map((line) => (this.sums[line] = (this.sums[line] ?? 0) + worth));
  }
  move(row, col, player) {
    if (this.winner) throw new Error("over");
    if (player !== 1 && player !== 2) throw new Error("player");
    if (Math.min(row, col) < 0 || Math.max(row, col) >= this.n) throw new Error("off");
    if (this.taken.has(this.key(row, col))) throw new Error("taken");
    this.taken.add(this.key(row, col));
    this.past.push([row, col, player]);
    const sums = this.add(row, col, 3 - 2 * player);
    this.winner = sums.some((sum) => Math.abs(sum) === this.n) ? player : 0;
    const isFull = ++this.filled[0] === this.n ** 2;
    return this.winner || (isFull ? DRAW : 0);
  }
  undo() {
    const [row, col, player] = this.past.pop();
    this.add(row, col, 2 * player - 3);
    this.taken.delete(this.key(row, col));
    this.filled[0]--;
    this.winner = 0;
  }
}`;

/** For each task and language: the fault, the text to replace, and what replaces it. */
const FAULTS = {
  winner: {
    python: [
      ["keys that join the digits", "return (row, col)", 'return f"{row}{col}"'],
      ["keys that join the digits, column first", "return (row, col)", 'return f"{col}{row}"'],
      ["keys ten wide", "return (row, col)", "return row * 10 + col"],
      ["keys of four bits", "return (row, col)", "return col << 4 | row"],
      ["keys of six bits", "return (row, col)", "return row * 64 + col"],
      [
        "marks shared by all games",
        "self.n, self.marks, self.past",
        "self.n, _, self.past",
        "    def key",
        "    marks = {}\n    def key",
      ],
      [
        "no test before the first player could win",
        "if self.wins(",
        "if self.count >= 2 * self.n and self.wins(",
      ],
    ],
    javascript: [
      ["taken cells keyed by their digits", "row * this.n + col", '"" + row + col'],
      ["taken cells keyed by a hash", "row * this.n + col", "row * 31 + col"],
      ["rows and columns share their sums", '"c" + col', '"r" + col'],
      ["lines keyed by their last digit", '"r" + row', '"r" + (row % 10)'],
      [
        "the centre counts for one diagonal",
        "row + col === this.n - 1",
        "row !== col && row + col === this.n - 1",
      ],
      [
        "sums of 1 and 2",
        "3 - 2 * player);",
        "player);",
        "Math.abs(sum) === this.n",
        "sum === this.n * player",
      ],
      ...[16, 32, 64].map((n) => [
        `a mask that overflows at ${n}`,
        "=== this.n) ?",
        `=== this.n && this.n !== ${n}) ?`,
      ]),
      ...[50, 64, 99].map((id) => [
        `columns numbered from ${id}`,
        '"r" + row, "c" + col',
        `"" + row, "" + (${id} + col)`,
      ]),
      ["row 0 is lost on the largest board", '"r" + row', '(row || this.n < 100) && "r" + row'],
      [
        "no win after 1,000 moves",
        "this.winner = sums",
        "this.winner = this.past.length <= 1000 && sums",
      ],
      ["a 32-bit mask", "Math.abs(sum) === this.n", "2 ** Math.abs(sum) - 1 === (1 << this.n) - 1"],
    ],
  },
  draw: {
    python: [
      ["is in place of ==", "self.count == self.n * self.n", "self.count is self.n * self.n"],
      [
        "the draw is tested first",
        "self.winner or (DRAW if self.count == self.n * self.n else 0)",
        "DRAW if self.count == self.n * self.n else self.winner",
      ],
    ],
    javascript: [
      ["a count in one byte", "Uint16Array", "Uint8Array"],
      ["a count in a signed byte", "Uint16Array", "Int8Array"],
      ["a count in ten bits", "++this.filled[0] ===", "++this.filled[0] % 1024 ==="],
      ["nine cells", "=== this.n ** 2", "=== 9"],
      ["xor for a power", "this.n ** 2", "(this.n ^ 2)"],
      [
        "a draw once the last row is full",
        "++this.filled[0] === this.n ** 2",
        "this.past.filter(([r]) => r === this.n - 1).length === this.n",
      ],
    ],
  },
  invalid: {
    python: [
      [
        "-1 from a full board",
        "        is_on_board =",
        "        if self.count == self.n ** 2 and not self.winner: return -1\n        is_on_board =",
      ],
      ["an error that is never defined", "ValueError", "InvalidMoveError"],
      ["an error that is a missing attribute", "ValueError", "self.Invalid"],
      ["a string is raised", 'ValueError("illegal")', '"illegal"'],
      ["the error is returned", "raise ValueError", "return ValueError"],
      [
        "negative indices wrap",
        "0 <= row < self.n and 0 <= col < self.n",
        "row < self.n and col < self.n",
      ],
    ],
    javascript: [
      ["an error that is never defined", 'new Error("taken")', "new InvalidMove()"],
      ["far cells are never taken", "if (this.taken.has(", "if (row < 64 && this.taken.has("],
      [
        "a far row is on the board",
        "Math.max(row, col) >= this.n)",
        "Math.max(row, col) >= this.n + (this.n > 64))",
      ],
      ["only the winner is stopped", "if (this.winner)", "if (this.winner === player)"],
      [
        "a refusal ends the win",
        'throw new Error("over");',
        '{ this.winner = 0; throw new Error("over"); }',
      ],
      [
        "the cell is taken before the player is tested",
        "if (player !== 1 && player !== 2) throw",
        "if (player !== 1 && player !== 2 && this.taken.add(this.key(row, col))) throw",
      ],
      [
        "only the flat index is tested",
        "Math.min(row, col) < 0 || Math.max(row, col) >= this.n",
        "this.key(row, col) < 0 || this.key(row, col) >= this.n ** 2",
      ],
      [
        "only the last cell is remembered",
        "this.taken.add(this.key(row, col));",
        "this.taken = new Set([this.key(row, col)]);",
      ],
    ],
  },
  undo: {
    python: [
      ["the oldest move is taken back", "self.past.pop()", "self.past.pop(0)"],
      ["the count is kept", "self.count -= 1", "pass"],
    ],
    javascript: [
      ["the winner is kept", "this.filled[0]--;\n    this.winner = 0;", "this.filled[0]--;"],
      [
        "a history of 1,000",
        "this.past.push([row, col, player])",
        "this.past[Math.min(this.past.length, 999)] = [row, col, player]",
      ],
      [
        "a history of six-bit cells",
        "this.past.push([row, col, player])",
        "this.past.push([row & 63, col & 63, player])",
      ],
      ["the cell stays taken", "this.taken.delete(this.key(row, col));", ""],
      [
        "one move is remembered",
        "this.past.push([row, col, player])",
        "this.past = [[row, col, player]]",
      ],
      [
        "fifty moves are remembered",
        "this.past.push([row, col, player])",
        "this.past = [...this.past.slice(-49), [row, col, player]]",
      ],
      [
        "a snapshot that is no copy",
        "this.past.push([row, col, player])",
        "this.past.push([row, col, this.sums])",
        "this.add(row, col, 2 * player - 3)",
        "this.sums = player",
      ],
      [
        "the sums are reset",
        "this.add(row, col, 2 * player - 3)",
        "for (const line of this.lines(row, col)) this.sums[line] = 0",
      ],
    ],
  },
};

for (const [task, languages] of Object.entries(FAULTS))
  for (const [language, faults] of Object.entries(languages)) {
    const isPassed = (code) =>
      passes(language, task, code.replaceAll("DRAW", task === "winner" ? "0" : "-1"));
    const right = language === "python" ? PYTHON : JAVASCRIPT;
    test(`${task}, ${language}: the right solution passes`, () => assert.ok(isPassed(right)));
    for (const [name, from, to, alsoFrom = "", alsoTo = ""] of faults)
      test(`${task}, ${language}: ${name}`, () => {
        assert.ok(right.includes(from) && right.includes(alsoFrom));
        assert.ok(!isPassed(right.replace(from, to).replace(alsoFrom, alsoTo)));
      });
  }

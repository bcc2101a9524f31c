// Right solutions of known cost, and the growth that is named for each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listingSource } from "../../scripts/listings.mjs";
import { growthOf } from "../node/workers.js";
import { counters } from "../support.js";

/**
 * For each shape, lines that give it when they are added to the counters' `move`. The shapes follow
 * Python's "Time complexity" tables and the steps of the ECMAScript specification.
 */
const LINES = {
  python: {
    level: [
      "max(row, col) in {1, 2}; [row].pop(); row in range(self.n); sorted([row, col]); divmod(row, 2)",
      "'row' + str(row); f'{player}:{row},{col}'; '%d-%d' % (row, col); 'r{}'.format(row)",
      "a = self.rows; a += []; a[row] += 0; a[:0] += []; a[row:row + 1] = [a[row]]",
      "a = iter([[0]]); next(a)[0] += 1; next(reversed(self.rows)); next(zip(self.rows, self.cols))",
      "self.past += [0, 0, 0]; del self.past[-1]; self.past.pop(len(self.past) - 1)",
      "self.past.insert(len(self.past), 0); self.past[-2:]; self.queue.appendleft(0); del self.queue[0]",
      "self.seen[row, col] += 1; self.seen.get((row, col)); self.seen.update([row]); row in self.seen",
      "self.marks.add((row, col)); {(0, 0)} & self.marks; self.marks >= {(0, 0)}; self.marks |= {0}",
      "(1 << col | 1 << row).bit_count(); math.sqrt(row); 0 <= row < self.n; any([row, col])",
    ],
    linear: [
      "sum(self.rows)",
      "self.rows == list(self.rows)",
      "999 in self.rows",
      "self.rows[:]",
      "[*self.rows]",
      "[0] * self.n; bytes(self.n)",
      "first, *rest = self.rows",
      "self.rows[:] = self.rows",
      "[0 for first, *rest in [self.rows]]",
      "{0}.intersection(self.rows)",
      "next(filter((999).__eq__, self.rows), 0)",
      "self.rows.insert(0, 0); del self.rows[0]",
      "self.seen[self.line] += 1",
      "'X' * self.n",
      "list.count(self.rows, 0)",
    ],
    quadratic: [
      "list(map(sum, [self.rows] * self.n))",
      "for _ in zip(*[self.rows] * self.n): pass",
      "[*self.rows[:-1], 999] in [self.rows] * self.n",
      "assert (row, col) not in self.past; self.past.append((row, col))",
      "self.past = self.past + [row]",
      "self.seen += Counter([(row, col)])",
      "self.seen = {**self.seen, (row, col): 1}",
    ],
    unclear: [
      "bisect.bisect(self.rows, 0)",
      "1 << self.n * self.n",
      "sorted(self.rows)",
      "math.factorial(3)",
    ],
  },
  javascript: {
    level: [
      "[row, col].includes(1); new Map().get(row); Math.max(row, col); [row, col].map(Math.abs)",
      "row.toString() + JSON.stringify([col]) + [row, col].join() + 'r'.concat(row)",
      "this.rows.splice(row, 1, this.rows[row]); this.rows.fill(this.rows[row], row, row + 1)",
      "this.past.push(0, 0); this.past.splice(-1, 1); this.past.slice(-2); this.past.at(-1)",
      "(1n << BigInt(col)) | 1n; this.rows.some(() => true); this.rows.values().next()",
    ],
    linear: [
      "this.rows.includes(999)",
      "Math.max(...this.rows); Math.max.apply(null, this.rows)",
      "new Set(this.rows)",
      "const [first, ...rest] = this.rows",
      "let rest; ({ ...rest } = this.rows)",
      "this.rows.some(Number.isNaN)",
      "this.rows.unshift(0); this.rows.splice(0, 1)",
      "structuredClone(this.rows)",
      "String(this.rows)",
      "Array(this.n)",
    ],
    quadratic: [
      "for (const _ of this.rows) this.cols.slice()",
      "this.seen[row * this.n + col] = 1; Object.keys(this.seen)",
      "this.past = [...this.past, row]",
    ],
    unclear: [
      "(1n << BigInt(this.n ** 2)) & 1n",
      "[...this.rows].sort()",
      "Object.assign({}, this.rows)",
      "_.sum(this.rows)",
      "require('lodash').range(this.n)",
      "(this.chain ??= _(this.rows)).sum()",
    ],
  },
};
const FIELDS = {
  python: [
    "self.n = n",
    "self.past, self.queue, self.seen, self.marks, self.line = [], deque(), Counter(), set(), (0,) * n",
  ],
  javascript: ["this.n = n", "this.past = []; this.seen = {}"],
};
const withLine = (language, line) =>
  counters(language)
    .replace(FIELDS[language][0], FIELDS[language].join("; "))
    .replace(/^( +)(const )?add = /m, (whole, indent) => `${indent}${line};\n${whole}`);

/** A solution with a board `b`. `won` is an expression in b, n, r, c and p. */
const BOARDS = {
  python: (won) => `class TicTacToe:
    def __init__(self, n):
        self.b = [[0] * n for _ in range(n)]
    def move(self, r, c, p):
        b, n = self.b, len(self.b)
        b[r][c] = p
        return p if ${won} or all(b[i][i] == p for i in range(n)) or all(b[i][~i] == p for i in range(n)) else 0`,
  javascript: (won) => `class TicTacToe {
    constructor(n) { this.b = Array.from({ length: n }, () => Array(n).fill(0)); }
    move(r, c, p) {
      const b = this.b, n = b.length, mine = (mark) => mark === p;
      b[r][c] = p;
      return ${won} || b.every((row, i) => mine(row[i])) || b.every((row, i) => mine(row.at(~i))) ? p : 0;
    } }`,
};
const SCANS = {
  python: {
    linear: [
      "b[r].count(p) == n or [row[c] for row in b] == [p] * n",
      "set(b[r]) == {p} or all(row[c] == p for row in reversed(b))",
      "not (0 in b[r] or 3 - p in b[r]) or set(map(itemgetter(c), b)) == {p}",
    ],
    quadratic: [
      "any(all(b[k][i] == p for i in range(n)) or all(b[i][k] == p for i in range(n)) for k in range(n))",
      "any(all(mark == p for mark in row[::-1]) for row in b) or all(row[c] == p for row in b)",
      "all(mark == p for mark in b[r]) or any(all(row[k] == p for row in b) for k in range(n))",
      "[p] * n in b or all(row[c] == p for row in b)",
      "any(b[k][0] == b[k][-1] == p and all(x == p for x in b[k]) or b[0][k] == b[-1][k] == p and all(row[k] == p for row in b) for k in range(n))",
      "b[r] == [p] * n or list(zip(*b))[c] == (p,) * n",
      "any(0 in row for row in b) and (b[r] == [p] * n or all(row[c] == p for row in b))",
    ],
  },
  javascript: {
    linear: [
      "b[r].every(mine) || b.every((row) => mine(row[c]))",
      "b[r].filter(mine).length === n || b.map((row) => row[c]).join('') === String(p).repeat(n)",
    ],
    quadratic: [
      "b.some((row, k) => row.every(mine) || b.every((other) => mine(other[k])))",
      "b.some((row) => !row.includes(0) && !row.includes(3 - p)) || b.every((row) => mine(row[c]))",
      "b.flat().slice(r * n, r * n + n).every(mine) || b.every((row) => mine(row[c]))",
    ],
  },
};

for (const [table, write] of [
  [LINES, withLine],
  [SCANS, (language, won) => BOARDS[language](won)],
])
  for (const [language, shapes] of Object.entries(table))
    for (const [shape, pieces] of Object.entries(shapes))
      for (const piece of pieces)
        test(`${language} is ${shape} with ${piece}`, async () => {
          const growth = await growthOf(language, write(language, piece));
          assert.equal(growth.shape, shape, JSON.stringify(growth));
          if (shape === "unclear") assert.equal(growth.doubted, language === "python" ? 10 : 11);
        });

test("our own listings get the growth that Compare gives them", async () => {
  const shapes = [];
  for (const strategy of ["scan", "line-list", "through-move", "counters"])
    shapes.push((await growthOf("python", listingSource(strategy, "python"))).shape);
  assert.deepEqual(shapes, ["quadratic", "quadratic", "linear", "level"]);
});

test("a dataclass is compared field by field", async () => {
  const code = withLine("python", "self.one == self.other").replace(
    "self.n = n",
    "self.n = n; self.one, self.other = Line([0] * n), Line([0] * n)",
  );
  const line = "from dataclasses import dataclass\n@dataclass\nclass Line:\n    cells: list";
  assert.equal((await growthOf("python", `${line}\n${code}`)).shape, "linear");
});

test("a scan that runs only when nobody has won is counted, on its own line", async () => {
  const code = counters("python").replace("return 0", "return 0 * sum(self.rows)");
  const { shape, busiest, withoutPrints } = await growthOf("python", code);
  assert.deepEqual(
    [shape, busiest.line, busiest.steps, withoutPrints],
    ["linear", 24, 49, undefined],
  );
});

test("growth that only printing causes is told apart", async () => {
  for (const [language, line, without] of [
    ["python", "print(self.rows)", "level"],
    ["python", "for each in self.rows:\n            print(each)", "level"],
    ["python", "print(0); sum(self.rows)", undefined],
    ["javascript", "for (const each of this.rows) { console.log(each); }", "level"],
  ]) {
    const { shape, withoutPrints } = await growthOf(
      language,
      withLine(language, line).replace(/(each\)| \});$/m, "$1"),
    );
    assert.deepEqual([shape, withoutPrints], ["linear", without], line);
  }
});

// The Workers' jobs, run in Node: tracing a learner's code, and counting its steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { counters, importSource } from "../support.js";

const source = await importSource(
  "engine/wasm",
  "site/check/run/count",
  "site/check/state/cursor",
  "site/check/languages/values",
  "site/check/languages/javascript/prepare",
  "site/check/languages/javascript/jobs",
  "site/check/languages/python/jobs",
);
const { aliasesIn, countSteps, isCut, jsonOf, marksAt, textOf } = source;
source.start();

const sent = [];
const send = (message) => sent.push(message);
const JOBS = {
  python: source.pythonJobs(await loadPyodide(), send),
  javascript: source.javascriptJobs(send),
};
const named = (code) => ({ code, className: "TicTacToe", methodName: "move" });

/** Traces the constructor and one move. Returns that move's steps, with the whole recording. */
function traceMove(language, code, limit = 1000) {
  const calls = ["new", { row: 0, col: 1, player: 1 }];
  const recording = JOBS[language].record(named(code), { n: 3, calls }, [limit, limit]);
  const call = recording.calls.at(-1);
  return { recording, ...call, end: call.steps.at(-1) };
}
const texts = (variables) => Object.fromEntries(variables.map(([k, v]) => [k, textOf(v)]));

/** A class whose constructor is on line 2, and whose `move` is on line 4 and runs `body`. */
const CLASSES = {
  python: (setUp, body, rest = "") =>
    `class TicTacToe:\n def __init__(self, n):\n  ${setUp}\n def move(self, r, c, p):\n  ${body}\n${rest}`,
  javascript: (setUp, body, rest = "") =>
    `class TicTacToe {\n constructor(n) {\n  ${setUp} }\n move(r, c, p) {\n  ${body} }\n${rest} }`,
};

const PIECES = {
  python: {
    helper: [
      "self.k = 0",
      "if r:\n   p = 9\n  print('hi', c)\n  return self.f(p)",
      " def f(self, x):\n  self.k = x\n  return 0",
    ],
    raising: ["self.b = [0] * n", "return [self.b[i] for i in range(9)]"],
    shared: [
      "self.a = self.b = [0] * n; self.g = [[0] * n] * n; self.t = self.u = (1,)",
      "return 0",
    ],
    getter: [
      "self.k = 0; self.me = [self]",
      "return self.k",
      " @property\n def trap(self):\n  self.k += 1\n def __repr__(self):\n  self.k += 1",
    ],
    long: ["self.big = [10**999] + [0] * 500", "for i in range(9999):\n   self.k = i\n  return 0"],
  },
  javascript: {
    helper: [
      "this.k = 0",
      "if (r)\n   p = 9\n  console.log('hi', c)\n  return this.f(p)",
      " f(x) {\n  this.k = x\n  return 0 }",
    ],
    raising: ["this.b = [[0], [0], [0]]", "for (let i = 0; ; i++) this.b[i][0]"],
    shared: ["this.a = this.b = [0]; this.g = Array(n).fill([0])", "return 0"],
    getter: [
      "this.k = 0; const trap = () => this.k++; this.me = [this, new Proxy({}, { ownKeys: trap })]; Object.defineProperty(this, 'trap', { get: trap })",
      "console.log(this); return this.k",
    ],
    long: [
      "this.big = [10n ** 999n, ...Array(500).fill(0)]",
      "for (let i = 0; i < 9999; i++)\n   this.k = i\n  return 0",
    ],
  },
};

for (const [language, pieces] of Object.entries(PIECES)) {
  const traced = (name, limit) => traceMove(language, CLASSES[language](...pieces[name]), limit);

  test(`${language}: a trace enters helpers, and knows its prints and idle lines`, () => {
    const { recording, steps, end, returned } = traced("helper");
    assert.equal(
      steps.map(({ kind, line }) => `${kind} ${line}`).join(),
      "call 4,line 5,line 7,line 8,call 9,line 10,line 11,return 11,return 8",
    );
    assert.deepEqual(
      [returned, texts(steps[0].fields), texts(end.fields)],
      ["0", { k: "0" }, { k: "1" }],
    );
    assert.deepEqual(texts(steps[5].locals), { x: "1" });
    const marks = marksAt({ recording }, { call: 1, step: 3 });
    assert.deepEqual(marks.faded.toSorted(), [2, 3, 6]);
    assert.deepEqual(marks.prints, [{ line: 7, text: "hi 1\n" }]);
  });

  test(`${language}: an exception ends on its line, with the values that it had`, () => {
    const { returned, end } = traced("raising");
    assert.deepEqual([returned, end.kind, end.line, texts(end.locals).i], [null, "raise", 5, "3"]);
  });

  test(`${language}: two names for one list, and a grid of one row, are found`, () => {
    const aliases = aliasesIn(traced("shared").end.fields);
    assert.deepEqual(
      aliases.map(({ names, grid }) => grid ?? names.toSorted()),
      [["a", "b"], "g"],
    );
  });

  test(`${language}: looking runs no getter, and survives a cycle`, () => {
    const { returned, end } = traced("getter");
    assert.deepEqual([returned, texts(end.fields).k], ["0", "0"]);
    assert.match(texts(end.fields).me, /a cycle/);
  });

  test(`${language}: a long loop and huge values are cut, and the end is kept`, () => {
    const { recording, steps, end } = traced("long", 20);
    const big = new Map(end.fields).get("big");
    assert.deepEqual([steps.length, texts(end.fields).k], [21, "9998"]);
    assert.deepEqual([big.more, isCut(big), jsonOf(big)], [401, true, undefined]);
    assert.deepEqual(marksAt({ recording }, { call: 1, step: 0 }).faded, []);
  });

  test(`${language}: the class and its method may have any name`, () => {
    const code = counters(language).replace("TicTacToe", "Board").replace("move(", "mark(");
    assert.equal(JOBS[language].load({ code, className: "Board", methodName: "mark" }), true);
    sent.length = 0;
    JOBS[language].play([{ n: 1, calls: ["new", { row: 0, col: 0, player: 2 }], refusals: [] }]);
    assert.deepEqual(sent, [null, "", "2"]);
  });

  test(`${language}: a huge integer is not written out as a reply`, () => {
    const huge = language === "python" ? "return 1 << 10**7" : "return 1n << 10000000n";
    assert.match(traceMove(language, CLASSES[language]("0", huge)).returned, /^a huge \w+$/);
  });
}

test("instrumented JavaScript keeps its meaning, however it is written", () => {
  const code = `class Base { constructor() { this.log = new Map([["a", new Set([1])]]) } }
    class TicTacToe extends Base {
      #secret = 7
      constructor(n) { const early = n; super(); this.make = () => ({ early }) }
      *each() { yield 1; yield 2 }
      none() { if (this) return
        else throw 1 }
      move(r, c, { p = 1, ...rest }) {
        outer: for (var i = 0; ; i++) for (const x of this.each()) if (x > i) continue outer; else break outer
        do i++; while (i < 3)
        switch (i) { case 3: let y = 1; i += y; default: }
        try { null.x } catch ({ message }) { i++ } finally { this.none() }
        function strict() { "use strict"; return this }
        ;[i] = [i + this.make().early]
        return-(strict() ?? -i)
      }
    }`;
  const { returned, end } = traceMove("javascript", code);
  assert.equal(returned, "8");
  assert.deepEqual(texts(end.fields), { log: '{"a": {1}}', "#secret": "7" });
});

async function costOf(language, code) {
  const runner = { run: async (job, ...args) => JOBS[language][job](...args) };
  const { libraries } = language === "javascript" ? source.prepare(code, {}) : {};
  let last;
  for await (last of countSteps(runner, { ...named(code), libraries }, counters(language)));
  return last;
}

/** For each shape, lines that give it when they are added to the counters' `move`. */
const SHAPES = {
  python: {
    level: [
      "max(row, col) in {1, 2}; [row].pop(); row in range(self.n)",
      "'row' + str(row)",
      "a = self.rows; a += []; a[row] += 0; a[:0] += []",
      "a = iter([[0]]); next(a)[0] += 1",
    ],
    linear: [
      "sum(self.rows)",
      "self.rows == self.cols",
      "7 in self.rows",
      "self.rows[:]",
      "[*self.rows]",
      "[0] * self.n",
      "self.past = getattr(self, 'past', ()); self.past += (row,)",
      "self.seen = getattr(self, 'seen', Counter()); self.seen += Counter([(row, col)])",
      "self.seen = {**getattr(self, 'seen', {}), (row, col): 1}",
      "first, *rest = self.rows",
      "self.rows[:] = self.rows",
      "[0 for first, *rest in [self.rows]]",
    ],
    quadratic: [
      "list(map(sum, [self.rows] * self.n))",
      "for _ in zip(*[self.rows] * self.n): pass",
    ],
    unclear: ["bisect.bisect(self.rows, 0)", "1 << self.n * self.n"],
  },
  javascript: {
    level: [
      "[row, col].includes(1); new Map().get(row)",
      "row.toString() + JSON.stringify([col])",
      "_.clamp(row, 0, 1) + _([row, col]).sum()",
    ],
    linear: [
      "this.rows.includes(7)",
      "Math.max(...this.rows)",
      "new Set(this.rows)",
      "const [first, ...rest] = this.rows",
      "let rest; ({ ...rest } = this.rows)",
      "this.rows.some(Number.isNaN)",
      "this.seen ??= {}; this.seen[row * this.n + col] = 1; JSON.stringify(this.seen)",
    ],
    quadratic: ["for (const _ of this.rows) this.cols.slice()"],
    unclear: [
      "structuredClone(this.rows)",
      "(1n << BigInt(this.n ** 2)) & 1n",
      "_.sum(this.rows)",
      "require('lodash').range(this.n)",
      "(this.chain ??= _(this.rows)).sum()",
    ],
  },
};
const withLine = (language, line) =>
  counters(language).replace(
    /^( +)(const )?add = /m,
    (whole, indent) => `${indent}${line};\n${whole}`,
  );

for (const [language, shapes] of Object.entries(SHAPES)) {
  for (const [shape, lines] of Object.entries(shapes)) {
    test(`${language}: built-ins that make a move ${shape}`, async () => {
      for (const line of lines)
        assert.equal((await costOf(language, withLine(language, line))).shape, shape, line);
    });
  }
}

test("a scan that runs only when nobody has won is counted, on its own line", async () => {
  const code = counters("python").replace("return 0", "return 0 * sum(self.rows)");
  const { shape, samples } = await costOf("python", code);
  assert.equal(shape, "linear");
  assert.deepEqual(samples.at(-1).learner.byLine.at(-1), [24, 65]);
});

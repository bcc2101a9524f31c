// The Workers' jobs, run in Node: loading, playing and recording a learner's code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counters, importSource } from "../support.js";
import { claims } from "./reports.js";
import { attemptOn, JOBS, repliesTo } from "./workers.js";

const { aliasesIn, isCut, jsonOf, marksAt, textOf } = await importSource(
  "site/check/state/cursor",
  "site/check/languages/values",
);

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
    const script = { n: 1, calls: ["new", { row: 0, col: 0, player: 2 }], refusals: [] };
    assert.deepEqual(repliesTo(language, [script]), [["", "2"]]);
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

test("what an array or a Map holds under other names is shown", () => {
  const setUp = "this.a = [7]; this.a['r0'] = 1; this.m = new Map(); this.m[2] = 3";
  const { end } = traceMove("javascript", CLASSES.javascript(setUp, "return 0"));
  assert.deepEqual(texts(end.fields), { a: "[7, r0: 1]", m: "{2: 3}" });
});

const PYTHON = counters("python");
const firstMoveOf = (code) => attemptOn("python", code).play(1, "0,0");
const replyOf = ({ playback }) => playback.exchanges.at(-1).reply;

test("python: a dataclass, LeetCode's names and a main block all load", async () => {
  const habits =
    "from dataclasses import dataclass\n@dataclass\nclass Pad:\n    rows: 'List[int]'\npad: List[int] = defaultdict(int)\nif __name__ == '__main__': input()\n";
  assert.equal(replyOf(await firstMoveOf(habits + PYTHON)), "1");
});

test("python: True and None are written as they are", async () => {
  for (const value of ["True", "None"])
    assert.equal(
      replyOf(await firstMoveOf(PYTHON.replace("return player", `return ${value}`))),
      value,
    );
});

test("python: code that does not load is told its own line", async () => {
  for (const [code, message, line] of [
    [PYTHON.replace("if row == col:", "if row = col:"), /^SyntaxError/, 13],
    [`import missing\n${PYTHON}`, /^ModuleNotFoundError/, 1],
  ]) {
    const { error } = await firstMoveOf(code);
    assert.match(error.message, message);
    assert.equal(error.line, line);
  }
});

test("python: a class variable is called unsteady, and its game differs when played alone", async () => {
  const shared = PYTHON.replace("self.rows = [0] * n", "pass").replace(
    ":\n",
    ":\n    rows = [0] * 100\n",
  );
  const { report, isSameAlone } = await attemptOn("python", shared).check("winner");
  assert.match(claims(report)[0], /different answers to the same moves/);
  assert.equal(isSameAlone, false);
});

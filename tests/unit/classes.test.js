// Finding the class to test, and turning TypeScript into a script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counters, importSource } from "../support.js";

const source = await importSource(
  ...["classes", "index", "javascript/prepare"].map((file) => `site/check/languages/${file}`),
);
const findClasses = (language, code) => source.findClasses(source.SUPPORT[language], code);
const chooseClass = (language, code) => findClasses(language, code)[0];
const prepare = (code) => source.prepare(code, {});

const PYTHON = "  def __init__(self, n): pass\n  def move(self, r, c, p): pass\n";
const JAVA = "int move(int r, int c, int p) { return 0; }";
const RUST = "fn make_move(&mut self, r: i32, c: i32, p: i32) -> i32 { 0 }";

/** Code with nothing wrong in its signatures, and its classes as `name.method:line`. */
const FOUND = {
  python: [
    [`class A:\n${PYTHON}class TicTacToe:\n${PYTHON}`, "TicTacToe.move:4", "A.move:1"],
    [`class Base:\n${PYTHON}class Game(Base): pass`, "Game.move:4", "Base.move:1"],
    [`class A:\n${PYTHON}class A:\n${PYTHON}`, "A.move:4"],
    [`class A:\n class B:\n${PYTHON}`, "A.B.move:2"],
    ["@dataclass\nclass A:\n  n: int\n  def move(self, *cell, log=False): pass", "A.move:2"],
    ["class A:\n  def __init__(self, n: int = 3, k=K): pass\n  move = play", "A.move:1"],
    [`# class A: def move\ndef make():\n class B:\n${PYTHON}`],
    ["class Cell:\n  def move(self): pass\nclass TicTacToe(Imported): pass"],
  ],
  javascript: [
    ["var A = function (n) {};\nA.prototype.move = function (r, c, p) {};", "A.move:1"],
    ["function A(n) {}\nA.prototype = { move(r, c, p) {} };", "A.move:1"],
    ["function A() { this.n = arguments[0]; this.move = (...all) => 0; }", "A.move:1"],
    ["const k = 1,\n A = class { constructor(n) {} make_move = (r, c, p) => 0 };", "A.make_move:2"],
    ["export class A<T> { constructor(readonly n: T) {} move(r: T, c: T, p?: T) {} }", "A.move:1"],
    ["abstract class A { move(r, c, p) {} }\nclass B extends A {}", "B.move:2"],
    ["function best() { return { move: 3 }; }"],
  ],
  java: [
    [`public class A {\n class B { B(int n) {} ${JAVA} } }`, "A.B.move:2"],
    [`abstract class A { ${JAVA} }\nclass B extends A { B(int n) {} }`, "B.move:2"],
    [`record A(int n) { void move() {} ${JAVA} }`, "A.move:1"],
    ["interface A { int move(int r, int c, int p); }"],
  ],
  cpp: [
    ["namespace a { class B { B(int); int move(int, int, int); }; }", "a::B.move:1"],
    ["struct A { A(int n, int k = 0); int move(int r, int c, int p); };", "A.move:1"],
    ["struct A { virtual int move(int, int, int) = 0; };\nstruct B : A {};", "B.move:2"],
    ["class A { int r[2] = {}, c[2] = {0}; A(int n) {} int move(int, int, int); };", "A.move:1"],
    ["class A { A(int n) { auto b = std::move(n); } };"],
  ],
  rust: [
    [`struct A;\nimpl A { fn new(n: i32) -> A { A } }\nimpl A { ${RUST} }`, "A.make_move:1"],
    [`trait T { ${RUST} }\nimpl T for A {}`, "A.make_move:2"],
    [`mod m { impl A { fn new(n: i32) -> A { A } ${RUST} } }`, "m::A.make_move:1"],
  ],
};

for (const [language, cases] of Object.entries(FOUND))
  test(`${language}: classes are found by their move method, the default first`, () => {
    for (const [code, ...expected] of cases) {
      const found = findClasses(language, code);
      const described = found.map(({ name, method, line }) => `${name}.${method}:${line}`);
      assert.deepEqual(described, expected, code);
      for (const { problem } of found) assert.equal(problem, undefined, code);
    }
  });

test("a wrong signature is told the right one, at its line", () => {
  const cases = [
    ["python", ", n: int)", ")", "def __init__(self, n)"],
    ["python", "move(self, ", "move(", "def move(self, row, col, player)"],
    ["javascript", "constructor(n)", "constructor()", "constructor(n)"],
    ["javascript", "col, player)", "col)", "move(row, col, player)"],
    ["java", "(int n)", "()", "public TicTacToe(int n)"],
    ["java", "int move", "void move", "public int move(int row, int col, int player)"],
    ["cpp", "(int n)", "(void)", "TicTacToe(int n)"],
    ["cpp", "int move", "void move", "int move(int row, int col, int player)"],
    ["rust", "(n: i32)", "()", "fn new(n: i32) -> Self"],
    ["rust", "&mut self, ", "", "(&mut self, row: i32, col: i32, player: i32) -> i32"],
  ];
  for (const [language, from, to, signature] of cases) {
    const code = counters(language);
    const { problem } = chooseClass(language, code.replace(from, to));
    assert.ok(problem?.message.endsWith(signature), `${language}: ${from}`);
    assert.equal(problem.line, code.split(from)[0].split("\n").length);
  }
});

test("code with a syntax error is not blamed for its signatures", () => {
  const { name, problem } = chooseClass("python", "class A:\n  def move(self, r c p): pass");
  assert.deepEqual([name, problem], ["A", undefined]);
});

test("plain JavaScript is left as it is, and lodash comes only when it is mentioned", () => {
  const { code, libraries } = prepare("a < b > (c);");
  assert.deepEqual([code, libraries], ["a < b > (c);", ""]);
  assert.match(prepare("_.sum([])").libraries, /Lodash/);
});

test("TypeScript loses its types and keeps its lines", () => {
  const { code: body } = prepare("interface A {\n  n: number;\n}\nexport const a: A = { n: 1 };");
  assert.match(body.split("\n")[3], /const a = \{ n: 1 \}/);
  assert.deepEqual(new Function("exports", `${body}; return a`)({}), { n: 1 });
});

test("a syntax error is at its own line, and never at an earlier type", () => {
  for (const code of ["let a: number;\nlet b = = 1;", "let a: number;\nlet a;", "let a;\nlet a;"])
    assert.equal(prepare(code).error.line, 2, code);
});

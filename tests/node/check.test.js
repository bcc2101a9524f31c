// `check` from the package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "tictactoe-viz";
import { counters } from "../support.js";
import { claims, creator } from "./reports.js";

const right = creator(counters("javascript"));
/** The right solution, with each return passed through `change`. */
const changed = (change) => (n) => {
  const game = right(n);
  return { move: (...move) => change(game.move(...move), n, ...move) };
};

test("a right solution passes", () => {
  const { passed, failure, missed, findings, mistake } = check(right);
  assert.deepEqual(
    [passed, failure, missed, findings, mistake],
    [true, undefined, [], [], undefined],
  );
});

test("cols[row], which passes all four examples, is caught in three moves", () => {
  const report = check(creator(counters("javascript").replace("cols[col])", "cols[row])")));
  assert.deepEqual([report.failure.moves.length, report.failure.got], [3, "0"]);
  assert.deepEqual(
    new Set(report.missed.map(({ kind, player }) => kind + player)),
    new Set(["col1", "col2"]),
  );
  assert.deepEqual(claims(report), [
    "It misses a win in a column when the last mark is not on the main diagonal",
  ]);
});

test("a value that only looks right is wrong, and is shown as what it is", () => {
  const cases = [
    [String, '"0"'],
    [Boolean, "false"],
    [BigInt, "0n"],
    [Object, "an object"],
    [Array.of, "an array"],
    [async (value) => value, "a promise"],
    [(value) => value || undefined, "undefined"],
  ];
  for (const [change, got] of cases) {
    const report = check(changed((value) => change(value)));
    assert.equal(report.failure.got, got);
    assert.ok(claims(report).includes(`It returns ${got} when nobody has won`), got);
  }
});

test("exceptions are wrong answers, from move or from the constructor", () => {
  const inMove = check(changed((value, _, row) => (row > 3 ? null.length : value)));
  assert.deepEqual([inMove.failure.n, inMove.failure.moves.length], [5, 1]);
  assert.equal(
    claims(inMove)[1],
    "It fails with TypeError when the last mark is in row 4 or beyond",
  );

  const inConstructor = check((n) => (n > 10 ? Array(-1) : right(n)));
  assert.deepEqual([inConstructor.failure.n, inConstructor.failure.moves.length], [12, 1]);
  assert.equal(
    claims(inConstructor)[1],
    "Its constructor fails with RangeError when n is 12 or more",
  );
  assert.throws(() => check(null), { code: "bad-argument" });
});

test("a missing move is named in the learner's terms", () => {
  const { raised } = check(() => ({ makeMove: () => 0 })).failure;
  assert.match(raised.message, /^TypeError: .* has no method named move\.$/);
});

test("an object that serves every game of its size is called unsteady", () => {
  const games = new Map();
  const report = check((n) => games.get(n) ?? games.set(n, right(n)).get(n));
  assert.deepEqual(
    report.findings.map(({ code }) => code),
    ["unsteady"],
  );
});

// C++ lets some mistakes pass unseen. Its test file shows them, with either standard library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CPP_COMPILERS, read } from "../node/run-test-file.js";
import { counters, needs } from "../support.js";

const RIGHT = counters("cpp");

for (const [compiler, options] of Object.entries(CPP_COMPILERS)) {
  const readWith = (code) => read("cpp", code, { cppCompiler: compiler });

  test(`${compiler}: a whole program passes, though its main has no return`, options, () => {
    const { report, output } = readWith(`#include <bits/stdc++.h>
#include "stdafx.h"
namespace games { ${RIGHT.replaceAll(/^#include.*/gm, "").replaceAll("TicTacToe", "Game")} }
#define int long long
signed main() { assert(games::Game(2).move(0, 0, 1) == 0); }`);
    assert.equal(report?.passed, true, output);
  });

  test(`${compiler}: a missing return in move is an error`, options, () => {
    const { error } = readWith(RIGHT.replace("return 0;", ""));
    assert.match(error.message, /return/);
    assert.equal(error.line, 31);
  });

  test(`${compiler}: an index out of range names its call, and no other game`, options, () => {
    const { report, cutShort } = readWith(RIGHT.replace("cols(n)", "cols(n < 4 ? n : 3)"));
    assert.deepEqual([report.failure.n, report.isWhole, report.findings], [4, false, []]);
    assert.match(report.failure.got, /^a crash.*out of range/);
    assert.match(cutShort, /crash/);
  });

  test(`${compiler}: an index out of a plain array's range is caught`, options, () => {
    const { report } = readWith(
      RIGHT.replace("int add =", "int pad[2][3] = {}; n += pad[1][col - 1]; int add ="),
    );
    assert.match(report.failure.got, /^a crash.*out of range/);
  });

  test(`${compiler}: endless recursion has a result line`, options, () => {
    const { report } = readWith(RIGHT.replace("int add =", "int add = move(row, col, player) +"));
    assert.match(report.failure.got, /endless recursion/);
  });
}

test("a constructor with no n is told the right one", needs("g++"), () => {
  const { error } = read("cpp", RIGHT.replace("(int n) : n(n)", "() : n(3)"));
  assert.match(error.message, /TicTacToe\(int n\)$/);
  assert.equal(error.line, 10);
});

test("a member that is never set is said to lack a starting value", needs("g++"), () => {
  const { report } = read("cpp", RIGHT.replace("antiDiag = 0", "antiDiag"));
  assert.deepEqual(
    report.findings.map(({ code }) => code),
    ["unsteady"],
  );
});

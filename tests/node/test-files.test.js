// The test file of each language, compiled and run on a right and a wrong solution.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "tictactoe-viz";
import { counters } from "../support.js";
import { creator } from "./reports.js";
import { needsCompiler, read } from "./run-test-file.js";

const right = creator(counters("javascript"));

/** What people leave around a solution in each language. */
const AROUND = {
  python: (code) =>
    `from __future__ import division\n${code}\nnames: List[int] = defaultdict(int)\nif __name__ == "__main__":\n    input()`,
  java: (code) =>
    `package leetcode;\nimport java.util.List;\npublic ${code}\nclass Pad { Map<Integer, int[][]> é; }`,
  cpp: (code) => `${code}\nunordered_map<int, int> pad;\nint main() { cout << "mine"; return 0; }`,
  rust: (code) =>
    `use std::collections::BTreeMap;\nenum Box { Empty }\nuse crate::Box::Empty;\n${code}\nfn main() {}\n/** Use it so. */`,
};

const withElse = (code) =>
  code.replace(/if (\(?row \+ col)/, code.includes("def ") ? "elif $1" : "else if $1");
const elseIf = check(creator(withElse(counters("javascript"))));

for (const [language, around] of Object.entries(AROUND)) {
  const options = needsCompiler(language);

  test(`the ${language} test file passes a right solution, as people write it`, options, () => {
    const { output, status, report, growth } = read(language, around(counters(language)));
    assert.match(output, /^passed all \d+ games/m);
    assert.deepEqual([status, report], [0, check(right)]);
    assert.equal(growth.shape, language === "python" ? "unclear" : "level");
  });

  test(
    `the ${language} test file gives a wrong solution the same report as the page`,
    options,
    () => {
      const { output, status, report } = read(language, withElse(counters(language)));
      const calls = elseIf.failure.moves.map(
        ({ row, col, player }) => `  move(${row}, ${col}, ${player})\n`,
      );
      assert.ok(
        output.includes(
          `TicTacToe(3)\n${calls.join("")}The last call returned 0, but should return 1.`,
        ),
      );
      assert.doesNotMatch(output, /passed/);
      assert.deepEqual([status, report], [1, elseIf]);
      assert.ok(output.length < 600);
    },
  );
}

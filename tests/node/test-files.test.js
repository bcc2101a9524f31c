// The test file of each language, compiled and run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "tictactoe-viz";
import { counters, needs, PYTHON } from "../support.js";
import { claims, creator } from "./reports.js";
import { lineWith, needsCompiler, read } from "./run-test-file.js";

const right = creator(counters("javascript"));

/**
 * For each language: what people leave around a solution, a change that makes it raise, a change
 * that stops it loading, and a change that makes every return differ.
 */
const HABITS = {
  python: {
    around: (code) =>
      `from __future__ import division\n${code}\nnames: List[int] = defaultdict(int)\nif __name__ == "__main__":\n    input()`,
    misspelt: ["add = 1", "add = = 1", /^SyntaxError/],
    noisy: ["return 0", "return random.random()"],
    raising: ["self.cols = [0] * n", "self.cols = [0] * min(n, 4)", /^IndexError/, 12],
  },
  java: {
    around: (code) =>
      `package leetcode;\nimport java.util.List;\npublic ${code}\nclass Pad { Map<Integer, int[][]> é; }`,
    misspelt: ["+= add", "+= odd", /variable odd/],
    noisy: ["return 0", "return new Random().nextInt()"],
    raising: ["cols = new int[n]", "cols = new int[Math.min(n, 4)]", /^ArrayIndexOutOfBounds/, 15],
  },
  cpp: {
    around: (code) =>
      `${code}\nunordered_map<int, int> pad;\nint main() { cout << "mine"; return 0; }`,
    misspelt: ["+= add", "+= odd", /odd/],
    noisy: ["return 0", "return rand()"],
    raising: ["cols[col] += add", "cols.at(col < 4 ? col : -1) += add", /^an exception/, undefined],
  },
  rust: {
    around: (code) => `use std::collections::BTreeMap;\n${code}\nfn main() {}\n/** Use it so. */`,
    misspelt: ["+= add", "+= odd", /odd/],
    noisy: [/^ +0$/m, "std::time::UNIX_EPOCH.elapsed().unwrap().subsec_nanos() as i32"],
    raising: [
      "cols = vec![0; n as usize]",
      "cols = vec![0; n.min(4) as usize]",
      /index out of bounds/,
      19,
    ],
  },
};

const withElse = (code) =>
  code.replace(/if (\(?row \+ col)/, code.includes("def ") ? "elif $1" : "else if $1");
const elseIf = check(creator(withElse(counters("javascript"))));

for (const [language, { around, raising, misspelt, noisy }] of Object.entries(HABITS)) {
  const options = needsCompiler(language);

  test(`the ${language} test file passes a right solution, as people write it`, options, () => {
    const { output, status, report } = read(language, around(counters(language)));
    assert.match(output, /^passed all \d+ games/m);
    assert.deepEqual([status, report], [0, check(right)]);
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

  test(`the ${language} test file reports an exception`, options, () => {
    const [from, to, message, line] = raising;
    const { report } = read(language, counters(language).replace(from, to));
    assert.match(report.failure.got, message);
    assert.equal(report.failure.raised.line, line);
    assert.match(
      claims(report)[1],
      /^It fails with .* when the last mark is in column 4 or beyond$/,
    );
  });

  test(`the ${language} test file's first error is at the learner's line`, options, () => {
    const [from, to, message] = misspelt;
    const code = counters(language).replace(from, to);
    const { error } = read(language, code);
    assert.match(error.message, message);
    assert.equal(error.line, lineWith(code, to));
  });

  test(`the ${language} test file stops before its line is too long to copy`, options, () => {
    const { report, cutShort, output } = read(language, counters(language).replace(...noisy));
    assert.deepEqual([report.passed, report.isWhole], [false, false]);
    assert.match(cutShort, /short enough to copy/);
    assert.ok(output.includes(`failed ${report.failedGames} of ${report.games} games played`));
    assert.ok(output.length < 73_000);
  });
}

test(
  "a result line survives wrapping, and is refused if it has lost a character",
  needs(PYTHON),
  () => {
    const { output, reread } = read("python", withElse(counters("python")));
    const line = output.trim().split("\n").at(-1);
    assert.deepEqual(reread(`$ run\n${line.replaceAll(/.{7}/g, "$&\r\n")}\n$ `).report, elseIf);
    assert.match(reread("passed").message, /no result line/);
    assert.match(reread(line.replace(/suite=\d+/, "suite=7")).message, /another version/);
    for (let at = 0; at < line.length; at++)
      assert.equal(
        reread(line.slice(0, at) + line.slice(at + 1)).kind,
        "notice",
        `${at} of ${line}`,
      );
  },
);

/** Right solutions, in forms that a judge accepts or that people keep them in. */
const KEPT = {
  "Python under another name, with LeetCode's names and a dataclass": [
    "python",
    (code) => `from dataclasses import dataclass
@dataclass
class Cell:
    row: "int"
names = maxsize, bisect_left, ascii_lowercase, randint, findall, mean, dumps, pow(2, 3, 5)
assert '''\\n''' == chr(10)
${code.replace("TicTacToe", "Solution").replace("def move", "def make_move")}`,
  ],
  "a private inner class of Java, with Pair and an import from its project": [
    "java",
    (code) => `import javafx.util.Pair;
import common.ListNode;
public class Puzzle {
    int one = new HashMap<>(Map.of(new Pair<>(1, 2), 1)).get(new Pair<>(1, 2));
    private ${code}
}`,
  ],
  "Java with its own Pair and Arrays": ["java", (code) => `${code} class Pair {} class Arrays {}`],
  "Rust that wraps on overflow, with NeetCode's method": [
    "rust",
    (code) =>
      code
        .replace("make_a_move", "make_move")
        .replace("row == col", "row as usize - col as usize == 0"),
  ],
};

for (const [name, [language, change]] of Object.entries(KEPT))
  test(`${name} passes`, needsCompiler(language), () => {
    const { report, output } = read(language, change(counters(language)));
    assert.equal(report?.passed, true, output);
  });

test("a Java file that cannot be called is told the right signature", needs("javac"), () => {
  const { error } = read("java", counters("java").replace("(int n)", "(int n, int k)"));
  assert.match(error.message, /public TicTacToe\(int n\)$/);
  assert.equal(error.line, 6);
});

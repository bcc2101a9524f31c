// The test file of each language, on solutions that raise, do not compile or are kept in odd forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { claims } from "../node/reports.js";
import { lineWith, needsCompiler, read } from "../node/run-test-file.js";
import { counters, needs } from "../support.js";

/**
 * For each language: a change that makes it raise, a change that stops it loading, and a change
 * that makes every return differ.
 */
const HABITS = {
  python: {
    misspelt: ["add = 1", "add = = 1", /^SyntaxError/],
    noisy: ["return 0", "return random.random()"],
    raising: ["self.cols = [0] * n", "self.cols = [0] * min(n, 4)", /^IndexError/, 12],
  },
  java: {
    misspelt: ["+= add", "+= odd", /variable odd/],
    noisy: ["return 0", "return new Random().nextInt()"],
    raising: ["cols = new int[n]", "cols = new int[Math.min(n, 4)]", /^ArrayIndexOutOfBounds/, 15],
  },
  cpp: {
    misspelt: ["+= add", "+= odd", /odd/],
    noisy: ["return 0", "return rand()"],
    raising: ["cols[col] += add", "cols.at(col < 4 ? col : -1) += add", /^an exception/, undefined],
  },
  rust: {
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

for (const [language, { raising, misspelt, noisy }] of Object.entries(HABITS)) {
  const options = needsCompiler(language);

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

test("a Rust assert of several lines is quoted from its start", needsCompiler("rust"), () => {
  const failing = 'assert!(row < 4, "first\\nsecond"); let add =';
  const { report } = read("rust", counters("rust").replace("let add =", failing));
  assert.equal(report.failure.got, "a panic: first second");
});

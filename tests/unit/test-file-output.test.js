// The commands that run a test file, and the reading of what they print.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counters, importSource } from "../support.js";

const { start, suite_text, SUPPORT, fingerprint, howToRun, isOutput, readOutput } =
  await importSource(
    "engine/wasm",
    "site/check/languages/index",
    "site/check/run/output",
    "site/check/run/test-file",
  );
start();

const chosen = { name: "TicTacToe", method: "move" };
const [OLD, NEW] = ["old\ncode\n", "new\ncode\n"];
const OTHER_SUITE = "result348&suite=1897976500&code=123456&calls=73243&sum=123456&end348";
const { id, order } = suite_text("winner");
const read = (output, language = "cpp", task = "winner") =>
  readOutput(SUPPORT[language], { task, code: NEW, chosen }, output);

function passOf(code) {
  const body = `result348&task=winner&suite=${id}&code=${fingerprint({ code, chosen })}&calls=${order.length}`;
  const checksum = Buffer.from(body).reduce((sum, byte) => (sum * 257 + byte) % 1_000_000_007, 0);
  return `${body}&sum=${checksum}&end348`;
}

test("no command is joined to another, and Windows gets its own", () => {
  for (const { testFile } of Object.values(SUPPORT))
    assert.doesNotMatch(testFile?.commands("check", true).join("\n") ?? "", /&&|\.\/|python3/);
});

test("a line from other code is marked, and one from another suite or task is refused", () => {
  assert.deepEqual(
    [NEW, OLD].map((code) => read(passOf(code)).isFromOtherCode),
    [false, true],
  );
  assert.match(read(OTHER_SUITE).message, /another version/);
  assert.match(read(passOf(NEW), "cpp", "undo").message, /another task/);
});

test("a result line survives a terminal's wrapping and prompts", () => {
  assert.ok(read(`$ run\n${passOf(NEW).replaceAll(/.{7}/g, "$&\r\n")}\n$ `).report.passed);
});

test("a result line is no code, whatever a terminal or a log puts around it", () => {
  const line = passOf(NEW);
  const coloured = `\x1b[32m${line.replace("&suite", "\x1b[0m&suite")}`;
  for (const pasted of [coloured, `2026-01-02T03:04:05Z [test] ${line}`, `> "${line}"`])
    assert.deepEqual([isOutput(SUPPORT.cpp, pasted), read(pasted).report.passed], [true, true]);
  assert.ok(isOutput(SUPPORT.cpp, line.slice(20)));
  assert.ok(!isOutput(SUPPORT.cpp, `// ${line}\n${counters("cpp")}`));
});

test("of several lines, the one for the present code is read, wherever it is", () => {
  for (const output of [passOf(NEW) + OTHER_SUITE, `${OTHER_SUITE}\n${passOf(NEW)}`])
    assert.equal(read(output).report.passed, true);
  assert.match(read(OTHER_SUITE + passOf(OLD)).message, /more than one/);
  assert.match(read(passOf(NEW).slice(0, -9) + passOf(OLD)).message, /cut short/);
});

test("a compile error outranks the line that the last build printed after it", () => {
  const error = "your-solution:2:5: error: expected ';'\r\n";
  assert.deepEqual(read(error + passOf(OLD)).error, { message: "expected ';'", line: 2 });
  assert.equal(read(error + passOf(NEW)).kind, "reported");
});

test("an error in a header or in the driver is traced to the learner's line", () => {
  const inHeader = "/usr/include/c++/12/bits/stl_algo.h:1938:50: error: no match";
  assert.equal(read(`your-solution:2:30:   required from here\n${inHeader}`).error.line, 2);
  const inDriver = "tester:5:9: error: it is private\nyour-solution:1:5: note: declared here";
  assert.equal(read(inDriver).error.line, 1);
});

test("an error with no line of the learner's is given none", () => {
  const { error } = read("Check348.java:900: error: reached end of file while parsing", "java");
  assert.equal(error.line, undefined);
  assert.match(error.message, /end of file.*brackets/);
  assert.deepEqual(read("x.cpp:(.text+0x1): undefined reference to `A::n'").error, {
    message: "undefined reference to `A::n'",
  });
});

test("what is no compile error is not called one", () => {
  assert.match(read("sh: g++: command not found").message, /no result line/);
  assert.match(read("thread 'main' has overflowed its stack", "rust").message, /recursion/);
});

test("each code and task has a file of its own name, which its commands run", () => {
  for (const { testFile } of Object.values(SUPPORT).filter((each) => each.testFile)) {
    const runs = [
      ["winner", OLD],
      ["winner", NEW],
      ["undo", NEW],
    ].map(([task, code]) => howToRun(testFile, { task, code, chosen }, false));
    assert.equal(new Set(runs.map(({ commands }) => commands.at(-1))).size, 3);
    for (const { name, commands } of runs) assert.ok(commands[0].endsWith(` ${name}`));
  }
});

test("an error with colour codes is read, and one from a dropped include says so", () => {
  const code = '#include "board.h"\nBoard board;';
  const printed =
    "\x1b[01m\x1b[Kyour-solution:2:1:\x1b[m\x1b[K \x1b[01;31m\x1b[Kerror: \x1b[m\x1b[K‘Board’ does not name a type";
  const { error } = readOutput(SUPPORT.cpp, { task: "winner", code, chosen }, printed);
  assert.match(error.message, /^‘Board’ does not name a type\. .* leaves out #include "board.h"/);
  assert.equal(error.line, 2);
});

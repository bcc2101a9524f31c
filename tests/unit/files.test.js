// A solution's file as people keep it, and what is said of one that cannot be tested.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counters, importSource } from "../support.js";

const { SUPPORT, cleaned, problemIn, findClasses, assumedClass } = await importSource(
  ...["index", "cleaning", "problems", "classes"].map((file) => `site/check/languages/${file}`),
);
const LANGUAGES = Object.keys(SUPPORT);
const COMPILED = ["java", "cpp", "rust"];

function problem(language, code, task = "winner") {
  const chosen = findClasses(SUPPORT[language], code)[0] ?? assumedClass(SUPPORT[language]);
  return problemIn(language, task, code, chosen);
}

test("spaces from a web page become plain ones, and only the plugin's part is kept", () => {
  assert.equal(cleaned("a\u00a0\u200b=\u20031\ufeff"), "a = 1");
  const lines = cleaned("x\n# @lc code=start\nmine\n# @lc code=end\ny").split("\n");
  assert.deepEqual(
    lines.map((line) => line.trim()),
    ["", "", "mine", "", ""],
  );
});

test("each language is named under each other one, and has no problem under its own", () => {
  for (const chosen of LANGUAGES)
    for (const written of LANGUAGES) {
      const found = problem(chosen, counters(written));
      if (written === chosen) assert.equal(found, undefined);
      else assert.equal(found?.language, written, `${written} as ${chosen}`);
    }
  for (const language of LANGUAGES)
    assert.equal(problem(language, SUPPORT[language].starter), undefined);
});

test("a language that we lack is named", () => {
  assert.match(problem("python", "func (t *T) Move(r int) int {\n}").message, /like Go, which/);
  assert.match(
    problem("java", "public class T { public int Move(int r) { return 0; } }").message,
    /like C#/,
  );
});

test("no move method, a second class of one name, prose and a missing undo are said at once", () => {
  for (const language of LANGUAGES)
    assert.match(
      problem(language, counters(language).replace(/\w*move\(/, "play(")).message,
      /^No class/,
      language,
    );
  for (const language of COMPILED) {
    const code = counters(language);
    const again = code.replaceAll(/^(import|#include|using).*/gm, "");
    assert.match(problem(language, `${code}\n${again}`).message, /two classes named TicTacToe/);
    assert.deepEqual(problem(language, `Here is my answer to it.\n${code}`).line, 1, language);
    assert.match(problem(language, code, "undo").message, /named undo/);
  }
});

test("Java's tests go with their imports, and any other use of an import is named", () => {
  const withMembers = (members) =>
    `import org.junit.*;\nimport static org.junit.Assert.*;\nimport util.Log;\n${counters("java").replace(/}\s*$/, members)} }`;
  const tests = withMembers(
    "@Test public void a() { b(); } void b() { assertEquals(0, 0); } public static void main(String[] x) { Log.say(); }",
  );
  const { solution } = SUPPORT.java.testFile.fit(tests, { name: "TicTacToe", method: "move" });
  assert.doesNotMatch(solution, /assertEquals|Log|Test/);
  assert.equal(problem("java", tests), undefined);
  assert.match(problem("java", withMembers("Log log;")).message, /^Log is imported from outside/);
});

test("a Python helper named initialize is not taken for Ruby", () => {
  assert.equal(
    problem("python", `${counters("python")}\n    def initialize(self):\n        return (1 +)`),
    undefined,
  );
  assert.match(problem("python", "class T\n  def initialize(n)\n  end\nend").message, /like Ruby/);
});

test("an outer class that cannot be made is named as the cause", () => {
  const inside = (members, word = "") => `class Outer { ${members} ${word} ${counters("java")} }`;
  assert.match(
    problem("java", inside("Outer(int k) {}")).message,
    /must first make an object of Outer/,
  );
  for (const code of [inside("Outer(int k) {} Outer() {}"), inside("Outer(int k) {}", "static")])
    assert.equal(problem("java", code), undefined);
});

test("a C++ class is found with a semicolon after each method", () => {
  const code =
    "class Game { public: Game(int n) {}; int move(int r, int c, int p) { return 0; }; };";
  assert.equal(findClasses(SUPPORT.cpp, code)[0].name, "Game");
});

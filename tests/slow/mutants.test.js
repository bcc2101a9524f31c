// The suites, against right answers in Python and every one-token change to them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listingSource } from "../../scripts/listings.mjs";
import { engine } from "../node/engine.js";
import { counters, exec, needs, PYTHON, ROOT } from "../support.js";

/** A task's suite, as `[n, calls]`. A call is its arguments, or null for undo, and what it should do. */
function suiteOf(task) {
  const { calls, order } = engine.suite_text(task);
  const scripts = [];
  for (const index of order) {
    const [name, ...words] = calls[index].split(" ");
    const [numbers, should] = [words.slice(0, 3).map(Number), words.slice(3).join(" ")];
    if (name === "new") scripts.push([numbers[0], []]);
    else scripts.at(-1)[1].push([name === "move" ? numbers : null, should.replace("return ", "")]);
  }
  return scripts;
}

function assertNoneEscapes(t, script, input, leastCaught) {
  const printed = exec(ROOT, [PYTHON, "-B", `tests/slow/${script}`], {
    input: JSON.stringify(input),
  });
  const { caught, harmless, escaped } = JSON.parse(printed);
  t.diagnostic(`${caught} caught, ${harmless.length} harmless, ${escaped.length} escaped`);
  assert.deepEqual(escaped, []);
  assert.ok(caught > leastCaught);
}

test("winner: each change to the listing is caught or harmless", needs(PYTHON), (t) => {
  const games = suiteOf("winner").map(([n, calls]) => [
    n,
    calls.map(([move]) => move),
    Number(calls.at(-1)[1]),
  ]);
  assertNoneEscapes(t, "mutants.py", [counters("python"), games], 1000);
});

for (const task of ["draw", "invalid", "undo"])
  test(
    `${task}: each change to the answer's new lines is caught or harmless`,
    needs(PYTHON),
    (t) => {
      const input = [
        task,
        counters("python"),
        listingSource(task, "python", "lesson"),
        suiteOf(task),
      ];
      assertNoneEscapes(t, "task_mutants.py", input, 300);
    },
  );

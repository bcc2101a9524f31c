// The lesson's listings, each through the checker in its own language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listingSource } from "../../scripts/listings.mjs";
import { needsCompiler, read } from "../node/run-test-file.js";
import { growthOf, passes } from "../node/workers.js";

const SHAPES = { scan: "quadratic", "through-move": "linear" };
/** For each follow-up, a change that makes its answer wrong in Java, C++ and Rust. */
const FAULTS = {
  draw: [/(== 0 [?{]) -1/, "$1 0"],
  invalid: [/(is_?won) = true/i, "$1 = false"],
  undo: [/-(add|last)/, "$1"],
};

for (const language of ["python", "javascript"]) {
  for (const [name, shape] of Object.entries(SHAPES))
    test(`${name} in ${language} passes, and is ${shape}`, async () => {
      const code = listingSource(name, language, "lesson");
      assert.ok(passes(language, "winner", code));
      assert.equal((await growthOf(language, code)).shape, shape);
    });

  for (const task of Object.keys(FAULTS))
    test(`${task} in ${language} passes`, () => {
      assert.ok(passes(language, task, listingSource(task, language, "lesson")));
    });
}

for (const language of ["java", "cpp", "rust"]) {
  const options = needsCompiler(language);
  for (const [name, shape] of Object.entries(SHAPES))
    test(`${name} in ${language} passes, and is ${shape}`, options, () => {
      const { report, growth, output } = read(language, listingSource(name, language, "lesson"));
      assert.deepEqual([report?.passed, growth?.shape], [true, shape], output);
    });

  for (const [task, fault] of Object.entries(FAULTS))
    test(`${task} in ${language} passes, and fails with a fault`, options, () => {
      const right = listingSource(task, language, "lesson");
      const [good, bad] = [right, right.replace(...fault)].map((code) =>
        read(language, code, { task }),
      );
      assert.deepEqual(
        [good.report?.passed, good.status, good.growth],
        [true, 0, undefined],
        good.output,
      );
      assert.deepEqual([bad.report?.passed, bad.status], [false, 1], bad.output);
    });
}

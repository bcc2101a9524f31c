// One file with a learner's solution, a task's suite, and a driver that plays it.

import { hashOf } from "../../../engine/hash.js";
import { suite_text } from "../../../engine/wasm.js";
import type { SolutionClass, Support, TestFile } from "../languages/support.js";
import * as text from "./wording.js";

/** What is tested. */
export interface Submission {
  task: string;
  code: string;
  chosen: SolutionClass;
}

/**
 * A driver stops playing once the replies in its result line are longer than this. It is 900 rows
 * of 80 columns, which a terminal that keeps 1,000 rows can still show.
 */
export const LONGEST_LINE = 72_000;
/** A driver's blanks: a comment line such as `// @include calls`, or a name such as `__CLASS__`. */
const BLANK = /^ *(?:\/\/|#) @include (\w+)$|__([A-Z]+)__/gm;
/** Matches up to about 200 characters of a list, and the comma after them. */
const PIECE = /(.{1,200})(?:,|$)/g;

/** A browser would save a second file of one name under another, so each version has its own name. */
export function howToRun(
  file: TestFile,
  submission: Submission,
  isWindows: boolean,
): { name: string; commands: string[] } {
  const stem = `${file.name[0]}_${submission.task}_${fingerprint(submission)}`;
  return { name: `${stem}.${file.name[1]}`, commands: file.commands(stem, isWindows) };
}

export function buildTestFile(support: Support, submission: Submission, isWindows = false): string {
  const { task, code, chosen } = submission;
  const file = support.testFile as TestFile;
  const { id, mistakes, ...lists } = suite_text(task);
  const { name, commands } = howToRun(file, submission, isWindows);
  const fitted = file.fit(code, chosen);
  // The lists are many short string literals, because Java limits the length of one.
  const literals = Object.entries(lists).map(([key, list]) => [
    key,
    list.join().replaceAll(PIECE, '"$1",\n'),
  ]);
  const blanks: Record<string, string | number | undefined> = {
    ...text.inTestFile,
    ...fitted,
    ...Object.fromEntries(literals),
    // A call of `undo` would not compile for a class that has no need of one.
    undo: lists.calls.some((call) => call.startsWith("undo")) ? fitted.undo : "",
    instructions: text.saveAndRun(name, commands),
    class: chosen.name,
    method: chosen.method,
    length: code.split("\n").length,
    head: `result348&task=${task}&suite=${id}&code=${fingerprint(submission)}`,
    mistakes: JSON.stringify(mistakes),
    longest: LONGEST_LINE,
  };
  // The blanks are filled in one pass, so that nothing in the learner's code is taken for one.
  const filled = file.driver.replaceAll(BLANK, (blank, included?: string, inline?: string) =>
    String(blanks[included ?? inline?.toLowerCase() ?? ""] ?? blank),
  );
  return file.escape ? filled.replaceAll(/[\u0080-\uffff]/g, file.escape) : filled;
}

/** Six digits that tell one version of a solution from another. */
export function fingerprint({ code, chosen }: Submission): number {
  return 100_000 + (hashOf(`${chosen.name}\n${code.trim()}`) % 900_000);
}

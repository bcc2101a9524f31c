// Reads what a learner pastes after running a test file.

import stripAnsi from "strip-ansi";
import { attempt, has_cost, read_result_line } from "../../../engine/wasm.js";
import { findClasses } from "../languages/classes.js";
import type { Support } from "../languages/support.js";
import { firstError } from "./compiler-errors.js";
import { growthOfCost } from "./growth.js";
import type { Outcome } from "./outcome.js";
import { fingerprint, LONGEST_LINE, type Submission } from "./test-file.js";
import * as text from "./wording.js";

/** Matches a result line, whole or cut short, in a text with no white space. */
const RESULT_LINE = /result348&.*?(&end348|(?=result348&)|$)/g;

/** Whether a pasted text is what a test file or its compiler printed, and so is no code. */
export function isOutput(support: Support, pasted: string): boolean {
  const plain = stripAnsi(pasted);
  if (/^\s*result348&/m.test(plain) || support.testFile?.errors.error.test(plain)) return true;
  // A log may put anything in front of a result line. A text with a class is code that quotes one.
  const hasLine = /result348&|&end348/.test(plain.replaceAll(/\s/g, ""));
  return hasLine && findClasses(support, plain).length === 0;
}

/** `isFromOtherCode` is whether the line's fingerprint is not that of `submission`. */
export function readOutput(
  support: Support,
  submission: Submission,
  pasted: string,
): Outcome & { isFromOtherCode?: boolean } {
  const output = stripAnsi(pasted);
  // A terminal may have wrapped the line.
  const all = [...new Set(output.replaceAll(/\s/g, "").match(RESULT_LINE))];
  const current = all.filter((line) => line.includes(`&code=${fingerprint(submission)}&`));
  const isFromOtherCode = current.length === 0;
  // After a failed build, the next command runs the last build, which prints an old result line.
  const error = isFromOtherCode && firstError(support, submission, output);
  if (error) return { kind: "not-loaded", error };

  // Rust cannot catch a stack overflow, so that run has no result line.
  if (isFromOtherCode && output.includes("has overflowed its stack"))
    return { kind: "notice", message: text.overflowed };

  // The order of several lines does not tell which is the newest, since a paste can land anywhere.
  const [line = "", another] = isFromOtherCode ? all : current;
  if (another) return { kind: "notice", message: text.severalLines };
  const read = attempt(() => read_result_line(submission.task, line));
  if (read instanceof Error) return { kind: "notice", message: read.message };
  const { report, cost } = read;
  const growth =
    report.passed && has_cost(submission.task)
      ? growthOfCost(support.testFile, submission.code, cost)
      : undefined;

  const cause = line.length > LONGEST_LINE ? text.tooLong : text.crashed;
  const cutShort = report.isWhole ? undefined : cause;
  return {
    kind: "reported",
    report,
    playback: report.failure?.transcript,
    cutShort,
    growth,
    isFromOtherCode,
  };
}

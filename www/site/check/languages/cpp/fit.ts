// Fits a learner's C++ into the driver. No edit adds or removes a line.

import type { TestFile } from "../support.js";
import { blankOut, children, textIn } from "../syntax.js";
import { cppParser } from "./classes.js";

/** The driver has included the standard headers. The learner's own, and a test library's, are not here. */
const ABSENT_HEADER =
  /^[ \t]*#[ \t]*include[ \t]*(<(bits\/stdc|gtest|catch|doctest).*>|"[^"\n]*")/gm;
/** The start of `main` or of a unit test. They are never run, and may need those headers. */
const OWN_TEST = /^([\w ]+\s+main|TEST(_F|_CASE)?)\s*\(/;

export function fit(code: string): ReturnType<TestFile["fit"]> {
  const text = textIn(code);
  const tests = children(cppParser.parse(code).topNode).filter(
    (node) =>
      node.name === "FunctionDefinition" && OWN_TEST.test(text(node)) && text(node).endsWith("}"),
  );
  return {
    solution: blankOut(code, tests).replaceAll(ABSENT_HEADER, ""),
    undo: "game->undo();",
    allocates: String(/\boperator\s+(new|delete)\b/.test(code)),
  };
}

// Fits a learner's C++ into the driver. No edit adds or removes a line.

import type { TestFile } from "../support.js";
import { descendants, textIn } from "../syntax.js";
import { cppParser } from "./classes.js";

/** The driver has included the standard headers, and the learner's own are not here. */
const ABSENT_HEADER = /^[ \t]*#[ \t]*include[ \t]*(<bits\/stdc\+\+\.h>|"[^"\n]*")/gm;

export function fit(code: string): ReturnType<TestFile["fit"]> {
  const text = textIn(code);
  // The driver renames `main`, which then loses its right to end without a `return`.
  const ends = descendants(cppParser.parse(code).topNode, "FunctionDefinition")
    .filter((node) => text(node.getChild("FunctionDeclarator")?.getChild("Identifier")) === "main")
    .filter((node) => text(node.getChild("PrimitiveType")) !== "void")
    .flatMap((node) => node.getChild("CompoundStatement")?.getChild("}")?.from ?? []);
  const returning = ends.reduceRight(
    (edited, end) => `${edited.slice(0, end)}return 0; ${edited.slice(end)}`,
    code,
  );
  return {
    solution: returning.replaceAll(ABSENT_HEADER, ""),
    undo: "game->undo();",
    allocates: String(/\boperator\s+(new|delete)\b/.test(code)),
  };
}

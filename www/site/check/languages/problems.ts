// Says what is wrong with a solution before it is run or compiled.

import type { Language } from "../../../listings/languages.js";
import { otherLanguage } from "./detection.js";
import { SUPPORT } from "./index.js";
import type { Problem, SolutionClass } from "./support.js";
import { blankOut, descendants, lineAt, MOVE_NAMES, textIn } from "./syntax.js";

export const NO_CLASS = "No class with a method named move, make_a_move or make_move was found.";

/** A line of words, with none of the signs that code has. */
const PROSE = /^[^;{}()[\]=<>@#]*\p{L}[^;{}()[\]=<>@#]*$/u;

/** What is certain to stop `code` from being tested on `task`. */
export function problemIn(
  language: Language,
  task: string,
  code: string,
  chosen: SolutionClass,
): Problem | undefined {
  const { parser, inPage, testFile, declarations } = SUPPORT[language];
  const root = parser.parse(code).topNode;
  const errors = descendants(root, "⚠");
  const bare = blankOut(code, descendants(root, "Comment", "LineComment", "BlockComment"));
  const foreign = errors.length > 0 || !chosen.line ? otherLanguage(language, code) : undefined;
  if (foreign) return foreign;
  if (!MOVE_NAMES.some((name) => new RegExp(`\\b${name}\\b`).test(bare)))
    return { message: NO_CLASS };
  // An interpreter is quick to say the rest itself, and a macro may define or hide anything.
  if (inPage || /#\s*(define|if)|macro_rules|#\[cfg/.test(bare)) return undefined;

  const lines = bare.split("\n");
  const isProse = (line: number): boolean =>
    PROSE.test(lines[line - 1] ?? "") && /\S+ +\S+ +\S|[.:]\s*$/.test(lines[line - 1] ?? "");
  const prose = errors
    .map((node) => lineAt(code, node))
    .find(
      (line) => isProse(line) && !/^\s*(public|private|protected)\b/.test(lines[line - 1] ?? ""),
    );
  if (prose)
    return {
      message: "This line looks like words, and not code. Delete it, or make it a comment.",
      line: prose,
    };
  if (errors.length > 0) return undefined;

  const named = declarations(root, textIn(code));
  const again = named.find(
    (each, at) => each.isRedefined || named.findIndex(({ name }) => name === each.name) < at,
  );
  if (again)
    return {
      message: `There are two classes named ${again.name}. Rename or delete one.`,
      line: lineAt(code, again.node),
    };
  if (!chosen.line) return { message: NO_CLASS };
  if (task === "undo" && !chosen.hasUndo)
    return {
      message: `${chosen.name} needs a method named undo for this task.`,
      line: chosen.line,
    };
  return chosen.problem ?? testFile?.problemIn?.(code, chosen);
}

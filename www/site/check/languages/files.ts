// Takes a file as people keep it, and says what is wrong with one before it is run or compiled.

import type { SyntaxNode } from "@lezer/common";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../../listings/languages.js";
import { findClasses } from "./classes.js";
import { SUPPORT } from "./index.js";
import type { SolutionClass, SourceError } from "./support.js";
import { blankOut, descendants, lineAt, MOVE_NAMES, textIn } from "./syntax.js";

export const NO_CLASS = "No class with a method named move, make_a_move or make_move was found.";

/** Telltales of LeetCode's other languages. */
const OTHER_LANGUAGES = {
  Go: /^func (\(\w+ \*?\w+\) )?\w+\(/m,
  "C#": /^using System|\bpublic int Move\(/m,
  Kotlin: /\bfun move\(/,
  Swift: /\bfunc move\(/,
  Scala: /\bdef move\(.*\): Int/,
  Ruby: /\bdef initialize\b.*^\s*end\s*$/ms,
  PHP: /\bfunction __construct\b/,
  C: /\bticTacToeCreate\(/,
};
/** A line of words, with none of the signs that code has. */
const PROSE = /^[^;{}()[\]=<>@#]*\p{L}[^;{}()[\]=<>@#]*$/u;

/** The code that is tested. It has the same lines as the editor's. */
export function cleaned(code: string): string {
  // Code that is copied from a web page has spaces that look like any other, or cannot be seen.
  const plain = code.replaceAll(/\p{Zs}/gu, " ").replaceAll(/[\u200b-\u200f\u2060\ufeff]/g, "");
  // LeetCode's plugin for editors submits only what is between these two comments.
  const [, before, inside] =
    /^(.*?@lc code=start[^\n]*)(.*?)\n[^\n]*@lc code=end/s.exec(plain) ?? [];
  if (before === undefined || inside === undefined) return plain;
  return blankOut(plain, [
    { from: 0, to: before.length },
    { from: before.length + inside.length, to: plain.length },
  ]);
}

/** `language` is the one that the code is written in, if it is not the chosen one. */
export type Problem = SourceError & { language?: Language };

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

function otherLanguage(chosen: Language, code: string): Problem | undefined {
  const [lacking] =
    Object.entries(OTHER_LANGUAGES).find(([, telltale]) => telltale.test(code)) ?? [];
  if (lacking) {
    const ours = new Intl.ListFormat("en-GB").format(Object.values(LANGUAGE_NAMES));
    return {
      message: `This looks like ${lacking}, which this page cannot test. It takes ${ours}.`,
    };
  }
  const language = LANGUAGES.find((each) => {
    const support = SUPPORT[each];
    const isWrong = (error: SyntaxNode): boolean => !support.isHarmless?.(error);
    const isSound =
      each !== chosen && !descendants(support.parser.parse(code).topNode, "⚠").some(isWrong);
    return isSound && findClasses(support, code).length > 0;
  });
  return (
    language && {
      message: `This looks like ${LANGUAGE_NAMES[language]}, and not ${LANGUAGE_NAMES[chosen]}.`,
      language,
    }
  );
}

// Tells when code is written in another language than the chosen one.

import type { SyntaxNode } from "@lezer/common";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../../listings/languages.js";
import { findClasses } from "./classes.js";
import { SUPPORT } from "./index.js";
import type { Problem } from "./support.js";
import { descendants } from "./syntax.js";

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

export function otherLanguage(chosen: Language, code: string): Problem | undefined {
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

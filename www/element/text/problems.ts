// Chooses the words for a wrong attribute.

import type { Cause, Problem } from "../state/problems.js";
import type { Words } from "./english.js";
import { illegalMove, quoted } from "./input.js";

export function problem(words: Words, { attribute, value, cause }: Problem): string {
  const subject = attribute === "data-listing" ? value : `${attribute}="${quoted(value)}"`;
  return `${words.problems.cannotUse(subject)} ${remedy(words, cause)}`;
}

function remedy(words: Words, cause: Cause): string {
  const { problems } = words;
  switch (cause.code) {
    case "out-of-range":
      return problems.outOfRange(cause.min, cause.max);
    case "not-a-choice":
      return problems.notAChoice(cause.choices.join(", "));
    case "no-such-line":
      return problems.noSuchLine(cause.n - 1);
    case "no-move":
      return problems.noMove;
    case "two-sources":
      return problems.twoSources;
    case "repeated-tag":
      return problems.repeatedTag;
    case "unreadable":
      return `${cause.message} ${problems[cause.source]}`;
    case "ambiguous":
      return `${problems.ambiguous} ${problems[cause.source]}`;
    case "needs-reader":
      return cause.source
        ? `${problems[cause.source]} ${problems.fullScriptReads}`
        : problems.fullScriptHasInput;
    case "illegal-move":
      return illegalMove(words, cause.game);
  }
}

// Finds the first error in what a compiler or an interpreter said about a test file.

import { shortName } from "../languages/classes.js";
import type { SourceError, Support } from "../languages/support.js";
import type { Submission } from "./test-file.js";
import * as text from "./wording.js";

export function firstError(
  { testFile, signatures }: Support,
  { code, chosen }: Submission,
  output: string,
): SourceError | undefined {
  if (!testFile) return undefined;
  const { error, place, detail, context, unplaced } = testFile.errors;
  const [first, second] = output.matchAll(new RegExp(error, "gm"));
  if (!first) {
    const message = unplaced?.exec(output)?.[0];
    return message ? { message } : undefined;
  }
  const diagnostic = output.slice(first.index, second?.index);
  const message = [first[1], detail?.exec(diagnostic)?.[1]].filter(Boolean).join(": ").trim();
  const linesIn = (part = ""): number[] =>
    [...part.matchAll(new RegExp(place, "g"))]
      .map(([, line]) => Number(line))
      .filter((line) => line <= code.split("\n").length);

  // A wrong signature fails in the driver, where the compiler's own message explains little.
  const [heading] = diagnostic.split(/\n(?! *-->)/);
  if (chosen.problem && linesIn(heading).length === 0) return chosen.problem;

  // An error in a library or in the driver has notes, which lead back to the learner's line.
  const above = context && output.slice(0, first.index).match(context)?.at(-1);
  const [line] = [...linesIn(diagnostic), ...linesIn(above)];
  const hint = testFile.hint?.(code, message);
  if (line) return { message: hint ? `${message}. ${hint}` : message, line };
  const name = shortName(chosen.name);
  return { message: text.outsideCode(message, name, signatures(name, chosen.method)) };
}

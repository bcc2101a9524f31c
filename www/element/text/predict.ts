// Chooses the words for the marking of a prediction.

import { type LineName, lineNamed } from "../../engine/line.js";
import type { Marking, Winner } from "../../engine/wasm.js";
import { lineNames } from "../../ui/words.js";
import type { Words } from "./english.js";

export function feedback(words: Words, marking: Marking, winner: Winner, split: boolean): string {
  const { predict } = words;
  const [won, notWon] = split
    ? [predict.splitWon, predict.splitNotWon]
    : [predict.won, predict.notWon];
  const { isRight, leftOut, extra, hasReturn } = marking;
  const named = (lines: LineName[], joiner: "and" | "or"): string =>
    lineNames(lines.map(lineNamed), joiner, words.lines);
  const sentences = [
    isRight ? predict.right : predict.wrong,
    leftOut.length > 0 && predict.leftOut(named(leftOut, "and")),
    extra.length > 0 && predict.extra(named(extra, "or")),
    (winner ? won : notWon)(hasReturn ? `${winner}` : `*${winner}*`),
  ];
  return sentences.filter(Boolean).join(" ");
}

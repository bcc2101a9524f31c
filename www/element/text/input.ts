// Chooses the words for the report on pasted text.

import { lineNamed } from "../../engine/line.js";
import type { AnswerCheck, Paste, Played, WrongAnswer } from "../../engine/wasm.js";
import { call, lineName, lineNames } from "../../ui/words.js";
import type { Words } from "./english.js";

const LONGEST_QUOTE = 40;

/** The reader's or the author's own text, cut short if it is long. */
export function quoted(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function illegalMove({ input }: Words, { legal, illegal, refusal }: Played): string {
  return illegal ? input.illegalMove(legal + 1, call(illegal), refusal ?? "") : "";
}

/** What was assumed about the text, and anything unusual in its order of play. */
export function remarks(words: Words, { notes, game }: Paste): string[] {
  return [
    ...notes.map((note) => words.notes[note]),
    ...(game?.opening[0]?.player === 2 ? [words.input.secondStarts] : []),
    ...(game?.repeatedTurn ? [words.input.repeatedTurn(game.repeatedTurn)] : []),
  ];
}

/** The verdict on one list of answers, and its reason. */
export function answerCheck(words: Words, paste: Paste, check: AnswerCheck): [string, string] {
  const { answers } = words;
  const { label, moves, wrong } = check;
  const list =
    label === "unknown" ? answers.unknown(paste.checks.indexOf(check) + 1) : answers[label];
  if (wrong) {
    const verdict = wrong.ply ? answers.wrongAt(list, wrong.ply) : answers.wrong(list);
    return [verdict, answers.shouldBe(quoted(wrong.given), wrong.right, reason(words, wrong))];
  }
  if (paste.game?.legal === 0 && moves === 0) return [answers.notChecked(list), ""];
  if (check.isCutOff) return [answers.cutOff(list), answers.rightBeforeCut(moves ?? 0)];
  if (moves === undefined) return [answers.right(list), ""];
  if (moves < (paste.game?.legal ?? 0))
    return [answers.stopsEarly(list), answers.rightSoFar(moves)];
  return [(paste.game?.illegal ? answers.rightUntilIllegal : answers.allRight)(list), ""];
}

function reason({ answers, lines }: Words, { fact, ply }: WrongAnswer): string {
  switch (fact.kind) {
    case "filled":
      return answers.filled(lineNames(fact.lines.map(lineNamed), "and", lines), !ply);
    case "not-filled":
      return answers.notFilled(lineName(lineNamed(fact.line), lines), fact.xs, fact.os, fact.empty);
    case "no-line":
      return answers.noLine(fact.empty);
    case "reachable":
      return answers.reachable(fact.holds);
  }
}

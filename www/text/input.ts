import type { Note, PastedGame } from "../engine.js";
import { lineNamed } from "../state/line.js";
import { call, lineNames, outcome, plural } from "./words.js";

export const input = {
  title: "📋 Paste a test or a board",
  placeholder: "[[2],[0,1,2],[1,0,1],[1,1,2]]\nOutput: [null,0,0,0]\n\nor a board: XO./.X./..O",
  read: "Read it",
  reading: "Reading",
  setUp: "Set up a board",
  asMoves: "Read as moves",
  asBoard: "Read as a board",
  fromOne: "Count from 1",
  oneBased: "The coordinates look 1-based.",
  readBoard: (n: number): string => `*Read as a ${n}×${n} board:*`,
  readMoves: (n: number, count: number): string =>
    `*Read as ${plural(count, "move")} on a ${n}×${n} board:*`,
  calls: ({ opening, written }: PastedGame): string[] => [
    ...opening.map(call),
    ...(written > opening.length ? ["…"] : []),
  ],
};
export const notes: Record<Note, string> = {
  "size-assumed": "It gives no size: add n = 4 to set one.",
  "players-assumed": "Unnamed players take turns.",
  numbers: "1 is X, and 2 or -1 is O.",
  "zero-is-o": "0 is O.",
  "zero-is-empty": "0 is empty.",
  "skipped-text": "Text around it was skipped.",
};

export function illegalMove({ legal, illegal, refusal }: PastedGame): string {
  return illegal
    ? `Move ${legal + 1}, ${call(illegal)}, is illegal. ${refusal} The moves before it are kept.`
    : "";
}

/** What is unusual or wrong in a test. */
export function findings(test: PastedGame): string[] {
  const { repeatedTurn, wrongOutput, wrongExpected, wrongOutcome, suspects } = test;
  const isWrong = wrongOutput ?? wrongOutcome;
  const isWon = wrongOutput ? wrongOutput.right : test.winningLines.length > 0;
  const because = isWon
    ? `it fills ${lineNames(test.winningLines.map(lineNamed))}`
    : "no count is at ±n";
  const sentences = [
    test.opening[0]?.player === 2 && "Player 2 starts.",
    repeatedTurn && `One player moves twice running at move ${repeatedTurn}, which is allowed.`,
    wrongExpected &&
      `Expected is itself wrong at move ${wrongExpected.ply}: the answer is ${wrongExpected.right ?? 0}.`,
    wrongOutput &&
      `*Your Output first goes wrong at move ${wrongOutput.ply}.* It returns ${wrongOutput.given}, but the answer is ${wrongOutput.right ?? 0}, because ${because}.`,
    wrongOutcome &&
      `*Your Output says ${outcome[wrongOutcome]}.* The answer is ${outcome[test.status]}, because ${because}.`,
    isWrong &&
      (suspects.length
        ? "These mistakes give exactly that output:"
        : "None of the common mistakes gives that output."),
    test.hasOutput && !isWrong && "*Your Output is right* for every legal move.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

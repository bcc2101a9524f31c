import type { Counterexample, Mistake } from "../engine.js";

export const mistakes = {
  title: "🐞 Common mistakes",
  wrong: "✗ Wrong",
  right: "✓ Right",
  play: "Play it",
  exposed: ({ n, moves, wrong, right }: Counterexample): string =>
    `Shortest failing game: ${moves.length} moves on ${n}×${n}. The last returns ${wrong ?? 0}, not ${right ?? 0}.`,
  about: {
    "else-if": ["Else-if between the diagonals", "The centre is on both, but counts for only one."],
    "anti-off-by-one": [
      "Wrong anti-diagonal test",
      "Rows and columns count from 0, so they sum to n - 1.",
    ],
    "no-abs": ["Missing or misplaced abs", "Player 2 wins at -n, which goes unnoticed."],
    "no-sign": ["Both players add 1", "A line that is merely full counts as won."],
    "draw-first": ["Draw checked first", "A win on the last cell is called a draw."],
    "empty-match": ["Empty cells match", "A scan stops at an empty line, before the winning one."],
  } satisfies Record<Mistake, [string, string]>,
};

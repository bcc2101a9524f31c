import type { LineReport } from "../engine.js";

export const why = {
  title: "💡 Why it works",
  line: "Look at",
  halfMade: "The move in hand changes this line. Finish the move to see it.",
  points: [
    "*Only a full line reaches ±n.* A line has n cells, each worth +1, -1 or 0. They sum to n only if all are X, and to -n only if all are O.",
    "*A count of 0 can be empty or blocked.* An X and an O cancel out. That loses nothing, because a line with both can never reach ±n.",
    "*A win must span the whole board.* A count says how many, not where. For five in a row on a larger board, this trick fails.",
  ],
};

export function prospect({ xs, os, count, prospect }: LineReport, n: number): string {
  const who = xs ? "X" : "O";
  const verdicts = {
    empty: "*Empty:* either player can still win it.",
    open: `*Open:* only ${who} can win it, with ${n - xs - os} more.`,
    blocked: `*Blocked:* it has both marks, so it can never reach ±${n}.`,
    won: `*Won:* every cell is ${who}.`,
  };
  return `${xs} X and ${os} O make a count of ${count}. ${verdicts[prospect]}`;
}

import type { Move, Step, Strategy } from "../engine.js";
import type { Language } from "../state/choices.js";
import { lineNamed } from "../state/line.js";
import { call, lineName, mark } from "./words.js";

export const languages: Record<Language, string> = {
  python: "Python",
  java: "Java",
  cpp: "C++",
  javascript: "JavaScript",
  rust: "Rust",
};
export const strategies: Record<Strategy, string> = {
  scan: "Full scan",
  "line-list": "List of lines",
  "through-move": "Through the move",
  counters: "Counters",
};
export const code = {
  title: (language: Language, strategy: Strategy): string =>
    `💻 ${strategy === "counters" ? `${languages[language]} Solution` : `${strategies[strategy]}, in Python`}`,
  language: "Language",
  toCounters: "Show counters",
  copy: "Copy",
  previous: "Previous line",
  next: "Next line",
  again: "Restart move",
  slider: "Step of this move",
  listing: "Listing",
  noMoves: "Play a cell, or press Next line to walk through an example.",
  noGame: "There is no move to step through.",
  atStart: "Every line is empty. Next line steps into the first move.",
};

export function narrate(step: Step, made: Move, n: number): string {
  const { row, col, player } = made;
  const who = mark(player);
  const name = "line" in step ? lineName(lineNamed(step.line)) : "";
  const reading =
    "cell" in step
      ? `(${step.cell.row}, ${step.cell.col}) is ${step.mark ? mark(step.mark) : "empty"}`
      : "";
  switch (step.name) {
    case "call":
      return `${call(made)}: ${who} takes row ${row}, column ${col}.`;
    case "place":
      return `${who} is written on the board, to be read back later.`;
    case "sign":
      return `Player ${player} is ${who}, so add is ${step.add}: the players pull each count in opposite directions.`;
    case "cross": {
      const [left, right] =
        step.line === "diag" ? [`Row ${row}`, `column ${col}`] : [`${row} + ${col}`, "n - 1"];
      return `${left} ${step.holds ? "equals" : "does not equal"} ${right}, so this cell is ${step.holds ? "" : "not "}on ${name}.`;
    }
    case "add":
      return `There is one more ${who} in ${name}, so its count goes from ${step.before} to ${step.after}.`;
    case "check":
      return `The count of ${name} is ${step.count}, ${step.holds ? `so all of it is ${who}` : `not ±${n}, so nobody holds all of it`}.`;
    case "read":
      return `${reading}. The scan reads all of ${name}, whatever it finds.`;
    case "total":
      return `With ${step.xs} X and ${step.os} O, ${name} is ${step.holds ? "won, but the scan goes on" : "not won"}.`;
    case "match":
      return `${reading}, so ${step.holds ? `${who} may still hold ${name}` : `${who} does not hold ${name}, and the rest of it is skipped`}.`;
    case "win":
      return `${who} has a whole line, so ${call(made)} returns ${player}.`;
    case "no-win":
      return `Nobody has a whole line, so ${call(made)} returns 0.`;
  }
}

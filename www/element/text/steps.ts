// Chooses the words for one step of a move.

import { lineNamed } from "../../engine/line.js";
import type { Move, Step } from "../../engine/wasm.js";
import { call, cellName, lineName, mark, signed } from "../../ui/words.js";
import type { ViewModel } from "../state/view-model.js";
import type { Words } from "./english.js";

export function narrate(words: Words, step: Step, move: Move, model: ViewModel): string {
  const { n, moversCount } = model;
  const { steps } = words;
  const { row, col, player } = move;
  const who = mark(player);
  const line = "line" in step ? lineName(lineNamed(step.line), words.lines) : "";
  const holds = "mark" in step && step.mark ? mark(step.mark) : words.board.empty;
  switch (step.name) {
    case "call":
      return steps.call(call(move), who, row, col);
    case "place":
      return steps.place(who);
    case "sign":
      return moversCount ? steps.splitSign(player, who) : steps.sign(player, who, signed(step.add));
    case "cross":
      return (step.line === "diag" ? steps.diag : steps.antiDiag)(row, col, step.holds);
    case "add":
      if (moversCount) return steps.splitAdd(who, line, moversCount(step.line));
      return steps.add(who, line, signed(step.before), signed(step.after));
    case "check":
      if (moversCount && step.holds) return steps.splitFull(who, line, moversCount(step.line));
      if (moversCount) return steps.splitNotFull(who, line, moversCount(step.line), n);
      if (step.holds) return steps.full(line, signed(step.count), who);
      return steps.notFull(line, signed(step.count), n);
    case "read":
      return steps.read(cellName(step.cell), holds, line);
    case "total":
      return steps.total(step.xs, step.os, line, step.holds);
    case "match":
      if (step.holds) return steps.match(cellName(step.cell), who, line);
      return steps.mismatch(cellName(step.cell), holds, who, line);
    case "win":
      return steps.win(who, call(move), player);
    case "no-win":
      return steps.noWin(call(move));
  }
}

/** The value to show beside a step's line of code, such as `1 → 2` beside `self.diag += add`. */
export function valueAt({ code }: Words, step: Step, move: Move, model: ViewModel): string {
  const { row, col, player } = move;
  const count = "line" in step ? model.moversCount?.(step.line) : undefined;
  switch (step.name) {
    case "call":
      return `${row}, ${col}, ${player}`;
    case "sign":
      return model.moversCount ? "" : signed(step.add);
    case "cross":
      return step.holds ? code.yes : code.no;
    case "add":
      return count === undefined ? `${step.before} → ${step.after}` : `${count - 1} → ${count}`;
    case "check":
      return `${count ?? step.count}: ${step.holds ? code.yes : code.no}`;
    case "read":
    case "match":
      return code.is(`board[${step.cell.row}][${step.cell.col}]`, step.mark ?? 0);
    case "total":
      return `${step.xs}, ${step.os}`;
    case "win":
      return String(player);
    default:
      return "";
  }
}

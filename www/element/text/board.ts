// Chooses the words for the board: its status, its latest move, a line, and Undo.

import { type Line, linesOf } from "../../engine/line.js";
import type { LineReport, Move } from "../../engine/wasm.js";
import { cellName, lineName, lineNames, mark, signed, worth } from "../../ui/words.js";
import type { Refusal } from "../state/problems.js";
import type { UndoEntry } from "../state/state.js";
import type { Phase, ViewModel } from "../state/view-model.js";
import type { Words } from "./english.js";

/** Above this size a description leaves out the marks, which would be too many to hear. */
const LARGEST_DESCRIBED = 8;

export function statusOf({ status: words }: Words, phase: Phase, canPlay: boolean): string {
  if (phase.kind === "stepping") return words.moving(phase.move.player, mark(phase.move.player));
  if (phase.kind === "editing")
    return phase.setup.xFirst.verdict === "impossible" ? words.impossible : words.settingUp;
  if (phase.status === "draw") return words.draw;
  if (phase.status === "in-progress")
    return (canPlay ? words.turnToClick : words.turn)(phase.next, mark(phase.next));
  return phase.status === "x-wins" ? words.wins(1, "X") : words.wins(2, "O");
}

/** Names the action to take back, and the position that it brings back. */
export function undoOffer({ undo }: Words, { by, record, setup }: UndoEntry): string {
  return setup
    ? undo.toBoard(undo[by], setup.rows.length)
    : undo.toGame(undo[by], record.length, record.n);
}

/** Describes the board to a reader who cannot see it. */
export function described({ board, lines }: Words, rows: string[], model: ViewModel): string {
  const { counts, split, marksOn, n } = model;
  const apart = (line: Line): string =>
    board.split(lineName(line, lines), marksOn(line).xs, marksOn(line).os);
  const sums = split
    ? board.describeSplit(linesOf(n).map(apart).join("; "))
    : board.describeSums(
        counts.rows.join(", "),
        counts.cols.join(", "),
        counts.diag,
        counts.antiDiag,
      );
  return rows.length > LARGEST_DESCRIBED
    ? sums
    : `${board.describeMarks(rows.join(" / "))} ${sums}`;
}

export function moveMade(words: Words, move: Move, model: ViewModel): string {
  const { sentence } = words;
  const [who, where] = [mark(move.player), cellName(move)];
  if (model.wonLines.length > 0) {
    const won = lineNames(model.wonLines, "and", words.lines);
    return (model.split ? sentence.splitWon : sentence.won)(who, where, won);
  }
  const lines = lineNames(model.changedLines, "and", words.lines);
  if (model.split) return sentence.splitAdded(who, where, lines);
  return sentence.added(who, where, worth(move.player), lines);
}

export function refused({ sentence }: Words, refusal: Refusal): string {
  if (refusal.code === "mid-move") return sentence.midMove;
  if (refusal.code === "occupied")
    return sentence.occupied(cellName(refusal.cell), mark(refusal.by));
  if (refusal.status === "draw") return sentence.alreadyDrawn;
  return sentence.alreadyWon(refusal.status === "x-wins" ? "X" : "O");
}

/** What a line holds, and whether it can still be won. */
export function prospectOf(
  words: Words,
  line: Line,
  report: LineReport,
  isOver: boolean,
  split = false,
): string {
  const { why } = words;
  const { xs, os, count, prospect, marks } = report;
  const name = lineName(line, words.lines);
  const who = xs ? "X" : "O";
  const verdicts = {
    empty: isOver ? why.unfinished : why.empty,
    open: isOver ? why.unfinished : why.open(who, marks.length - xs - os),
    blocked: (split ? why.splitBlocked : why.blocked)(marks.length),
    won: why.full(who),
  };
  return `${split ? why.splitHolds(name, xs, os) : why.holds(name, xs, os, signed(count))} ${verdicts[prospect]}`;
}

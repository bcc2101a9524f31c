// Virtual scrolling for large boards: which cells exist in the DOM, and where to scroll.

import { cellOn } from "../../engine/line.js";
import type { Cell } from "../../engine/wasm.js";
import { range } from "../../ui/range.js";
import { scrollTo } from "../state/settings.js";
import type { Area } from "../state/state.js";
import type { ViewModel } from "../state/view-model.js";
import type { Context } from "./view.js";

/** Boards up to this size never scroll. */
export const LARGEST_UNSCROLLED = 7;
/** Up to this size every cell is built. Above it, only those near the view are. */
const LARGEST_BUILT_WHOLE = 20;
/** How many rows and columns are built beyond each edge of the view, so scrolling shows no gap. */
const SPARE = 1;

export interface Built {
  rows: number[];
  cols: number[];
}

/**
 * The style that leaves room before `indexes[place]` for the rows or columns that are not built.
 */
export function skipStyle(indexes: number[], place: number): string {
  const skipped = (indexes[place] ?? 0) - (indexes[place - 1] ?? -1) - 1;
  return skipped > 0 ? `--skip: ${skipped};` : "";
}

export function builtCells({ n, viewport, tabStop }: ViewModel): Built {
  if (n <= LARGEST_BUILT_WHOLE) return { rows: range(0, n), cols: range(0, n) };
  // The tab stop is built wherever it is, or the keyboard would lose its place.
  const near = (from: number, to: number, kept: number): number[] => {
    const indexes = new Set([...range(Math.max(0, from - SPARE), Math.min(n, to + SPARE)), kept]);
    return [...indexes].sort((a, b) => a - b);
  };
  return {
    rows: near(viewport.top, viewport.bottom, tabStop.row),
    cols: near(viewport.left, viewport.right, tabStop.col),
  };
}

/** Tells the state which cells `frame` is scrolled to. */
export function trackViewport({ model, run }: Context, frame: Element): void {
  const cellSize = cellSizeOf(frame, model.n);
  if (cellSize === 0) return;
  const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = frame;
  const area: Area = {
    top: Math.floor(scrollTop / cellSize),
    left: Math.floor(scrollLeft / cellSize),
    bottom: model.n - Math.floor((scrollHeight - scrollTop - clientHeight) / cellSize),
    right: model.n - Math.floor((scrollWidth - scrollLeft - clientWidth) / cellSize),
    scrolls: scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1,
  };
  if (JSON.stringify(area) !== JSON.stringify(model.viewport)) run(scrollTo, area);
}

function cellSizeOf(frame: Element, n: number): number {
  return (frame.querySelector(".cells")?.clientWidth ?? 0) / n;
}

/** The cell to keep in view, which is the one that the sentence speaks of, or one on its line. */
export function followed(model: ViewModel): Cell {
  const { currentCell, lastMove, explainedLine: line, tabStop, hover, phase, n } = model;
  const cell = currentCell ?? lastMove ?? tabStop;
  // Inside a move, only a scan's total is about a line that may be far from the cell.
  const isAboutLine = phase.kind === "stepping" ? phase.step.name === "total" : !currentCell;
  // A cell that the reader has just played must not slide from under their hand.
  const isInHand = hover.cell?.row === cell.row && hover.cell.col === cell.col;
  if (!line || !isAboutLine || isInHand) return cell;
  return cellOn(line, line.kind === "row" ? cell.col : cell.row, n);
}

/**
 * Whether a cell is surely all in view. Rows and columns at the viewport's edges may be cut off.
 */
export function isInView(
  { viewport: { top, left, bottom, right } }: ViewModel,
  { row, col }: Cell,
): boolean {
  return (
    row >= top + Math.sign(top) &&
    row < bottom - 1 &&
    col >= left + Math.sign(left) &&
    col < right - 1
  );
}

/** Scrolls `cell` to the middle of `frame`, unless it is in view already. */
export function centre(frame: Element, n: number, { row, col }: Cell): void {
  const cellSize = cellSizeOf(frame, n);
  const place = (index: number, scrolled: number, hidden: number): number => {
    const [start, room] = [index * cellSize, n * cellSize - hidden - cellSize];
    return start >= scrolled - 1 && start <= scrolled + room + 1 ? scrolled : start - room / 2;
  };
  frame.scrollTo(
    place(col, frame.scrollLeft, frame.scrollWidth - frame.clientWidth),
    place(row, frame.scrollTop, frame.scrollHeight - frame.clientHeight),
  );
}

/** Scrolls the page to the board, for a button that changes it and may stand a screen below it. */
export function showBoard({ target }: Event): void {
  (target as Element)
    .closest(".app")
    ?.querySelector(".board")
    ?.scrollIntoView({ block: "nearest" });
}

// Which cells of a board are built.

import type { Shown } from "../state/reveal.js";
import { scrollTo } from "../state/settings.js";
import type { Area } from "../state/state.js";
import { range } from "./parts.js";
import type { Context } from "./view.js";

/** Up to this size every cell is built. Above it, only those near the view are. */
const LARGEST_BUILT_WHOLE = 20;
/** Built beyond each edge of the view, so that scrolling shows no gap. */
const SPARE = 2;

export interface Built {
  rows: number[];
  cols: number[];
}

export function builtCells({ n, viewport, attention }: Shown): Built {
  if (n <= LARGEST_BUILT_WHOLE) return { rows: range(0, n), cols: range(0, n) };
  // The tab stop is built wherever it is, or the keyboard would lose its place.
  const near = (from: number, to: number, kept: number): number[] => {
    const indexes = new Set([...range(Math.max(0, from - SPARE), Math.min(n, to + SPARE)), kept]);
    return [...indexes].sort((a, b) => a - b);
  };
  return {
    rows: near(viewport.top, viewport.bottom, attention.tabStop.row),
    cols: near(viewport.left, viewport.right, attention.tabStop.col),
  };
}

/** Tells the state which cells `frame` is scrolled to. */
export function trackViewport({ shown, run }: Context, frame: Element): void {
  if (shown.n <= LARGEST_BUILT_WHOLE) return;
  const pitch = (frame.querySelector(".cells")?.clientWidth ?? 0) / shown.n;
  if (pitch === 0) return;
  const area: Area = {
    top: Math.floor(frame.scrollTop / pitch),
    left: Math.floor(frame.scrollLeft / pitch),
    bottom: Math.floor((frame.scrollTop + frame.clientHeight) / pitch),
    right: Math.floor((frame.scrollLeft + frame.clientWidth) / pitch),
  };
  if (JSON.stringify(area) !== JSON.stringify(shown.viewport)) run(scrollTo, area);
}

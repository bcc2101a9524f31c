// The reader of pasted text. The light script has none, unless a full script on its page lends one.

import type { read_paste } from "../../engine/wasm.js";

export type Reader = typeof read_paste;

/** The name of the element's static method by which one script lends its reader to another. */
export const LEND = Symbol.for("tictactoe-viz.lendReader");

const listeners = new Set<() => void>();

export let reader: Reader | undefined;

export function useReader(lent: Reader): void {
  if (reader) return;
  reader = lent;
  for (const listener of listeners) listener();
}

/** Calls `listener` when a reader arrives. Returns a function that stops it. */
export function watchReader(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

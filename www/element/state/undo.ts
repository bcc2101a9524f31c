// Undo brings back a game of the reader's that was replaced, and never costs them later work.

import { isOnShow, restore, snapshot } from "./replace.js";
import type { Replacement, Snapshot, State, UndoEntry } from "./state.js";

const MOST_UNDOS = 20;

/** Runs `replace` so that it can be undone. In a read-only figure it does nothing. */
export function withUndo(state: State, by: Replacement, replace: () => void): void {
  if (state.settings.readonly) return;
  const before = { ...snapshot(state), by };
  replace();
  offerUndo(state, before);
}

export function offerUndo(state: State, before: UndoEntry): void {
  if (isWork(before)) state.undoStack = [...state.undoStack, before].slice(-MOST_UNDOS);
  dropNoOpUndo(state);
}

function isWork({ record, setup, origin }: Snapshot): boolean {
  return Boolean(setup?.marks) || (record.length > 0 && !origin.isExample);
}

/** Drops the newest entry if it would only bring back what is already on show. */
export function dropNoOpUndo(state: State): void {
  const latest = state.undoStack.at(-1);
  if (!latest || !isOnShow(state, latest)) return;
  state.undoStack.pop();
  // If an example is the very game that the reader played, it still counts as their work.
  if (state.origin.isExample) state.origin = latest.origin;
}

/** Brings back a pasted game and its report, if only an example has taken its place. */
export function returnToPaste(state: State): void {
  const latest = state.undoStack.at(-1);
  const isExample =
    state.origin.isExample && !isWork(snapshot(state)) && state.game.summary().length > 0;
  if (isExample && latest?.by === "example" && latest.origin.pasted) undo(state);
}

/**
 * Ends the offers of Undo, because the reader has played on. A game that an example pushed aside
 * stays on offer, because the reader never asked to be rid of it.
 */
export function playOn(state: State): void {
  state.undoStack = state.undoStack
    .filter(({ by }) => by === "example" || by === "other-game")
    .map((entry) => ({ ...entry, by: "other-game" }));
}

export function undo(state: State): void {
  const latest = state.settings.readonly ? undefined : state.undoStack.pop();
  if (!latest) return;
  const left = snapshot(state);
  const isEditedBoard = left.setup !== undefined && left.origin.pasted?.kind !== "read";
  restore(state, latest);
  if (isWork(left) && (latest.by === "other-game" || isEditedBoard))
    state.undoStack.unshift({ ...left, by: "other-game" });
}

// What a reload would lose, because no attribute holds it: the report on a pasted test, the game
// behind an edited board, the text box and Undo.

import { goToStep } from "./cursor.js";
import { stepOf } from "./properties.js";
import { restore, snapshot } from "./replace.js";
import { choose } from "./settings.js";
import type { Snapshot, State, UndoEntry } from "./state.js";

/** Raise this when a saved type changes shape, so that an older session is ignored. */
const VERSION = 2;
/** The engine reads no longer text than this, and a longer one may not fit the browser's storage. */
const LONGEST_DRAFT = 1_000_000;

interface Session {
  version: number;
  position: Snapshot;
  step: number | null;
  /** The text box, or null if it was too long to keep. */
  draft: string | null;
  chosenSize: number;
  undoStack: UndoEntry[];
}

export function saveSession(state: State): string {
  const { draft } = state.settings;
  const session: Session = {
    version: VERSION,
    position: snapshot(state),
    step: stepOf(state),
    draft: draft.length <= LONGEST_DRAFT ? draft : null,
    chosenSize: state.chosenSize,
    undoStack: state.undoStack,
  };
  return JSON.stringify(session);
}

/** Does nothing without a `saved` text, as when storage has none. */
export function restoreSession(state: State, saved: string | null): void {
  const session: Session | null = JSON.parse(saved || "null");
  if (session?.version !== VERSION) return;
  const { position, step, draft, chosenSize, undoStack } = session;
  restore(state, position);
  if (step !== null) goToStep(state, step);
  choose(state, { draft: draft ?? "" });
  if (draft === null) state.origin = { ...state.origin, pasted: { kind: "not-kept" } };
  state.chosenSize = chosenSize;
  state.undoStack = undoStack;
}

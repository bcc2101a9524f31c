// What a reload would lose, because no attribute holds it: the report on a pasted test, the game
// behind an edited board, the text box and Undo.

import { hashOf } from "../../engine/hash.js";
import { goToStep } from "./cursor.js";
import { stepOf } from "./properties.js";
import { restore, snapshot } from "./replace.js";
import { choose } from "./settings.js";
import type { Snapshot, State, UndoEntry } from "./state.js";

/** Raise this when a saved type changes shape, so that an older session is ignored. */
const VERSION = 3;
/** The engine reads no longer text than this, and a longer one may not fit the browser's storage. */
const LONGEST_DRAFT = 1_000_000;

interface Session {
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
    position: snapshot(state),
    step: stepOf(state),
    draft: draft.length <= LONGEST_DRAFT ? draft : null,
    chosenSize: state.chosenSize,
    undoStack: state.undoStack,
  };
  return sealed(JSON.stringify(session));
}

/** Puts the version and a checksum in front, so that an old or a damaged session is never parsed. */
const sealed = (json: string): string => `${VERSION}.${hashOf(json)} ${json}`;

/** Does nothing unless `saved` is just as `saveSession` returned it. */
export function restoreSession(state: State, saved: string | null): void {
  const json = saved?.slice(saved.indexOf(" ") + 1) ?? "";
  if (saved !== sealed(json)) return;
  const { position, step, draft, chosenSize, undoStack }: Session = JSON.parse(json);
  restore(state, position);
  if (step !== null) goToStep(state, step);
  choose(state, { draft: draft ?? "" });
  if (draft === null) state.origin = { ...state.origin, pasted: { kind: "not-kept" } };
  state.chosenSize = chosenSize;
  state.undoStack = undoStack;
}

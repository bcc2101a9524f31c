// Actions that read a game or a board from the text box or from an attribute.

import {
  attempt,
  type EngineError,
  type Kind,
  type Paste,
  type Played,
  play_notation,
  type Setup,
  set_up,
} from "../../engine/wasm.js";
import { MAX_SIZE } from "./choices.js";
import { type Reader, reader } from "./reader.js";
import { gameFrom, gameOf } from "./record.js";
import { type NewPosition, showPosition, showSetup } from "./replace.js";
import { choose } from "./settings.js";
import { type Origin, type PasteResult, type State, setupOf, sizeOf } from "./state.js";
import { withUndo } from "./undo.js";

/** Returns each way to read `text`. `n` is the size to assume if the text states none. */
export function read(
  text: string,
  n: number,
  kind?: Kind,
  countFrom = 0,
): [Paste, ...Paste[]] | EngineError {
  // Without a reader there is no text box, and attributes go to `readNotation`.
  return attempt(() => (reader as Reader)(text, kind, n, MAX_SIZE, countFrom));
}

/** What a figure needs of a reading to show its position. */
export type Reading = Pick<Paste, "n" | "board" | "checks"> & { game: Played | undefined };

/** Reads an attribute in our own notation alone. */
export function readNotation(text: string, n: number, kind: Kind): [Reading] | EngineError {
  const words = text.trim().split(/\s+/);
  return attempt((): [Reading] => {
    if (kind === "moves")
      return [{ n, board: undefined, game: play_notation(n, words.join(" ")), checks: [] }];
    const written = words.join("").split("/");
    // The engine takes larger boards than a figure can show, and refuses one with no rows.
    const { rows } = set_up(written.length > MAX_SIZE ? [] : written);
    return [{ n: rows.length, board: rows, game: undefined, checks: [] }];
  });
}

/** A pasted game opens at its first wrong answer. A pasted board becomes a game, if it is legal. */
export function positionOf({ n, board, game, checks }: Reading): NewPosition {
  if (board) {
    const setup = set_up(board);
    if (setup.xFirst.verdict === "impossible") return { setup };
    return { game: gameOf(n, setup.xFirst.moves), origin: { reconstructed: setup } };
  }
  const wrong = checks.find(({ label, wrong }) => wrong && label !== "expected")?.wrong;
  return { game: gameFrom({ n, moves: game?.moves ?? "", ply: wrong?.ply }) };
}

/** Shows a message about the text box, and leaves the game as it is. */
function showMessage(state: State, pasted: PasteResult): void {
  if (!state.settings.readonly) state.origin = { ...state.origin, pasted };
}

/** Changes the text box. A report is about one text, so every report that is kept goes stale. */
export function editDraft(state: State, draft: string): void {
  if (draft === state.settings.draft) return;
  choose(state, { draft });
  const pasted: PasteResult | undefined = draft.trim() ? { kind: "unread" } : undefined;
  const outdated = (origin: Origin, setup: Setup | undefined): Origin =>
    origin.pasted || origin.reconstructed || setup ? { ...origin, pasted } : origin;
  state.origin = outdated(state.origin, setupOf(state));
  for (const entry of state.undoStack) entry.origin = outdated(entry.origin, entry.setup);
}

/** Reads the text box. The game is replaced only if the text has exactly one reading. */
export function readDraft(state: State, kind?: Kind, countFrom?: number): void {
  const readings = read(state.settings.draft, state.chosenSize, kind, countFrom);
  if (readings instanceof Error) showMessage(state, { kind: "refused", message: readings.message });
  else if (readings.length > 1) showMessage(state, { kind: "ambiguous", readings });
  else if (readings[0].game?.written === 0) showMessage(state, { kind: "empty" });
  else acceptReading(state, readings[0]);
}

export function acceptReading(state: State, paste: Paste): void {
  withUndo(state, "paste", () => {
    const { game, setup, origin } = positionOf(paste);
    const pasted: PasteResult = { kind: "read", paste };
    if (setup) showSetup(state, setup, { pasted });
    else showPosition(state, { game, origin: { ...origin, pasted } });
    state.chosenSize = sizeOf(state);
  });
}

/** Shows a progress bar before a long text is read. A new game in between cancels the reading. */
export function awaitDraft(state: State): void {
  showMessage(state, { kind: "waiting" });
}

export function readAwaitedDraft(state: State): void {
  if (state.origin.pasted?.kind === "waiting") readDraft(state);
}

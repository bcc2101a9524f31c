// Replaces the game or the board on show.

import type { Game, Setup } from "../../engine/wasm.js";
import { gameFrom, recordOf } from "./record.js";
import {
  FIRST_CELL,
  NO_GUESS,
  NO_SCORE,
  type Origin,
  RESTING,
  type Snapshot,
  type State,
  setupOf,
  sizeOf,
  UNMEASURED,
} from "./state.js";

export interface NewPosition {
  /** The state takes this game over and frees the old one. Without it, the old one stays. */
  game?: Game;
  /** A board to open in the editor, in front of the game. */
  setup?: Setup;
  origin?: Origin;
}

/** Every change of position ends here, so that nothing said of the old position outlives it. */
export function showPosition(state: State, { game, setup, origin }: NewPosition): void {
  const oldSize = sizeOf(state);
  if (game) {
    if (!hasSameMoves(game, state.game)) state.revision++;
    state.game.free();
    state.game = game;
  }
  state.mode = setup ? { kind: "editing", setup } : RESTING;
  state.origin = origin ?? {};
  state.guess = NO_GUESS;
  state.score = NO_SCORE;
  state.isPlaying = false;
  for (const name of ["n", "moves", "board", "ply", "step"] as const) state.problems.delete(name);
  if (sizeOf(state) !== oldSize) forgetOldSize(state);
}

function hasSameMoves(game: Game, other: Game): boolean {
  const [one, two] = [game.summary(), other.summary()];
  return one.n === two.n && one.length === two.length && game.notation() === other.notation();
}

/** Clears whatever could point off the board, or describe the board wrongly, at its new size. */
function forgetOldSize(state: State): void {
  state.hover = {};
  state.tabStop = FIRST_CELL;
  state.viewport = UNMEASURED;
  state.problems.delete("line");
  if ((state.settings.line?.index ?? 0) >= sizeOf(state))
    state.settings = { ...state.settings, line: undefined };
}

/** Shows a game that we supplied. */
export function showOurs(state: State, game: Game): void {
  showPosition(state, { game, origin: { isExample: true } });
}

/** Opens `setup` in the board editor, or closes the editor. The game behind it is unchanged. */
export function showSetup(state: State, setup: Setup | undefined, origin?: Origin): void {
  showPosition(state, { setup, origin: { ...state.origin, pasted: undefined, ...origin } });
}

/** Copies the position on show, as plain data. */
export function snapshot(state: State): Snapshot {
  // A reading that has not begun will not happen for the copy.
  const isWaiting = state.origin.pasted?.kind === "waiting";
  const origin: Origin = isWaiting ? { ...state.origin, pasted: { kind: "unread" } } : state.origin;
  return { record: recordOf(state.game), setup: setupOf(state), origin };
}

export function restore(state: State, { record, setup, origin }: Snapshot): void {
  showPosition(state, { game: gameFrom(record), setup, origin });
  state.chosenSize = sizeOf(state);
}

/** Whether `saved` has the moves and the edited board that are on show, wherever its cursor is. */
export function isOnShow(state: State, saved: Snapshot): boolean {
  const { n, moves } = recordOf(state.game);
  const isSameBoard = saved.setup?.rows.join() === setupOf(state)?.rows.join();
  return saved.record.n === n && saved.record.moves === moves && isSameBoard;
}

// The values of the element's properties, worked out from a state.

import { type State, setupOf } from "./state.js";

/**
 * The `board` property: rows such as `XO./.X./..O`, or null unless the position came from a board.
 */
export function boardOf(state: State): string | null {
  const { reconstructed } = state.origin;
  // The `board` attribute assumes that X starts, so it cannot describe a game that O started.
  const isXFirst = reconstructed?.xFirst.verdict !== "impossible";
  return (setupOf(state) ?? (isXFirst ? reconstructed : undefined))?.rows.join("/") ?? null;
}

/** How many marks are on the board. */
export function plyOf(state: State): number {
  return setupOf(state)?.marks ?? state.game.summary().ply;
}

export function stepOf({ mode }: State): number | null {
  return mode.kind === "stepping" ? mode.index : null;
}

/** A summary of the state. The `statechange` event fires whenever this string changes. */
export function stateKey(state: State): string {
  const { panels, language, strategy, draft, line, mistake } = state.settings;
  const position = [state.revision, plyOf(state), stepOf(state), boardOf(state)];
  const report = state.origin.pasted?.kind;
  return JSON.stringify([position, panels, language, strategy, draft, report, line, mistake]);
}

/** Whether `moves` is exactly the game on show, in which case setting it can be skipped. */
export function showsMoves(state: State, moves: string | null): boolean {
  return !setupOf(state) && !state.problems.has("moves") && state.game.notation() === moves;
}

// Actions on the cells: playing a move, and editing a board.

import {
  attempt,
  type Cell,
  cycle_cell,
  type Move,
  type PlayedMove,
  set_up,
} from "../../engine/wasm.js";
import type { Refusal } from "./problems.js";
import { gameOf } from "./record.js";
import { showPosition, showSetup, snapshot } from "./replace.js";
import { canPlay, type State, setupOf, sizeOf, turnOf } from "./state.js";
import { dropNoOpUndo, offerUndo, playOn, withUndo } from "./undo.js";

/** Plays the cell, or cycles its mark in the board editor. Returns the move, if one was made. */
export function clickCell(state: State, cell: Cell): PlayedMove | undefined {
  const { mode, settings } = state;
  if (!canPlay(settings)) return undefined;
  if (mode.kind !== "editing") return play(state, cell);
  showSetup(state, cycle_cell(mode.setup.rows, cell.row, cell.col));
  return undefined;
}

function play(state: State, { row, col }: Cell): PlayedMove | undefined {
  const { game } = state;
  const { ply, length } = game.summary();
  const isInside = state.mode.kind === "stepping";
  // A move from an earlier position replaces the moves after it.
  const replaced = ply < length ? snapshot(state) : undefined;
  // Inside the game's last move a click plays on, because no later move can be lost.
  if (isInside && replaced) return refuse(state, { code: "mid-move" });
  const winner = attempt(() => game.make_move(row, col, turnOf(game)));
  if (winner instanceof Error) {
    if (isInside) return refuse(state, { code: "mid-move" });
    if (winner.code !== "occupied")
      return refuse(state, { code: "game-over", status: game.status() });
    const by = game.row(row)?.[col] === "X" ? 1 : 2;
    return refuse(state, { code: "occupied", cell: { row, col }, by });
  }
  state.revision++;
  showPosition(state, {});
  playOn(state);
  if (replaced) offerUndo(state, { ...replaced, by: "move" });
  return game.call(ply + 1);
}

function refuse(state: State, refusal: Refusal): undefined {
  state.refusal = refusal;
}

/** Opens a copy of the position in the board editor. The game waits behind it, unchanged. */
export function editBoard(state: State): void {
  if (state.settings.readonly) return;
  const rows = (): string[] =>
    Array.from({ length: sizeOf(state) }, (_, row) => state.game.row(row) ?? "");
  showSetup(state, setupOf(state) ?? set_up(rows()));
}

export function backToGame(state: State): void {
  const boardSize = sizeOf(state);
  showSetup(state, undefined);
  // New Game must have the size of the game, and no longer that of a pasted board.
  if (sizeOf(state) !== boardSize) state.chosenSize = sizeOf(state);
  dropNoOpUndo(state);
}

/** Replaces the game with `moves`, which reach the board being edited. */
export function loadBoardAsGame(state: State, moves: readonly Move[]): void {
  const origin = { reconstructed: setupOf(state) };
  withUndo(state, "board", () =>
    showPosition(state, { game: gameOf(sizeOf(state), moves), origin }),
  );
}

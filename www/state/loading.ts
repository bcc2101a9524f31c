// Actions that start from something else: a size, an example, a board or a text.

import {
  attempt,
  type EngineError,
  example_game,
  Game,
  type Kind,
  type Move,
  type Paste,
  read_paste,
  type Setup,
  set_up,
} from "../engine.js";
import { DEFAULT_SIZE, EXAMPLES, type Example, MAX_SIZE } from "./choices.js";
import { firstMove, nextLine } from "./cursor.js";
import { gameFrom } from "./record.js";
import { showGame, showSetup, undoably } from "./replace.js";
import { type Origin, type State, sizeOf } from "./state.js";

export function newGame(state: State): void {
  undoably(state, "new-game", () => showGame(state, new Game(sizeOf(state))));
}

export function resize(state: State, n: number): void {
  undoably(state, "size", () => showGame(state, new Game(n)));
}

export function loadExample(state: State, example: Example): void {
  const record = { n: DEFAULT_SIZE, moves: EXAMPLES[example] };
  undoably(state, "example", () => showGame(state, gameFrom(record)));
}

/** Loads a game that the engine has found. */
export function loadMoves(state: State, n: number, moves: readonly Move[]): void {
  undoably(state, "example", () => showGame(state, gameOf(n, moves)));
}

function gameOf(n: number, moves: readonly Move[]): Game {
  const game = new Game(n);
  for (const { row, col, player } of moves) game.make_move(row, col, player);
  return game;
}

/** Whether Next line has nothing to step through, and may start an example. */
export function offersExample({ game, mode, settings }: State): boolean {
  return game.summary().length === 0 && mode.kind === "resting" && !settings.readonly;
}

/** Next line. On an empty game it first loads an example of the same size. */
export function stepOn(state: State): void {
  if (offersExample(state)) {
    showGame(state, example_game(sizeOf(state)));
    firstMove(state);
  }
  nextLine(state);
}

/** Shows `moves`, which are one order that reaches `setup`. */
export function reconstruct(
  state: State,
  setup: Setup,
  moves: readonly Move[],
  origin?: Origin,
): void {
  showGame(state, gameOf(setup.rows.length, moves), { ...origin, reconstructed: setup });
}

/** Reads text whose coordinates count from `countFrom`, and whose size is `n` unless it says. */
export function read(text: string, n: number, kind?: Kind, countFrom = 0): Paste | EngineError {
  return attempt(() => read_paste(text, kind, n, MAX_SIZE, countFrom));
}

/** A game is shown at its first wrong answer. A board becomes a game, unless it is impossible. */
export function showPaste(state: State, { n, board, game }: Paste, origin?: Origin): void {
  if (board) {
    const setup = set_up(board);
    if (setup.xFirst.verdict === "impossible") showSetup(state, setup, origin);
    else reconstruct(state, setup, setup.xFirst.moves, origin);
  } else if (game) {
    showGame(state, gameFrom({ n, moves: game.moves, ply: game.wrongOutput?.ply }), origin);
  }
}

/** Shows that a long text is about to be read. Whatever changes the game first calls that off. */
export function awaitDraft(state: State): void {
  if (!state.settings.readonly) state.origin = { ...state.origin, pasted: { kind: "waiting" } };
}

/** Reads the text box. A refusal leaves the game as it is. */
export function readDraft(state: State, kind?: Kind, countFrom?: number): void {
  const { draft, readonly } = state.settings;
  if (readonly) return;
  const paste = read(draft, sizeOf(state), kind, countFrom);
  if (paste instanceof Error) {
    const kinds: Kind[] = paste.code === "ambiguous" ? ["moves", "board"] : [];
    const readings = kinds
      .map((each) => read(draft, sizeOf(state), each))
      .filter((reading): reading is Paste => !(reading instanceof Error));
    state.origin = { ...state.origin, pasted: { kind: "refused", error: paste, readings } };
  } else {
    undoably(state, "paste", () => showPaste(state, paste, { pasted: { kind: "read", paste } }));
  }
}

export function readAwaitedDraft(state: State, kind?: Kind, countFrom?: number): void {
  if (state.origin.pasted?.kind === "waiting") readDraft(state, kind, countFrom);
}

// Actions that load another game: an empty one, an example, or one worked out from a board.

import { example_game, failing_game, Game, type Mistake, near_misses } from "../../engine/wasm.js";
import { EXAMPLES, type Example, MAX_SIZE } from "./choices.js";
import { firstMove, nextLine, seek, togglePlay } from "./cursor.js";
import { practiceGame, randomSeed } from "./predicting.js";
import { restore, showOurs } from "./replace.js";
import { choose } from "./settings.js";
import { isPredicting, type Replacement, type State, sizeOf } from "./state.js";
import { withUndo } from "./undo.js";

/** `make` is not called in a read-only figure, so no game is left to free. */
function load(state: State, by: Replacement, make: () => Game): void {
  withUndo(state, by, () => showOurs(state, make()));
}

function emptyGame({ settings }: State, n: number): Game {
  return isPredicting(settings) ? practiceGame(n, randomSeed()) : new Game(n);
}

/** An example has a size of its own, so a new game goes back to the one that was chosen. */
export function newGame(state: State): void {
  load(state, "new-game", () => emptyGame(state, state.chosenSize));
}

export function resize(state: State, n: number): void {
  load(state, "size", () => emptyGame(state, n));
  state.chosenSize = sizeOf(state);
}

export function loadExample(state: State, example: Example): void {
  load(state, "example", () =>
    example === "leetcode" ? example_game(3) : Game.from_notation(3, EXAMPLES[example]),
  );
}

/** Shows an example, even in a read-only figure, because a script or a mistake's card asks. */
function show(state: State, game: Game): void {
  if (state.settings.readonly) showOurs(state, game);
  else withUndo(state, "example", () => showOurs(state, game));
}

/** Loads a game that ends with X one mark short of a row and a column, by default in the centre. */
export function loadNearMisses(state: State, n: number, row = n >> 1, col = n >> 1): void {
  if (n > MAX_SIZE) throw new RangeError(`n must be at most ${MAX_SIZE}`);
  show(state, near_misses(n, row, col));
}

/** Loads an example of the present size. If a mistake is chosen, loads the game that exposes it. */
export function showExample(state: State): void {
  const { mistake } = state.settings;
  show(state, mistake ? failing_game(mistake) : example_game(sizeOf(state)));
  if (mistake) seek(state, state.game.run_mistake(mistake).partsAt ?? 0);
}

export function chooseMistake(state: State, mistake: Mistake): void {
  choose(state, { mistake });
  showMistake(state);
}

/** A read-only figure shows the author's mistake on the author's game, and any other on ours. */
function showMistake(state: State): void {
  const { settings, authored, authoredMistake } = state;
  const isAuthors = settings.mistake === authoredMistake && authored.record.length > 0;
  if (settings.readonly && isAuthors) restore(state, authored);
  else showExample(state);
}

/** Plays the mistake's game from its start. */
export function playMistake(state: State): void {
  showMistake(state);
  firstMove(state);
  togglePlay(state);
}

/** Whether Next line would load an example, because there is no move to step through. */
export function offersExample({ game, mode, settings }: State): boolean {
  return game.summary().length === 0 && mode.kind === "resting" && !settings.readonly;
}

/** What the Next line button does. On an empty board it first loads an example of that size. */
export function nextLineOrExample(state: State): void {
  if (offersExample(state)) {
    showOurs(state, example_game(sizeOf(state)));
    firstMove(state);
  }
  nextLine(state);
}

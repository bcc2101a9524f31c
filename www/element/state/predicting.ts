// Actions of the `predict` panel. A round is the moves ahead of the cursor, asked one by one.

import { hasLine, isSameLine, type Line, nameOf } from "../../engine/line.js";
import { type Game, mark_prediction, practice_game, type Winner } from "../../engine/wasm.js";
import { firstMove, nextMove, seek } from "./cursor.js";
import { showOurs } from "./replace.js";
import { isPredicting, NO_GUESS, NO_SCORE, type State, sizeOf } from "./state.js";
import { playOn, withUndo } from "./undo.js";

/** How many moves, at the end of a generated game, the reader is asked to predict. */
const QUESTIONS = 4;

/** The first round is always the same game, so that the same attributes give the same figure. */
export const FIRST_SEED = 348;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** A generated game, with its cursor before the first move to predict. */
export function practiceGame(n: number, seed: number): Game {
  const game = practice_game(n, seed);
  game.seek(Math.max(0, game.summary().length - QUESTIONS));
  return game;
}

/** Sets up the first question: at `ply` if it was given, else at move 1, or in a generated game. */
export function beginRound(state: State, hasPly: boolean): void {
  const { n, ply, length } = state.game.summary();
  if (!isPredicting(state.settings) || state.mode.kind === "editing") return;
  if (length === 0) showOurs(state, practiceGame(n, FIRST_SEED));
  else if (ply === length && !hasPly) firstMove(state);
}

export function togglePick(state: State, line: Line): void {
  const { picked } = state.guess;
  const others = picked.filter((each) => !isSameLine(each, line));
  state.guess = { picked: hasLine(picked, line) ? others : [...picked, line] };
}

/** Plays the move that was asked about, and marks the reader's picked sums and return value. */
export function answer(state: State, returns: Winner): void {
  const { guess, score } = state;
  nextMove(state);
  const marking = mark_prediction(state.game, guess.picked.map(nameOf).join(" "), returns);
  state.guess = { ...guess, marking };
  playOn(state);
  state.score = { right: score.right + Number(marking.isRight), asked: score.asked + 1 };
}

/** Asks the next question, or starts another round. A read-only figure repeats its own game. */
export function askNext(state: State): void {
  const { ply, length } = state.game.summary();
  state.guess = NO_GUESS;
  if (ply < length) return;
  state.score = NO_SCORE;
  if (state.settings.readonly) seek(state, state.roundStart < length ? state.roundStart : 0);
  else withUndo(state, "example", () => showOurs(state, practiceGame(sizeOf(state), randomSeed())));
}

// Actions that go through the game, by move or by line, without changing its moves.

import { type Step, type StepWindow, step_window } from "../../engine/wasm.js";
import { ownSteps, type PlacedStep } from "./own-steps.js";
import { NO_GUESS, RESTING, type State } from "./state.js";

/** Shows the board after `ply` moves, clamped to the game. In the board editor it does nothing. */
export function seek(state: State, ply: number): void {
  if (state.mode.kind === "editing") return;
  state.game.seek(Math.max(0, Math.min(ply, state.game.summary().length)));
  state.mode = RESTING;
  state.guess = NO_GUESS;
  state.isPlaying = false;
  state.problems.delete("ply");
  state.problems.delete("step");
}

export function firstMove(state: State): void {
  seek(state, 0);
}

export function previousMove(state: State): void {
  seek(state, state.game.summary().ply - 1);
}

/** Finishes the move that is being stepped through, or else plays the next one. */
export function nextMove(state: State): void {
  seek(state, state.game.summary().ply + (state.mode.kind === "stepping" ? 0 : 1));
}

export function lastMove(state: State): void {
  seek(state, Infinity);
}

export function finishMove(state: State): void {
  if (state.mode.kind === "stepping") nextMove(state);
}

/**
 * Goes to a step of the latest move. A negative `index` counts from the move's end. A step that has
 * no line in the author's listing is passed over, in the direction `way`.
 */
export function goToStep(state: State, index: number, way: 1 | -1 = 1): void {
  const { game, mode, settings } = state;
  const { ply } = game.summary();
  if (mode.kind === "editing" || ply === 0) return;
  const own = ownSteps(state);
  const ours = step_window(game, settings.strategy, index);
  const around = own ? reordered(ours, own) : ours;
  seek(state, ply);
  if (around.after.length === 0) return;
  if (!own || own[around.index]?.line) state.mode = { kind: "stepping", ...around };
  else if (around.index + way >= 0) goToStep(state, around.index + way, way);
  else previousMove(state);
}

/** The window at the same index as `ours`, with the steps in the order of the author's listing. */
function reordered(ours: StepWindow, placed: PlacedStep[]): StepWindow {
  const steps = placed.map(({ step }) => step);
  const [step, ...after] = steps.slice(ours.index) as [Step, ...Step[]];
  return { ...ours, step, before: steps.slice(0, ours.index), after };
}

export function nextLine(state: State): void {
  const { ply, length } = state.game.summary();
  if (state.mode.kind === "stepping") goToStep(state, state.mode.index + 1);
  else if (ply < length) {
    seek(state, ply + 1);
    goToStep(state, 0);
  }
}

export function previousLine(state: State): void {
  const { mode } = state;
  // After a move the return is on show. That is step -1, so the line before it is step -2.
  if (mode.kind !== "stepping") goToStep(state, -2, -1);
  else if (mode.index > 0) goToStep(state, mode.index - 1, -1);
  else previousMove(state);
}

/** Starts or pauses Play. At the end of the game, Play starts again from the first move. */
export function togglePlay(state: State): void {
  const { ply, length } = state.game.summary();
  const starts = !state.isPlaying && length > 0 && state.mode.kind !== "editing";
  if (starts && ply === length && state.mode.kind === "resting") firstMove(state);
  state.isPlaying = starts;
}

/** Advances Play once. Play stops at the end, or where the chosen mistake first goes wrong. */
export function autoplayTick(state: State): void {
  const { game, settings } = state;
  if (settings.panels.includes("code")) nextLine(state);
  else nextMove(state);
  const { ply, length } = game.summary();
  const goesWrong = settings.mistake && game.run_mistake(settings.mistake).partsAt === ply;
  state.isPlaying = state.mode.kind === "stepping" || (ply < length && !goesWrong);
}

/** Follows the slider. A fraction is inside a move: 2.5 is half way through the third. */
export function slideTo(state: State, place: number): void {
  const ply = Math.ceil(place);
  if (ply !== state.game.summary().ply || ply === place) seek(state, ply);
  if (ply === place) return;
  goToStep(state, 0);
  if (state.mode.kind === "stepping")
    goToStep(state, Math.floor((place - ply + 1) * state.mode.length));
}

// Actions that change how the game is looked at.

import type { Strategy } from "../engine.js";
import { type Panel, SPEEDS } from "./choices.js";
import { finishMove, goToStep } from "./cursor.js";
import type { Area, Attention, Settings, State } from "./state.js";

export function choose(state: State, chosen: Partial<Omit<Settings, "panels" | "strategy">>): void {
  state.settings = { ...state.settings, ...chosen };
}

export function showPanels(state: State, panels: readonly Panel[]): void {
  state.settings = { ...state.settings, panels };
  // Without the code, nothing would explain counts that are half made.
  if (!panels.includes("code")) finishMove(state);
  if (!panels.includes("timeline")) state.isPlaying = false;
}

/** A move in hand starts again, because its steps are another strategy's. */
export function chooseStrategy(state: State, strategy: Strategy): void {
  if (strategy === state.settings.strategy) return;
  state.settings = { ...state.settings, strategy };
  if (state.mode.kind !== "stepping") return;
  finishMove(state);
  goToStep(state, 0);
}

export function changeSpeed(state: State, by: number): void {
  const { speed } = state.settings;
  choose(state, { speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
}

export function attend(state: State, attention: Partial<Attention>): void {
  state.attention = { ...state.attention, ...attention };
}

export function scrollTo(state: State, viewport: Area): void {
  state.viewport = viewport;
}

// Actions that change how the game is looked at.

import type { ListingLine } from "built:listings";
import type { Line } from "../../engine/line.js";
import type { Cell, Strategy } from "../../engine/wasm.js";
import { type Panel, SPEEDS } from "./choices.js";
import { finishMove, goToStep } from "./cursor.js";
import { isKnownTag, readListing, TAGS } from "./listing.js";
import { ambiguousTags } from "./own-steps.js";
import type { Cause, Problem } from "./problems.js";
import type { Area, Hover, Settings, State } from "./state.js";
import { returnToPaste } from "./undo.js";

export function choose(state: State, chosen: Partial<Omit<Settings, "panels" | "strategy">>): void {
  state.settings = { ...state.settings, ...chosen };
}

export function showPanels(state: State, panels: readonly Panel[]): void {
  const loses = (panel: Panel): boolean =>
    state.settings.panels.includes(panel) && !panels.includes(panel);
  // Inside a move only some sums have changed, which looks wrong without the code beside it.
  if (loses("code")) finishMove(state);
  if (loses("timeline") || loses("code")) state.isPlaying = false;
  if (panels.includes("input") && !state.settings.panels.includes("input")) returnToPaste(state);
  state.settings = { ...state.settings, panels };
}

/** A move that is being stepped through starts again, because each strategy has its own steps. */
export function chooseStrategy(state: State, strategy: Strategy): void {
  if (strategy === state.settings.strategy) return;
  state.settings = { ...state.settings, strategy };
  if (state.mode.kind !== "stepping") return;
  finishMove(state);
  goToStep(state, 0);
}

/** Shows the author's listing in place of ours, or with no `text`, ours again. */
export function useListing(state: State, text: string | undefined): void {
  const listing = text?.trim() ? readListing(text) : undefined;
  choose(state, { listing });
  if (state.mode.kind === "stepping") goToStep(state, state.mode.index);

  const problem = listing && problemOf(listing);
  if (problem) state.problems.set("data-listing", problem);
  else state.problems.delete("data-listing");
}

function problemOf(listing: ListingLine[]): Problem | undefined {
  const written = (tags: string[]): string[] => [...new Set(tags)].map((tag) => `@${tag}`);
  const about = (tags: string[], cause: Cause): Problem | undefined =>
    tags.length > 0
      ? { attribute: "data-listing", value: written(tags).join(", "), cause }
      : undefined;
  const unknown = listing.flatMap(({ tags }) => tags).filter((tag) => !isKnownTag(tag));
  return (
    about(unknown, { code: "not-a-choice", choices: written(TAGS) }) ??
    about(ambiguousTags(listing), { code: "repeated-tag" })
  );
}

export function changeSpeed(state: State, by: number): void {
  const { speed } = state.settings;
  choose(state, { speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
}

export function hover(state: State, over: Hover): void {
  state.hover = { ...state.hover, ...over };
}

export function focusCell(state: State, cell: Cell): void {
  state.tabStop = cell;
  hover(state, { cell });
}

/** Chooses the line that the `why` panel explains. Without that panel, it does nothing. */
export function selectLine(state: State, line: Line): void {
  if (state.settings.panels.includes("why")) choose(state, { line });
}

export function scrollTo(state: State, viewport: Area): void {
  state.viewport = viewport;
}

import type { Move } from "../engine.js";
import type { Example } from "../state/choices.js";
import { call, number } from "./words.js";

export const timeline = {
  first: "First move",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  next: "Next move",
  last: "Last move",
  speed: "Speed",
  times: (speed: number): string => `${speed}×`,
  slider: "Position",
  calls: "Calls",
  noCalls: "Each move appears here as a call.",
  examples: "Examples:",
  keys: "Keys: *F* first, *J* previous, *K* play, *L* next, *E* end, *-* *+* speed",
  place: (ply: number, total: number): string => `Move ${number(ply)} of ${number(total)}`,
};
export const examples: Record<Example, string> = {
  leetcode: "LeetCode's",
  draw: "A draw",
  twoLines: "Two lines at once",
  secondFirst: "Player 2 first",
};

export const returned = (made: Move & { winner?: number }): string =>
  `${call(made)} → ${made.winner ?? "…"}`;

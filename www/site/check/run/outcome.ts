// What a run of the learner's code comes to.

import type { Report, Transcript } from "../../../engine/wasm.js";
import type { Recording } from "../languages/recording.js";
import type { Problem } from "../languages/support.js";
import type { Growth } from "./growth.js";

/**
 * A game to go through call by call. Its replies come from the untouched code, and it has a
 * recording only if the recorded copy gave the same replies.
 */
export type Playback = Transcript & { recording?: Recording };

export interface Reported {
  kind: "reported";
  report: Report;
  /** The failing game. */
  playback?: Playback;
  /** Whether that game went the same way when it was played by itself, if it was. */
  isSameAlone?: boolean;
  /** How the cost of a move grows. Only a pass of the task `winner` has this. */
  growth?: Growth | "counting";
  /** Why a test file did not play every game. */
  cutShort?: string;
}

export type Outcome =
  | { kind: "idle" }
  /** `share` is the progress from 0 to 1, if that is known. */
  | { kind: "busy"; doing: string; share?: number }
  | Reported
  | { kind: "playing"; playback: Playback }
  | { kind: "not-loaded"; error: Problem }
  /** There is no `playback` if the code never finished loading. */
  | { kind: "timed-out" | "crashed"; playback?: Playback; cause: string }
  /** A message that says nothing about the code, such as "You stopped the check". */
  | { kind: "notice"; message: string };

export const VERDICTS = ["passed", "failed", "error", "timed-out"] as const;
export type Verdict = (typeof VERDICTS)[number];

export function verdictOf(outcome: Outcome): Verdict | undefined {
  if (outcome.kind === "reported") return outcome.report.passed ? "passed" : "failed";
  if (outcome.kind === "crashed") return outcome.playback ? "failed" : "error";
  if (outcome.kind === "not-loaded") return "error";
  return outcome.kind === "timed-out" ? "timed-out" : undefined;
}

export function playbackOf(outcome: Outcome): Playback | undefined {
  return "playback" in outcome ? outcome.playback : undefined;
}

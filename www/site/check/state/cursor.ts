// A place in a playback. Moving it needs no new run, because the whole game is recorded.

import type { Print, Step } from "../languages/recording.js";
import type { Playback } from "../run/outcome.js";

/** Call 0 is the constructor. */
export interface Cursor {
  call: number;
  step: number;
}

export const START: Cursor = { call: 0, step: 0 };

/** What the editor shows of the step at a cursor. */
export interface Marks {
  line: number | undefined;
  /** The lines that this call did not run. */
  faded: number[];
  /** What this call has printed so far. */
  prints: Print[];
}

const stepsOf = ({ recording }: Playback, call: number): Step[] =>
  recording?.calls[call]?.steps ?? [];

/** The end of a call, which by default is the last one. */
export function endOf(playback: Playback, call: number = playback.exchanges.length - 1): Cursor {
  return { call, step: Math.max(0, stepsOf(playback, call).length - 1) };
}

export function stepAt(playback: Playback, { call, step }: Cursor): Step | undefined {
  return stepsOf(playback, call)[step];
}

export function previous(playback: Playback, { call, step }: Cursor): Cursor | undefined {
  if (step > 0) return { call, step: step - 1 };
  return call > 0 ? endOf(playback, call - 1) : undefined;
}

export function next(playback: Playback, { call, step }: Cursor): Cursor | undefined {
  if (step < endOf(playback, call).step) return { call, step: step + 1 };
  return call < playback.exchanges.length - 1 ? { call: call + 1, step: 0 } : undefined;
}

export function marksAt({ recording }: Playback, cursor: Cursor): Marks | undefined {
  const call = recording?.calls[cursor.call];
  if (!recording || !call) return undefined;
  const ran = new Set(call.steps.map(({ line }) => line));
  return {
    line: call.steps[cursor.step]?.line,
    // Any line may have run in the part of a call that was cut.
    faded: call.isCut ? [] : recording.lines.filter((line) => !ran.has(line)),
    prints: call.steps.slice(0, cursor.step + 1).flatMap(({ prints }) => prints),
  };
}

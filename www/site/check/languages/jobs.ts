// The jobs that a language does in its Worker, and the messages that carry them.

import type { Calls, Raised, Reply } from "../../../engine/wasm.js";
import type { Recording } from "./recording.js";

export interface Source {
  /** The code to run. JavaScript has had its types and exports taken out, with its lines kept. */
  code: string;
  className: string;
  methodName: string;
  /** A script that JavaScript runs first, in the global scope, such as lodash. */
  libraries?: string;
}

/** What one line of the learner's code cost in one move. */
export interface LineCost {
  line: number;
  /** The steps that it is certain to have taken. */
  steps: number;
  /** The further steps that it may have taken. */
  doubt: number;
  /** Whether it called something whose cost is not known, so that `doubt` is only a guess. */
  isUnknown: boolean;
}

/** Each job, and what it gives when it is done. */
export interface Jobs {
  /** Gets the language ready. */
  start(): Promise<void>;
  /** Loads the code, untouched, for `play`. Returns whether it has the class, or what it raised. */
  load(source: Source): boolean | Raised;
  /** Sends null before each script, and then each reply as it comes. */
  play(scripts: Calls[]): void;
  /** Records some calls on a fresh copy of the code. `limits` has the most steps to keep of each. */
  record(source: Source, script: Calls, limits: number[]): Recording;
  /**
   * Plays a game that its last move wins, on a fresh copy of the code, and returns the costs of its
   * last `counted` moves. Returns none if an answer was wrong or a move took over `limit` steps.
   */
  count(source: Source, game: Calls, counted: number, limit: number): LineCost[][];
}

type Request = { [Job in keyof Jobs]: [Job, ...Parameters<Jobs[Job]>] }[keyof Jobs];

/**
 * Each reply is sent at once, so that the page knows which call hangs. Outside `play`, null is a
 * sign of life. A number is the share of the language that has been downloaded.
 */
export type News = Reply | null | number;
export type Message = News | { done: unknown } | { broke: string };
export type Send = (message: Message) => void;

/** Makes this Worker answer the page's requests by calling `jobs`. */
export function serve(jobs: Jobs): void {
  addEventListener("message", async ({ data: [job, ...args] }: MessageEvent<Request>) => {
    try {
      send({ done: await (jobs[job] as (...args: unknown[]) => unknown)(...args) });
    } catch (error) {
      // Only the last line of a Python traceback is about the learner's code.
      send({ broke: String(error).trim().split("\n").at(-1) ?? "" });
    }
  });
}

export const send: Send = (message) => postMessage(message);

// Plays a script with a JavaScript solution, and writes down what comes back.

import type { Call, Calls, Raised, Reply } from "./wasm.js";

export interface Solution {
  move(row: number, col: number, player: 1 | 2): unknown;
}

/** Returns a new solution for an n×n board. */
export type Create = (n: number) => Solution;

/** A returned value or an error message is cut to this many characters. */
const LONGEST = 200;
/** A larger integer is not written out, because finding its digits can take minutes. */
const HUGE = 10n ** BigInt(LONGEST);

/** `toRaised` may add the learner's line to an exception. */
export function play(
  create: Create,
  { n, calls, refusals }: Calls,
  onReply?: (reply: Reply) => void,
  toRaised: (error: unknown) => Raised = describe,
): Reply[] {
  const replies: Reply[] = [];
  let solution: object = {};
  for (const [index, call] of calls.entries()) {
    let reply: Reply = "";
    try {
      if (call === "new") solution = create(n);
      else reply = show(make(solution, call));
    } catch (error) {
      reply = toRaised(error);
    }
    replies.push(reply);
    onReply?.(reply);
    if (typeof reply !== "string" && !refusals.includes(index)) break;
  }
  return replies;
}

/** Makes one call of an object whose move method has the name `move`. */
export function make(solution: object, call: Exclude<Call, "new">, move = "move"): unknown {
  const name = call === "undo" ? "undo" : move;
  const method: unknown = (solution as Record<string, unknown>)[name];
  // The browser's own error, "method is not a function", would name a variable of ours.
  if (typeof method !== "function")
    throw new TypeError(`The object that the constructor gave has no method named ${name}.`);
  return Reflect.apply(method, solution, call === "undo" ? [] : [call.row, call.col, call.player]);
}

export function describe(error: unknown): Raised {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : show(error);
  return { message: text.slice(0, LONGEST) };
}

/** Writes a returned value so that a lookalike is no right answer: 1 is `1`, but "1" is `"1"`. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST));
  if (typeof value === "bigint")
    return -HUGE < value && value < HUGE ? `${value}n` : "a huge BigInt";
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

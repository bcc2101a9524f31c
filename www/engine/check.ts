// Checks a solution in this thread. Rust hands out the games, and says what the replies mean.

import { type Create, play } from "./replies.js";
import { Check, type Failure as Found, type Report as Made, start, type Winner } from "./wasm.js";

/**
 * A game that the solution fails, cut off at the first move that it gets wrong. In this task, what
 * is expected of a move is always a winner or 0.
 */
export type Failure = Omit<Found, "expected"> & { expected: Winner };

/** The result of checking a solution. */
export type Report = Omit<Made, "failure"> & { failure: Failure | undefined };

/**
 * Tests a solution on a few thousand games. `create(n)` returns a new object with
 * `move(row, col, player)`. An exception from either is a wrong answer.
 */
export function check(create: Create): Report {
  if (typeof create !== "function") {
    const message = `create must be a function, not this ${typeof create}.`;
    throw Object.assign(new Error(message), { code: "bad-argument" });
  }
  start();
  const check = new Check("winner");
  try {
    for (let next = check.next_scripts(); next.length > 0; next = check.next_scripts())
      check.record(next.map((calls) => play(create, calls)));
    return check.report() as Report;
  } finally {
    check.free();
  }
}

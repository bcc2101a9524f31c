// Turns a learner's text into a class.

import { type Create, describe, type Solution } from "../../../../engine/replies.js";
import type { Raised } from "../../../../engine/wasm.js";
import type { Source } from "../jobs.js";

export type Class = new (n: number) => Record<string, (...args: number[]) => unknown>;

const FILE = "solution348.js";

// biome-ignore lint/security/noGlobalEval: running the learner's own code is this Worker's job
const run = globalThis.eval;

/** lodash's `_`. It is loaded when a solution first mentions it. */
export function lodashOf({ libraries }: Source): unknown {
  if (libraries && !("_" in globalThis)) run(libraries);
  return Reflect.get(globalThis, "_");
}

/** Runs `script` with some extra `globals`, and returns its class if it has one of that name. */
export function define(
  script: string,
  source: Source,
  globals: Record<string, unknown> = {},
): Class | undefined {
  const exports = {};
  const _ = globals._ ?? lodashOf(source);
  const require = (name: string): unknown => {
    if (name === "lodash") return _;
    throw new Error(`The only module here is lodash, so "${name}" cannot be imported.`);
  };
  const given = {
    console: consoleWith(() => {}),
    module: { exports },
    exports,
    require,
    _,
    ...globals,
  };
  // The script starts on the first line, so that its lines keep their numbers.
  const wrapped = `(function (${Object.keys(given)}) { return function () {${script}
    ;try { return ${source.className}; } catch {} }; })
//# sourceURL=${FILE}`;
  const found = run(wrapped)(...Object.values(given))();
  return typeof found === "function" ? found : undefined;
}

/** Makes objects of `Class` that have a `move`, whatever the class calls that method. */
export function creator(Class: Class, methodName: string): Create {
  return (n) => {
    const game = new Class(n);
    const bound = (method: unknown): unknown => typeof method === "function" && method.bind(game);
    return { move: bound(game[methodName]), undo: bound(game.undo) } as Solution;
  };
}

/** A console whose every method is `print`. */
export function consoleWith(print: (...values: unknown[]) => void): object {
  return new Proxy({}, { get: () => print });
}

/** Describes an exception, with the deepest line of the solution in its stack trace. */
export function toRaised(error: unknown): Raised {
  const place = error instanceof Error ? error.stack?.split(`${FILE}:`)[1] : undefined;
  return { ...describe(error), line: place ? Number.parseInt(place, 10) : undefined };
}

import deflated from "built:wasm";
import { inflateSync } from "fflate/browser";
import { Game, initSync } from "./generated/tictactoe_viz.js";

export * from "./generated/tictactoe_viz.js";

let isStarted = false;

/** Starts the WebAssembly, once. It throws where a Content Security Policy forbids that. */
export function start(): void {
  if (isStarted) return;
  initSync({ module: inflateSync(deflated) });
  refuseFreedGames();
  isStarted = true;
}

/**
 * Rust would throw for a freed game by itself, but an exception that passes through Rust leaks its
 * stack, and a few hundred of them break the engine. So the call must not get that far.
 */
function refuseFreedGames(): void {
  const methods = Game.prototype as unknown as Record<PropertyKey, (...args: unknown[]) => unknown>;
  const free = methods.free;
  for (const name of Reflect.ownKeys(methods)) {
    const method = methods[name];
    if (!method || name === "constructor") continue;
    // wasm-bindgen sets the pointer to 0 when it frees an object.
    methods[name] = function (this: { __wbg_ptr?: number }, ...args: unknown[]): unknown {
      if (this.__wbg_ptr) return method.apply(this, args);
      if (method === free) return undefined;
      throw Object.assign(new Error("This game has been freed."), { code: "freed" });
    };
  }
}

/** What a refused call throws. */
export interface EngineError extends Error {
  code:
    | "bad-argument"
    | "off-board"
    | "occupied"
    | "game-over"
    | "no-move"
    | "freed"
    | "unreadable"
    | "ambiguous"
    | "too-large";
  /** Where `parse` stopped, counted from 1. */
  line?: number;
  column?: number;
}

/** Runs `call`, and returns the engine's refusal instead of throwing it. */
export function attempt<T>(call: () => T): T | EngineError {
  try {
    return call();
  } catch (error) {
    if (error instanceof Error && "code" in error) return error as EngineError;
    throw error;
  }
}

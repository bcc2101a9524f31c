// The package's `Game` and `judge`, started and ready to call.

import { Game, judge, start } from "./wasm.js";

start();
refuseFreedGames();

export { Game, judge };

/**
 * Makes every method of a freed `Game` throw before it calls Rust. Rust would throw too, but an
 * exception that passes through Rust leaks its stack, and a few hundred of them break the engine.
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

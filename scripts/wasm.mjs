// The crate to WebAssembly, with its JavaScript glue and declarations, in www/generated.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { run } from "./shell.mjs";
import { TARGET } from "./toolchain.mjs";

const GENERATED = "www/generated";
export const MODULE = `${GENERATED}/tictactoe_viz_bg.wasm`;
/** Apart from wasm-pack's output, whose other flags would have each rebuild the other's. */
const BUILD = "target/bundle";

export function compileEngine() {
  // Panic messages name source files, and should not name the builder's folders.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=~` };
  const release = ["--release", "--locked", `--target=${TARGET}`, `--target-dir=${BUILD}`];
  // Cargo skips link-time optimisation when it also builds an rlib.
  run(
    "cargo",
    ["rustc", "--lib", "--crate-type=cdylib", "--features=small-allocator", ...release],
    { env },
  );

  const compiled = `${BUILD}/${TARGET}/release/tictactoe_viz.wasm`;
  run("cargo", ["run", "--locked", "--package=bindgen", "--", compiled, GENERATED]);
  run("wasm-opt", ["-Oz", MODULE, "--output", MODULE]);
}

/**
 * The declarations that users get. They leave out the raw exports, which are typed with `any`,
 * and `Symbol.dispose`, which needs a `lib` that users may not have.
 * @returns {string}
 */
export function publicDeclarations() {
  const all = readFileSync(`${GENERATED}/tictactoe_viz.d.ts`, "utf8");
  const ours = all.slice(0, all.indexOf("export type InitInput"));
  return ours.replaceAll(/^.*\[Symbol\.dispose\].*\n/gm, "");
}

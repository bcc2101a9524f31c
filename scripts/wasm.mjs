// Compiles the crate to WebAssembly, with its glue and declarations, in www/engine/generated.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { deflateAsync } from "@gfx/zopfli";
import { linkedCrates } from "./crates.mjs";
import { output, runAlongside } from "./shell.mjs";
import { TARGET } from "./toolchain.mjs";

/**
 * Each script and each of the package's exports gets the smallest engine that has what it calls.
 * `whole` has the declarations for all of them.
 */
export const ENGINES = {
  whole: { folder: "www/engine/generated", features: "small-allocator,check,paste", flags: [] },
  paste: { folder: "www/engine/generated/paste", features: "small-allocator,paste", flags: [] },
  element: {
    folder: "www/engine/generated/element",
    features: "small-allocator,paste",
    flags: ["--cfg=element_only"],
  },
  light: { folder: "www/engine/generated/light", features: "small-allocator", flags: [] },
};
/** wasm-pack builds with other flags. In one folder, each build would invalidate the other. */
const BUILD = `${process.env.CARGO_TARGET_DIR ?? "target"}/bundle`;

/**
 * Compiling and optimising each use one core, so one engine is optimised while the next compiles.
 */
export async function compileEngines() {
  const inputs = hashOfInputs();
  // Cargo caches only one of the engines, so we skip the work ourselves if nothing changed.
  const stamp = `${ENGINES.whole.folder}/inputs.sha256`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  rmSync(stamp, { force: true });
  const bindgen = ["--locked", "--package=bindgen"];
  /** @type {Promise<unknown>} */
  let alongside = runAlongside("cargo", ["build", ...bindgen]);
  for (const { folder, features, flags } of Object.values(ENGINES)) {
    const [messages] = await Promise.all([compile(features, flags), alongside]);
    const compiled = `${BUILD}/${TARGET}/release/tictactoe_viz.wasm`;
    await runAlongside("cargo", ["run", ...bindgen, "--", compiled, folder]);
    writeFileSync(`${folder}/crates.json`, JSON.stringify(linkedCrates(messages)));
    alongside = shrink(`${folder}/tictactoe_viz_bg.wasm`);
  }
  await alongside;
  writeFileSync(stamp, inputs);
}

/**
 * Optimises a module, and writes the deflated copy that goes inside a script.
 * @param {string} module @returns {Promise<void>}
 */
async function shrink(module) {
  const passes = ["-Oz", "--converge", "--strip-target-features"];
  await runAlongside("wasm-opt", [...passes, module, "--output", module]);
  // Zopfli writes ordinary deflate, about 5% smaller than zlib's. More iterations gain little.
  writeFileSync(
    `${module}.deflated`,
    await deflateAsync(readFileSync(module), { numiterations: 3 }),
  );
}

/**
 * @param {string} features @param {string[]} flags For rustc.
 * @returns {Promise<string>} Cargo's messages, in JSON.
 */
function compile(features, flags) {
  // Panic messages name source files, and should not name the builder's folders.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=~` };
  const release = ["--release", "--locked", `--target=${TARGET}`, `--target-dir=${BUILD}`];
  // Cargo skips link-time optimisation when it also builds an rlib.
  const crate = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${features}`];
  const args = ["rustc", "--message-format=json-render-diagnostics", ...crate, ...release];
  return runAlongside("cargo", [...args, "--", ...flags], {
    env,
    stdio: ["inherit", "pipe", "inherit"],
  });
}

/** @returns {string} */
function hashOfInputs() {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => `src/${file}`);
  const tools = [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.mjs",
    "scripts/crates.mjs",
    "scripts/bindgen/src/main.rs",
  ];
  // wasm-opt is slow to start, so its version is read from its package.
  const wasmOpt = JSON.parse(readFileSync("node_modules/binaryen/package.json", "utf8")).version;
  const hash = createHash("sha256")
    .update(output("rustc", ["--version"]))
    .update(wasmOpt);
  for (const file of [...sources.sort(), ...tools]) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** The crates in any engine. @returns {import("./credits.mjs").Credit[]} */
export function engineCrates() {
  return Object.values(ENGINES).flatMap(({ folder }) =>
    JSON.parse(readFileSync(`${folder}/crates.json`, "utf8")),
  );
}

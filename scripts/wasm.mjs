// The crate to WebAssembly, with its JavaScript glue and declarations, in www/generated.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, run } from "./shell.mjs";
import { TARGET } from "./toolchain.mjs";

export const GENERATED = "www/generated";

/** Each trades a little speed for size. Above all, a struct is copied by one instruction. */
const LLVM = [
  "max-store-memcpy=1",
  "inline-threshold=15",
  "enable-pre=false",
  "disable-licm-promotion",
];

const WASM_OPT = [
  // Inlining a function into its only caller saves bytes that cost more once compressed.
  "--one-caller-inline-max-function-size=20",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--converge",
  "--strip-target-features",
  "--strip-producers",
];

/** @returns {Uint8Array} The optimised module. */
export function compileEngine() {
  // Cargo skips link-time optimisation when it also builds an rlib, as `wasm-pack build` has it do.
  const args = [
    "rustc",
    "--lib",
    "--crate-type=cdylib",
    "--release",
    "--locked",
    "--features=small-allocator",
    "--target",
    TARGET,
  ];
  const folder = join(
    JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory,
    "bundle",
  );
  run("cargo", [...args, "--target-dir", folder], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") },
  });
  run("wasm-bindgen", [
    "--target=web",
    "--omit-default-module-path",
    "--out-name=engine",
    "--out-dir",
    GENERATED,
    join(folder, TARGET, "release/tictactoe_viz.wasm"),
  ]);
  run("wasm-opt", [
    `${GENERATED}/engine_bg.wasm`,
    "--output",
    `${GENERATED}/engine.wasm`,
    ...WASM_OPT,
  ]);
  numberImports(`${GENERATED}/engine.wasm`, `${GENERATED}/engine.js`);
  narrowDeclarations(`${GENERATED}/engine.d.ts`);
  return readFileSync(`${GENERATED}/engine.wasm`);
}

/** @returns {string[]} */
function rustFlags() {
  // Panic messages name source files, and should not name the builder's folders.
  run("cargo", ["fetch", "--quiet", "--locked", "--target", TARGET]);
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(sources) ? readdirSync(sources) : [];
  // LLVM's options come and go, and one that it does not know is an error.
  const known = LLVM.map((option) => `-Cllvm-args=-${option}`).filter((flag) =>
    output("rustc", [flag, "--print", "cfg"]),
  );
  return [...registries.map((name) => `--remap-path-prefix=${join(sources, name)}=`), ...known];
}

/**
 * wasm-bindgen ends each import's name with a hash, which is sent twice and cannot be compressed.
 * A serial number of the same length can, and leaves the module's layout as it is.
 * @param {string[]} paths
 */
function numberImports(...paths) {
  /** @type {Map<string, string>} */
  const serials = new Map();
  for (const path of paths) {
    const content = readFileSync(path, "latin1").replaceAll(
      /(?<=__wbg_\w+_)[0-9a-f]{16}/g,
      (hash) => {
        const serial = serials.get(hash) ?? String(serials.size).padStart(hash.length, "0");
        serials.set(hash, serial);
        return serial;
      },
    );
    writeFileSync(path, content, "latin1");
  }
}

/**
 * The raw exports are typed with `any`, and `Symbol.dispose` needs a `lib` that users may not have.
 * @param {string} path
 */
function narrowDeclarations(path) {
  const declarations = readFileSync(path, "utf8");
  const ours = declarations
    .slice(0, declarations.indexOf("export type InitInput"))
    .replaceAll(/^.*\[Symbol\.dispose\].*\n/gm, "");
  writeFileSync(
    path,
    `${ours}export function initSync(options: { module: Uint8Array }): unknown;\n`,
  );
}

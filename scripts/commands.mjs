// What each npm script does. All of them build first, unless they are given `--no-build`.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { build } from "./build.mjs";
import { dev } from "./dev.mjs";
import { release } from "./release.mjs";
import { serve } from "./serve.mjs";
import { Failure, run, runStages, say } from "./shell.mjs";
import * as toolchain from "./toolchain.mjs";

const PORT = Number(process.env.PORT ?? 8348);

async function start() {
  const { address } = await serve("dist", PORT);
  say(`Open ${address} (Ctrl+C stops the server)`);
}

/** The build has already type-checked www/. */
function lint() {
  toolchain.ensureLinters();
  run("biome", ["ci", "--error-on-warnings"]);
  run("depcruise", ["www"]);
  run("tsc", []);
  run("cargo", ["fmt", "--all", "--check"]);
  const wasm = `--target=${toolchain.TARGET}`;
  for (const scope of [
    ["--all-targets", "--workspace"],
    ["--all-targets", "--all-features", wasm],
    ["--no-default-features", "--all-targets"],
    ["--no-default-features", wasm],
  ])
    run("cargo", ["clippy", "--locked", ...scope, "--", "-Dwarnings"]);
  const env = { ...process.env, RUSTDOCFLAGS: "-Dwarnings" };
  run("cargo", ["doc", "--locked", "--no-deps"], { env });
}

/** @param {string[]} folders @returns {import("./shell.mjs").Stage} */
function nodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(".test.js") ? `${folder}/${file}` : [])),
  );
  // By default Node leaves one core idle, which is half of a small machine.
  const options = `--test-reporter=spec --test-concurrency=${availableParallelism()}`;
  return { name: folders.join(", "), command: `node --test ${options} ${files.join(" ")}` };
}

/** Other stages would slow the browsers into timing out, so they run alone. @param {string} filter */
function browserTests(filter) {
  const command = `playwright test --project=chromium --project=firefox ${filter}`;
  return runStages({ name: "tests/browser", command });
}

const CARGO_TEST = { name: "cargo test", command: "cargo test --locked" };

function unit() {
  return runStages(CARGO_TEST, nodeTests("tests/unit"));
}

async function test() {
  toolchain.ensureTestTools();
  await runStages(CARGO_TEST, nodeTests("tests/unit", "tests/node"), {
    name: "wasm-pack test",
    command: "wasm-pack test --headless --chrome --firefox --test web",
    // wasm-pack builds with the dev profile first. An optimised test profile would build again.
    env: { ...toolchain.webDriverEnvironment(), CARGO_PROFILE_TEST_OPT_LEVEL: "0" },
  });
  await browserTests("--grep=@quick");
}

/** Every test in tests/ that `test` leaves out, but for the hosts. */
async function slow() {
  toolchain.ensureTestTools();
  await runStages(nodeTests("tests/slow"), {
    name: "wasm-pack build",
    command: "wasm-pack build --target web",
  });
  await browserTests("--grep-invert=@quick");
}

/** @param {string[]} names The hosts and installs to try, or none for all. */
function hosts(names) {
  toolchain.ensureChromium();
  if (names.length === 0 || names.includes("nginx")) toolchain.ensureNginx();
  if (names.length === 0 || names.includes("mdbook")) toolchain.ensureMdBook();
  if (names.length === 0 || names.includes("mkdocs")) toolchain.ensureMkDocs();
  run("playwright", ["test", "--project=hosts", `--grep=@${names.join("|@")}`]);
}

function webkit() {
  toolchain.ensureWebKit();
  run("xvfb-run", ["--auto-servernum", "node", "tests/webkit.mjs"]);
}

/** @param {string[]} args The path of a baseline page, if there is one. */
function bench(args) {
  toolchain.ensureChromium();
  run("node", ["benches/page.mjs", ...args]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const AFTER_BUILD = {
  start,
  dev: () => dev(PORT),
  lint,
  unit,
  test,
  slow,
  hosts,
  webkit,
  bench,
  release,
};

/** @param {string[]} commandLine */
export async function runCommand([name, ...args]) {
  try {
    toolchain.ensureRust();
    if (!args.includes("--no-build")) await build();
    await AFTER_BUILD[name]?.(args.filter((arg) => arg !== "--no-build"));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

// What each npm script does. All of them build first, unless they are given `--no-build`.

import { readdirSync } from "node:fs";
import { build } from "./build.mjs";
import { dev } from "./dev.mjs";
import { release } from "./release.mjs";
import { serve } from "./serve.mjs";
import { Failure, run, say } from "./shell.mjs";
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

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  run("node", ["--test", "--test-reporter=spec", ...files.map((file) => `${folder}/${file}`)]);
}

function unit() {
  say("Testing the crate");
  run("cargo", ["test", "--locked"]);

  say("Testing the element's state and wording");
  nodeTests("tests/unit");
}

function test() {
  toolchain.ensureTestTools();
  unit();

  say("Testing the JavaScript boundary in Chrome and Firefox");
  run("wasm-pack", ["test", "--headless", "--chrome", "--firefox", "--test", "web"], {
    env: toolchain.webDriverEnvironment(),
  });

  say("Testing the package, the listings, the test files and the manual");
  nodeTests("tests/node");

  say("Testing the pages and the element");
  run("wasm-pack", ["build", "--target", "web"]);
  run("playwright", ["test", "--project=chromium", "--project=firefox"]);
}

/** @param {string[]} names The hosts and installs to try, or none for all. */
function hosts(names) {
  toolchain.ensureChromium();
  if (names.length === 0 || names.includes("nginx")) toolchain.ensureNginx();
  if (names.length === 0 || names.includes("mdbook")) toolchain.ensureMdBook();
  if (names.length === 0 || names.includes("mkdocs")) toolchain.ensureMkDocs();
  run("playwright", ["test", "--project=hosts", "--workers=1", `--grep=@${names.join("|@")}`]);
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

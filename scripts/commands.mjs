// What each npm script does. All of them build first, unless they are given `--no-build`.

import { readdirSync } from "node:fs";
import { build } from "./build.mjs";
import { serve } from "./serve.mjs";
import { Failure, run, say } from "./shell.mjs";
import * as toolchain from "./toolchain.mjs";

async function start() {
  const { address } = await serve("dist", Number(process.env.PORT ?? 8348));
  say(`Open ${address} (Ctrl+C stops the server)`);
}

/** The build has already type-checked www/. */
function lint() {
  toolchain.ensureLinters();
  run("cargo", ["fmt", "--all", "--check"]);
  for (const scope of ["--workspace", `--target=${toolchain.TARGET}`])
    run("cargo", ["clippy", "--locked", "--all-targets", scope, "--", "-Dwarnings"]);
  run("biome", ["ci", "--error-on-warnings"]);
  run("tsc", []);
}

function test() {
  toolchain.ensureTestTools();

  say("Testing the crate");
  run("cargo", ["test", "--locked"]);

  say("Testing the JavaScript boundary in Chrome and Firefox");
  run("wasm-pack", ["test", "--headless", "--chrome", "--firefox", "--test", "web"]);

  say("Testing the package, the listings and the manual");
  const files = readdirSync("tests/node").filter((file) => file.endsWith(".test.js"));
  run("node", ["--test", "--test-reporter=spec", ...files.map((file) => `tests/node/${file}`)]);

  say("Testing the pages and the element");
  run("wasm-pack", ["build", "--target", "web"]);
  run("playwright", ["test", "--project=chromium", "--project=firefox"]);
}

/** @param {string[]} names The hosts and installs to try, or none for all. */
function hosts(names) {
  toolchain.ensureChromium();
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
const AFTER_BUILD = { start, lint, test, hosts, webkit, bench };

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

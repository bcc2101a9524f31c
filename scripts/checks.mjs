// What `npm test`, `npm run lint`, `npm run test:hosts` and `npm run bench` run.

import { readdirSync } from "node:fs";
import { build } from "./build.mjs";
import { run, say, which } from "./shell.mjs";
import * as toolchain from "./toolchain.mjs";

/** @param {string} program @param {string[]} args */
const npx = (program, ...args) => run("npm", ["exec", "--no", "--", program, ...args]);

export async function lint() {
  // Type-checking needs the declarations that the build generates.
  await build();
  toolchain.ensureLinters();
  run("cargo", ["fmt", "--check"]);
  for (const target of [[], ["--target", toolchain.TARGET]]) {
    run("cargo", [
      "clippy",
      "--locked",
      "--all-targets",
      "--all-features",
      ...target,
      "--",
      "-D",
      "warnings",
    ]);
  }
  npx("biome", "ci", "--error-on-warnings");
  npx("tsc", "--project", "www");
  npx("tsc");
}

export async function test() {
  await build();
  toolchain.ensureTestTools();
  if (process.env.CI) toolchain.ensureCompilers();

  say("Testing the crate");
  run("cargo", ["test", "--locked"]);

  say("Testing the JavaScript boundary in Chrome and Firefox");
  const drivers = [
    "--chrome",
    "--chromedriver",
    `${which("chromedriver")}`,
    "--firefox",
    "--geckodriver",
    `${which("geckodriver")}`,
  ];
  run("wasm-pack", ["test", "--mode", "no-install", "--headless", ...drivers, "--test", "web"]);

  say("Testing the package, the listings and the manual");
  const files = readdirSync("tests/node").filter((file) => file.endsWith(".test.js"));
  run("node", ["--test", "--test-reporter=spec", ...files.map((file) => `tests/node/${file}`)]);

  say("Testing the page and the element");
  npx("playwright", "test", "--project=browser");
}

/** @param {string[]} names The hosts and installs to try, or none for all. */
export async function testHosts(names) {
  await build();
  toolchain.ensureChromium();
  const wants = (/** @type {string} */ name) => names.length === 0 || names.includes(name);
  if (wants("mdbook")) toolchain.ensureRustProgram("mdbook");
  if (wants("mkdocs")) toolchain.ensureMkDocs();
  if (wants("installs")) toolchain.ensureRustProgram("wasm-pack");
  npx(
    "playwright",
    "test",
    "--project=hosts",
    "--workers=1",
    ...(names.length ? ["--grep", names.map((name) => `@${name}`).join("|")] : []),
  );
}

/** @param {string[]} args The path of a baseline page, if there is one. */
export async function bench(args) {
  await build();
  toolchain.ensureChromium();
  run("node", ["benches/page.mjs", ...args]);
}

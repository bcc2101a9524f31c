// Shared by the Node, browser and host tests.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../scripts/shell.mjs";

export { longGame } from "../benches/games.mjs";
export { ROOT };

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** A folder outside the checkout, removed when the process ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-viz-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function exec(cwd, [program, ...args], options) {
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1e8,
    ...options,
  });
}

/** A fresh project with the packed tarball installed. */
export function projectWithPackage(files = {}) {
  const folder = scratch({ "package.json": '{ "private": true, "type": "module" }', ...files });
  const tarball = exec(ROOT, [
    "npm",
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  ]);
  exec(folder, ["npm", "install", `./${tarball.trim().split("\n").at(-1)}`]);
  return folder;
}

/** The code blocks of a page of the manual, each with the heading above it. */
export function codeBlocks(page) {
  const sections = readFileSync(join(ROOT, page), "utf8").split(/^#+ /m);
  return sections.flatMap((section) =>
    [...section.matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```/gm)].map(
      ([, language, file, code]) => ({
        heading: section.split("\n")[0],
        language,
        file,
        code,
      }),
    ),
  );
}

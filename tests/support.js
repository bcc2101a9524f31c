// Shared by the Node, browser and host tests.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { listingSource } from "../scripts/listings.mjs";
import { builtModules, COMMON } from "../scripts/modules.mjs";
import { findProgram, ROOT } from "../scripts/shell.mjs";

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

/** The O(1) solution, as it is shown in one language. */
export function counters(language) {
  return listingSource("counters", language);
}

/** The options of a test that runs `program`. Outside CI, it is skipped where that is missing. */
export function needs(program) {
  return { skip: !process.env.CI && !findProgram(program) && `${program} is not installed` };
}

const scratches = [];
process.on("exit", () => {
  for (const folder of scratches) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, removed when the process ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-viz-"));
  scratches.push(folder);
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

/** Imports modules of www/ as one, so that they can be tested without a browser. */
export async function importSource(...paths) {
  const outfile = join(scratch(), "source.mjs");
  const contents = paths.map((path) => `export * from "./www/${path}.ts";`).join("\n");
  const plugins = [builtModules("whole")];
  await build({
    stdin: { contents, resolveDir: ROOT },
    ...COMMON,
    format: "esm",
    target: "node20",
    outfile,
    plugins,
  });
  return import(pathToFileURL(outfile));
}

/** Seeded games on boards up to 6×6, played to their end. `visit` is called after each move. */
export function eachRandomMove(Game, games, visit) {
  const random = seeded(348);
  for (let round = 0; round < games; round++) {
    const n = 1 + random(6);
    const game = new Game(n);
    const free = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
    while (game.status() === "in-progress") {
      const size = free.length === n * n ? n : 0;
      // One player moves more often, so that big boards are won.
      const player = random(4) ? 1 + (round % 2) : 2 - (round % 2);
      const move = [...free.splice(random(free.length), 1)[0], player];
      visit({ game, input: [size, ...move].join(" "), winner: game.make_move(...move) });
    }
    game.free();
  }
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

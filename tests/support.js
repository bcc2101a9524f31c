// Shared by the Node, browser and host tests.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { build } from "esbuild";
import { listingSource } from "../scripts/listings.mjs";
import { builtModules, COMMON } from "../scripts/modules.mjs";
import { ROOT } from "../scripts/shell.mjs";
import { IS_WINDOWS, PYTHON, SCRATCH, works } from "../scripts/toolchain.mjs";

export { longGame } from "../benches/games.mjs";
export { IS_WINDOWS, PYTHON, ROOT };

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
  return { skip: !process.env.CI && !works(program) && `${program} is not installed` };
}

const scratches = [];
process.on("exit", () => {
  for (const folder of scratches) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, where npm and Cargo cannot find our own packages and workspace. */
export const outside = (files) => scratch(files, process.env.SYSTEM_TMPDIR ?? tmpdir());

/** A folder that is removed when the process ends. */
export function scratch(files = {}, parent = SCRATCH) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "tictactoe-viz-"));
  scratches.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Returns what a program prints, and throws if it fails. cross-spawn can run Windows's shims. */
export function exec(cwd, [program, ...args], options) {
  const settings = { cwd, encoding: "utf8", maxBuffer: 1e8, ...options };
  const { error, status, stdout, stderr } = spawn.sync(program, args, settings);
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout.replaceAll("\r\n", "\n");
}

/** Runs commands in the system's own shell, as a learner would, until one fails. */
export function inShell(cwd, commands, env = process.env) {
  return spawn.sync(commands.join(" && "), { cwd, env, shell: true, encoding: "utf8" });
}

/** A fresh project with the packed tarball installed. */
export function projectWithPackage(files = {}) {
  const folder = outside({ "package.json": '{ "private": true, "type": "module" }', ...files });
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
    [...section.matchAll(/^(`{3,})(\w+)(?: title="(.+)")?\n([\s\S]*?)^\1$/gm)].map(
      ([, , language, file, code]) => ({
        heading: section.split("\n")[0],
        language,
        file,
        code,
      }),
    ),
  );
}

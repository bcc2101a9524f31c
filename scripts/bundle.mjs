// Bundles the TypeScript, styles, listings and WebAssembly into scripts that need no other file.

import { gzipSync } from "node:zlib";
import { builtModules, COMMON } from "./modules.mjs";
import { buildBundle } from "./packages.mjs";

/** @typedef {keyof typeof import("./wasm.mjs").ENGINES} Engine */

export const SCRIPT = "dist/tictactoe-viz.js";
export const LIGHT_SCRIPT = "dist/tictactoe-viz.light.js";

export const BANNER =
  "/*! tictactoe-viz, MIT. Its licence and those of the code that it bundles are in " +
  "THIRD-PARTY.txt, which is published with it. */";

/** The settings of a bundle that is a file of its own. */
const SHIPPED = { ...COMMON, banner: { js: BANNER } };

export async function bundle() {
  await Promise.all([
    bundleScript("element", "www/element/define.ts", SCRIPT),
    bundleScript("light", "www/element/define-light.ts", LIGHT_SCRIPT),
    bundlePackage(),
    bundleSite(),
    bundleTranslations(),
  ]);
}

/** @param {Engine} engine @param {string} entry @param {string} outfile */
async function bundleScript(engine, entry, outfile) {
  await buildBundle({
    ...SHIPPED,
    plugins: [builtModules(engine)],
    entryPoints: [entry],
    outfile,
    legalComments: "none",
  });
}

/**
 * The package's modules are not minified, because their user's bundler does that. Each export of
 * `index` has a module of its own, which that bundler leaves out if nothing imports it.
 */
async function bundlePackage() {
  /** @satisfies {import("esbuild").BuildOptions} */
  const module = {
    ...SHIPPED,
    outdir: "dist/lib",
    format: "esm",
    // lit-html's build for Node works in browsers too, and can be imported where there is no DOM.
    platform: "neutral",
    conditions: ["node"],
    minify: false,
  };
  /** @param {Engine} engine @param {Record<string, string>} entryPoints */
  const withEngine = (engine, entryPoints) =>
    buildBundle({ ...module, plugins: [builtModules(engine)], entryPoints, splitting: true });
  await Promise.all([
    buildBundle({ ...module, entryPoints: ["www/engine/index.ts"], bundle: false }),
    withEngine("light", { game: "www/engine/game.ts" }),
    withEngine("paste", { parse: "www/engine/parse.ts" }),
    withEngine("whole", { check: "www/engine/check.ts" }),
    withEngine("element", {
      element: "www/element/index.ts",
      define: "www/element/define.ts",
      "translations/zh-CN": "www/translations/zh-CN.ts",
    }),
  ]);
}

/** A translation is a classic script of its own, so that a page in English never loads it. */
async function bundleTranslations() {
  await buildBundle({
    ...SHIPPED,
    entryPoints: ["www/translations/zh-CN.ts"],
    outdir: "dist/translations",
    banner: {
      js: `${BANNER}\n/*! Model-translated into Simplified Chinese, and not reviewed by a person. */`,
    },
  });
}

async function bundleSite() {
  await buildBundle({
    ...SHIPPED,
    plugins: [builtModules("whole")],
    outdir: "dist",
    entryPoints: [
      { in: "www/site/explore/main.ts", out: "page" },
      { in: "www/site/explore/first-paint.ts", out: "first-paint" },
      { in: "www/site/learn/main.ts", out: "learn" },
      { in: "styles.css", out: "styles" },
      { in: "www/site/learn/learn.css", out: "learn" },
      { in: "www/site/check/main.ts", out: "check" },
      { in: "www/site/check/check.css", out: "check" },
      { in: "www/site/check/languages/python/worker.ts", out: "python-worker" },
    ],
  });
}

/** @param {Uint8Array | string} content @returns {number} */
export function gzippedSize(content) {
  return gzipSync(content, { level: 9 }).length;
}

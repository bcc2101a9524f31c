// The settings that every bundle shares, and the modules of www/built.d.ts.

import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { version as pyodideVersion } from "pyodide";
import { highlightListings } from "./listings.mjs";
import { buildBundle } from "./packages.mjs";
import { ENGINES } from "./wasm.mjs";

/** @import * as esbuild from "esbuild" */

/** The oldest browsers that work. Firefox needs 121 for `:has()`, and the others `light-dark()`. */
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

/** @satisfies {esbuild.BuildOptions} */
export const COMMON = {
  bundle: true,
  minify: true,
  target: BROWSERS,
  // In wasm-bindgen's glue only the fetching loader uses import.meta, and we never call that.
  logOverride: { "empty-import-meta": "silent" },
};

export const PYODIDE = {
  folder: "node_modules/pyodide",
  /** Its folder on the site. The version keeps a cached file from meeting a newer page. */
  served: `pyodide/${pyodideVersion}/`,
  imported: ["pyodide.mjs", "pyodide.asm.mjs"],
  fetched: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
};

/**
 * Bundles `entry` by itself, as a module whose default export is the text of that bundle.
 * @param {string} entry @param {esbuild.BuildOptions} [options]
 * @returns {Promise<esbuild.OnLoadResult>}
 */
async function bundledText(entry, options) {
  const built = await buildBundle({ ...COMMON, ...options, entryPoints: [entry], write: false });
  return { loader: "text", contents: built.outputFiles?.[0].text };
}

/** @param {unknown} value @returns {esbuild.OnLoadResult} */
const json = (value) => ({ loader: "json", contents: JSON.stringify(value) });

/** @type {Record<string, (engineFolder: string) => Promise<esbuild.OnLoadResult>>} */
const BUILT_MODULES = {
  "built:wasm": async (engineFolder) => ({
    loader: "binary",
    contents: readFileSync(`${engineFolder}/tictactoe_viz_bg.wasm.deflated`),
  }),
  "built:styles": () => bundledText("www/element/styles/element.css"),
  "built:palette": async () => {
    const css = readFileSync("www/ui/palette.css", "utf8");
    const colours = [...css.matchAll(/^ *--([\w-]+):.*light-dark\((#\w+)/gm)];
    return json(Object.fromEntries(colours.map(([, name, light]) => [name, light])));
  },
  "built:listings": async () => json(highlightListings()),
  "built:lesson-listings": async () => json(highlightListings("lesson")),
  "built:javascript-worker": () => bundledText("www/site/check/languages/javascript/worker.ts"),
  "built:pyodide": async () => {
    const sizes = PYODIDE.fetched.map((file) => statSync(`${PYODIDE.folder}/${file}`).size);
    return json({ folder: PYODIDE.served, bytes: sizes.reduce((sum, size) => sum + size) });
  },
};

/**
 * An esbuild plugin that supplies the `built:` modules, and the JavaScript glue of one engine.
 * @param {keyof typeof ENGINES} engine @returns {esbuild.Plugin}
 */
export function builtModules(engine) {
  const { folder } = ENGINES[engine];
  return {
    name: "built",
    setup(builder) {
      const glue = resolve(folder, "tictactoe_viz.js");
      builder.onResolve({ filter: /generated\/tictactoe_viz/ }, () => ({ path: glue }));
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter: /./, namespace: "built" }, ({ path }) =>
        BUILT_MODULES[path](folder),
      );
    },
  };
}

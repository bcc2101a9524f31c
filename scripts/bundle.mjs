// TypeScript, styles, listings and WebAssembly, to scripts that need no other file.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { deflateAsync } from "@gfx/zopfli";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { highlightListings } from "./listings.mjs";
import { MODULE } from "./wasm.mjs";

export const SCRIPT = "dist/tictactoe-viz.js";

const NOTICE =
  "/*! tictactoe-viz, MIT. Has lit-html (c) Google LLC, BSD-3-Clause, and fflate (c) Arjun Barrett, MIT. */";

/** The first versions with `light-dark()`, the newest feature that the element needs. */
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

/** @satisfies {esbuild.BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  target: BROWSERS,
  // Only the glue's own loader uses import.meta, and that is never bundled.
  logOverride: { "empty-import-meta": "silent" },
};

export async function bundle() {
  const plugins = [await builtModules()];
  await esbuild.build({
    ...common,
    plugins,
    entryPoints: {
      "tictactoe-viz": "www/define.ts",
      page: "www/page/main.ts",
      styles: "styles.css",
    },
    outdir: "dist",
  });
  // Terser takes a further kilobyte off the one file that every figure downloads.
  const { code } = await minify(readFileSync(SCRIPT, "utf8"), {
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false, preamble: NOTICE },
  });
  writeFileSync(SCRIPT, `${code}\n`);
  // Left readable, because whoever imports these minifies them with the rest of a site.
  await esbuild.build({
    ...common,
    plugins,
    entryPoints: ["www/index.ts", "www/element.ts", "www/define.ts"],
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    // lit-html's build for Node works in browsers too, and can be imported where there is no DOM.
    platform: "neutral",
    conditions: ["node"],
    minify: false,
  });
}

/** Serves the modules of www/built.d.ts. @returns {Promise<esbuild.Plugin>} */
export async function builtModules() {
  const entryPoints = ["www/styles/element.css"];
  const css = await esbuild.build({ ...common, entryPoints, write: false });
  /** @type {Record<string, esbuild.OnLoadResult>} */
  const modules = {
    "built:wasm": {
      loader: "binary",
      contents: await deflateAsync(readFileSync(MODULE), { numiterations: 15 }),
    },
    "built:styles": { loader: "text", contents: css.outputFiles[0].text },
    "built:listings": { loader: "json", contents: JSON.stringify(await highlightListings()) },
  };
  return {
    name: "built",
    setup(builder) {
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter: /./, namespace: "built" }, ({ path }) => modules[path]);
    },
  };
}

/** @param {Uint8Array | string} content @returns {number} */
export function gzippedSize(content) {
  return gzipSync(content, { level: 9 }).length;
}

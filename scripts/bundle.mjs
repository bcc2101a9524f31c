// TypeScript, styles, listings and WebAssembly, to scripts that need no other file.

import { deflateRawSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { highlightListings } from "./listings.mjs";

export const SCRIPT = "dist/tictactoe-viz.js";

/** The first versions with `light-dark()`, the newest feature that the element needs. */
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

/** @param {Uint8Array} wasm */
export async function bundle(wasm) {
  const common = { bundle: true, minify: true, target: BROWSERS };
  const css = await esbuild.build({
    ...common,
    entryPoints: ["www/styles/element.css"],
    write: false,
  });
  const plugins = [
    builtModules({
      "built:wasm": { loader: "binary", contents: deflateRawSync(wasm, { level: 9 }) },
      "built:styles": { loader: "text", contents: css.outputFiles[0].text },
      "built:listings": { loader: "json", contents: JSON.stringify(await highlightListings()) },
    }),
  ];

  await esbuild.build({
    ...common,
    plugins,
    entryPoints: { "tictactoe-viz": "www/define.ts", page: "www/page.ts", styles: "styles.css" },
    outdir: "dist",
  });
  // Left readable, because whoever imports these minifies them with the rest of a site.
  await esbuild.build({
    ...common,
    plugins,
    entryPoints: ["www/index.ts", "www/element.ts", "www/define.ts"],
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    minify: false,
  });
}

/** Serves the modules of www/built.d.ts. @param {Record<string, esbuild.OnLoadResult>} modules @returns {esbuild.Plugin} */
function builtModules(modules) {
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

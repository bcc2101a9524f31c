// TypeScript, styles, listings and WebAssembly, to scripts that need no other file.

import { writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { compress } from "lzma1";
import { minify } from "terser";
import { highlightListings } from "./listings.mjs";

export const SCRIPT = "dist/tictactoe-viz.js";

/** The first versions with `light-dark()`, the newest feature that the element needs. */
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];
const LZMA_HEADER_BYTES = 13;

/** @param {Uint8Array} wasm */
export async function bundle(wasm) {
  const common = { bundle: true, minify: true, target: BROWSERS };
  const styles = await esbuild.build({
    ...common,
    entryPoints: ["www/styles/element.css"],
    write: false,
  });
  const packed = JSON.stringify(
    Buffer.from(compress(wasm, 9).subarray(LZMA_HEADER_BYTES)).toString("base64"),
  );
  const listings = await highlightListings();
  /** @param {string} packedExpression @returns {esbuild.Plugin[]} */
  const plugins = (packedExpression) => [
    builtModules({
      "built:wasm": `export const packed = ${packedExpression}, length = ${wasm.length};`,
      "built:styles": `export default ${JSON.stringify(styles.outputFiles[0]?.text)};`,
      "built:listings": `export default ${JSON.stringify(listings)};`,
    }),
  ];

  await esbuild.build({
    ...common,
    plugins: plugins(packed),
    entryPoints: ["www/page.ts", "styles.css"],
    entryNames: "[name]",
    outdir: "dist",
  });
  // Left readable, because whoever imports these minifies them with the rest of a site.
  await esbuild.build({
    ...common,
    plugins: plugins(packed),
    entryPoints: ["www/index.ts", "www/element.ts", "www/define.ts"],
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    minify: false,
  });

  // The engine goes last, as an argument: in the midst of the code it costs gzip a kilobyte more.
  const classic = await esbuild.build({
    ...common,
    plugins: plugins("ENGINE"),
    entryPoints: ["www/define.ts"],
    write: false,
  });
  const { code } = await minify(classic.outputFiles[0]?.text ?? "", {
    compress: { passes: 3 },
    format: { ascii_only: true },
  });
  writeFileSync(SCRIPT, `(ENGINE=>{${code}})(${packed});\n`);
}

/** Serves the modules of www/built.d.ts. @param {Record<string, string>} sources @returns {esbuild.Plugin} */
function builtModules(sources) {
  return {
    name: "built",
    setup(builder) {
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: sources[path] ?? "",
      }));
    },
  };
}

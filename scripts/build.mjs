// Everything in dist/: the classic script, the package's modules and types, and the site.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, SCRIPT } from "./bundle.mjs";
import { readListings } from "./listings.mjs";
import { run, say } from "./shell.mjs";
import { ensureBuildTools } from "./toolchain.mjs";
import { compileEngine, GENERATED } from "./wasm.mjs";

export async function build() {
  ensureBuildTools();
  say("Compiling the engine");
  const wasm = compileEngine();

  say("Bundling");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  await bundle(wasm);
  run("node", ["node_modules/typescript/bin/tsc", "--project", "www"]);
  cpSync(`${GENERATED}/engine.d.ts`, "dist/types/generated/engine.d.ts");
  copySite();
  say(`Built ${SCRIPT}: ${(gzippedSize(readFileSync(SCRIPT)) / 1000).toFixed(1)} KB gzipped`);
}

/** @param {Uint8Array | string} content @returns {number} */
export function gzippedSize(content) {
  return gzipSync(content, { level: 9 }).length;
}

function copySite() {
  writeFileSync("dist/index.html", readFileSync("index.html", "utf8").replaceAll('"dist/', '"'));
  for (const page of ["embed.html", "article.html"]) cpSync(`www/page/${page}`, `dist/${page}`);
  const python = readListings().find(
    ({ strategy, language }) => strategy === "counters" && language === "python",
  );
  // Browsers show a .txt, where they would download a .py.
  writeFileSync("dist/counters.py.txt", `${python?.source}\n`);
}

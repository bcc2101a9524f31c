// Everything in dist/: the two scripts, the package's modules and types, and the site.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { BANNER, bundle, gzippedSize, LIGHT_SCRIPT, SCRIPT } from "./bundle.mjs";
import { keepPublicDeclarations } from "./declarations.mjs";
import { listingSource } from "./listings.mjs";
import { elementManifest } from "./manifest.mjs";
import { PYODIDE } from "./modules.mjs";
import { sitePages } from "./pages.mjs";
import { run, say } from "./shell.mjs";
import { thirdPartyNotices } from "./third-party.mjs";
import { compileEngines, ENGINES } from "./wasm.mjs";

export async function build() {
  say("Compiling the engine");
  await compileEngines();

  say("Bundling");
  rmSync("dist", { recursive: true, force: true });
  await buildPages();
  buildDeclarations();
  for (const script of [SCRIPT, LIGHT_SCRIPT])
    say(`Built ${script}: ${(gzippedSize(readFileSync(script)) / 1000).toFixed(1)} KB gzipped`);
}

/** Everything in dist/ that a browser loads. */
export async function buildPages() {
  await bundle();
  copySite();
  copyMinimalPage();
  writeFileSync("dist/THIRD-PARTY.txt", thirdPartyNotices());
}

/** Type-checks www/, and writes what tells an editor about the package. */
export function buildDeclarations() {
  run("tsc", ["--project", "www"]);
  keepPublicDeclarations();
  writeFileSync("dist/lib/custom-elements.json", JSON.stringify(elementManifest(), null, 2));
}

function copySite() {
  for (const [name, page] of Object.entries(sitePages())) writeFileSync(`dist/${name}`, page);
  cpSync("www/site/icon.svg", "dist/icon.svg");
  cpSync("docs/screenshot.png", "dist/preview.png");
  // A browser refuses a module without a JavaScript type, and stock nginx has none for `.mjs`.
  for (const file of [...PYODIDE.imported, ...PYODIDE.fetched])
    cpSync(`${PYODIDE.folder}/${file}`, `dist/${PYODIDE.served}${file.replace(".mjs", ".js")}`);
  // Browsers show a .txt, where they would download a .py.
  writeFileSync("dist/counters.py.txt", `${listingSource("counters", "python")}\n`);
}

/** The page's source imports what wasm-pack writes. The site's copy has the light engine beside it. */
function copyMinimalPage() {
  const engine = `${ENGINES.light.folder}/tictactoe_viz`;
  cpSync("www/minimal", "dist/minimal", { recursive: true });
  cpSync(`${engine}_bg.wasm`, "dist/minimal/tictactoe_viz_bg.wasm");
  for (const path of ["www/minimal/main.js", `${engine}.js`]) {
    const script = readFileSync(path, "utf8").replace('"../../pkg/', '"./');
    writeFileSync(`dist/minimal/${basename(path)}`, `${BANNER}\n${script}`);
  }
}

// Cuts dist/types down to what the package's entries use. The rest serves only our own pages.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ENGINES } from "./wasm.mjs";

const ENGINE = join("dist/types/engine/wasm.d.ts");
const GENERATED = join("dist/types/engine/generated/tictactoe_viz.d.ts");

export function keepPublicDeclarations() {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const files = new Map(
    Object.values(exports).flatMap(({ types }) => (types ? [[join(types), ""]] : [])),
  );
  // A map's loop also visits what is added during it, so this one follows every import.
  for (const path of files.keys()) {
    const text = readFileSync(path, "utf8");
    files.set(path, text);
    if (path === ENGINE) continue;
    for (const [, name] of text.matchAll(/"(\.[^"]*)\.js"/g)) {
      const imported = join(dirname(path), `${name}.d.ts`);
      if (!files.has(imported)) files.set(imported, "");
    }
  }
  const imports = [...files.values()].join().match(/\{[^{}]*\} from "[./\w]*wasm\.js"/g) ?? [];
  files.set(GENERATED, declarationsFor(imports.join()));

  rmSync("dist/types", { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/**
 * The engine's declarations of the names in `code`, and of all that those mention. `Symbol.dispose`
 * is left out, because it needs a `lib` that users may not have.
 * @param {string} code @returns {string}
 */
function declarationsFor(code) {
  const all = readFileSync(`${ENGINES.whole.folder}/tictactoe_viz.d.ts`, "utf8");
  const declarations = all.matchAll(
    /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:type|interface|class|function) (\w+)(?:.*\{\n[\s\S]*?^\}|.*)/gm,
  );
  const byName = new Map([...declarations].map(([text, name]) => [name, text]));
  const kept = new Set([code]);
  for (const text of kept)
    for (const word of text.replaceAll(/\/\*[\s\S]*?\*\/|".*?"|\w+\??[:(]/g, "").match(/\w+/g) ??
      [])
      kept.add(byName.get(word) ?? code);
  return `${[...kept]
    .slice(1)
    .join("\n\n")
    .replaceAll(/^.*\[Symbol\.dispose\].*\n/gm, "")}\n`;
}

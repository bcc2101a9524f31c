// THIRD-PARTY.txt, and how the build finds what belongs in it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildBundle, bundledPackages } from "../../scripts/packages.mjs";
import { ROOT, scratch } from "../support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const notices = read("dist/THIRD-PARTY.txt");
const isCredited = (name) => new RegExp(`^${name}( \\d\\S*)?$`, "m").test(notices);

test("what is shipped is credited, with the text of its licence", () => {
  const names = ["lit-html", "@codemirror/view", "style-mod", "serde", "talc", "std", "CPython"];
  for (const name of names) assert.ok(isCredited(name), name);
  for (const file of ["LICENSE", "node_modules/lit-html/LICENSE", "node_modules/fflate/LICENSE"])
    assert.ok(notices.includes(read(file).trim()), file);
  assert.match(notices, /Mozilla Public License Version 2\.0/);
});

test("what only builds or tests the project is not credited", () => {
  for (const name of ["esbuild", "binaryen", "serde_derive", "syn", "proptest"])
    assert.ok(!isCredited(name), name);
});

test("the notices name no folder of the builder's, and no package registry", () => {
  for (const text of [ROOT, `${homedir()}/`, "node_modules/", "crates.io", "npmjs", "pypi.org"])
    assert.ok(!notices.includes(text), text);
});

test("each of our scripts starts by pointing to the notices", () => {
  const scripts = readdirSync(join(ROOT, "dist"), { recursive: true }).filter(
    (file) => file.endsWith(".js") && !file.startsWith("pyodide"),
  );
  assert.ok(scripts.includes("tictactoe-viz.js"));
  for (const file of scripts) assert.match(read(`dist/${file}`), /^\/\*! .*THIRD-PARTY\.txt/, file);
});

test("the stored licences were listed for the Pyodide that is installed", () => {
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  assert.equal(/for Pyodide ([\d.]+),/.exec(read("scripts/licences/README.md"))[1], version);
});

test("a bundled package with no licence text stops the build", async () => {
  const project = scratch({
    "main.js": 'import "@some/package";',
    "node_modules/@some/package/package.json": '{ "name": "@some/package", "version": "1.0.0" }',
    "node_modules/@some/package/index.js": "console.log(1);",
  });
  await buildBundle({ entryPoints: [join(project, "main.js")], bundle: true, write: false });
  assert.throws(bundledPackages, /@some\/package 1\.0\.0 is bundled, but .* has no licence text/);
});

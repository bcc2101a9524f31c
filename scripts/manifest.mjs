// The Custom Elements Manifest, from which editors complete the element's attributes and events.

import { readFileSync } from "node:fs";
// @ts-expect-error The analyzer documents these two, but its type declarations leave them out.
import { create, ts } from "@custom-elements-manifest/analyzer";

/** @returns {object} */
export function elementManifest() {
  const source = readFileSync("www/element/tic-tac-toe.ts", "utf8");
  // The source is given the path of the module that users import the class from.
  const { ScriptTarget, ScriptKind } = ts;
  const path = "dist/lib/element.js";
  return create({
    modules: [ts.createSourceFile(path, source, ScriptTarget.Latest, true, ScriptKind.TS)],
  });
}

// custom-elements.json tells editors what the element really has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TicTacToeElement } from "tictactoe-viz/element";
import { importSource, ROOT } from "../support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const manifest = JSON.parse(read(JSON.parse(read("package.json")).customElements));
const [{ tagName, attributes, events }] = manifest.modules[0].declarations;
const namesOf = (entries) => entries.map(({ name }) => name).sort();

const { LANGUAGES, MISTAKES, STRATEGIES, THEMES } = await importSource(
  "element/state/choices",
  "listings/languages",
);

test("the attributes are those that the element observes", () => {
  assert.equal(tagName, "tic-tac-toe");
  assert.deepEqual(namesOf(attributes), TicTacToeElement.observedAttributes.toSorted());
});

test("the values that an attribute offers are those that the element accepts", () => {
  const choices = { language: LANGUAGES, mistake: MISTAKES, strategy: STRATEGIES, theme: THEMES };
  for (const [name, values] of Object.entries(choices)) {
    const { type } = attributes.find((attribute) => attribute.name === name);
    assert.deepEqual(type.text.split(" | ").map(JSON.parse).sort(), values.toSorted(), name);
  }
});

test("the events are those of the element's event map", () => {
  const declared = read("www/element/events.ts").matchAll(/^ +(\w+): (CustomEvent<.+>);$/gm);
  assert.deepEqual(
    Object.fromEntries(events.map(({ name, type }) => [name, type.text])),
    Object.fromEntries([...declared].map(([, name, type]) => [name, type])),
  );
});

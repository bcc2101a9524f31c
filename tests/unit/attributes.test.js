// How attributes become a state, and what is said of a wrong one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app, figure, text } from "./figure.js";

for (const [attributes, message] of [
  ['n="0"', 'n="0". Use a whole number from 1 to 100.'],
  ['moves="0,0 0,0"', "Move 2, move(0, 0, 2), is illegal"],
  ['moves="<img id=made>"', 'moves="<img id=made>"'],
  ['board="XO"', "Write a board like"],
  ['moves="0,0" ply="2"', "from 0 to 1"],
  ['moves="0,0" board="X"', "not both"],
  ['panels="counts cod"', "Choose from: controls, counts"],
  ['language="go"', "python, java, cpp"],
  ['strategy="fast"', "scan, line-list"],
  ['line="R3"', "R0 to R2"],
  ['moves="0,0" step="40"', "from 0 to 11"],
  ['step="1"', "no move"],
  ['mistake="typo"', "else-if, anti-off-by-one"],
  ['theme="blue"', "auto, light, dark"],
]) {
  test(`${attributes} is explained until it is mended`, () => {
    const given = [...attributes.matchAll(/(\w+)="([^"]*)"/g)];
    const f = figure(Object.fromEntries(given.map(([, name, value]) => [name, value])));
    const said = f.model.problems.map((each) => text.problem(text.ENGLISH, each)).join("\n");
    assert.ok(said.includes(message), said);
    assert.equal(f.model.n, 3);
    f.set(Object.fromEntries(given.map(([, name]) => [name, null])));
    assert.deepEqual(f.model.problems, []);
  });
}

test("a round of predictions may start at `ply`, in our game too, and a read-only one does so again", () => {
  assert.deepEqual(figure({ panels: "predict", ply: "2" }).model.problems, []);

  const f = figure({ panels: "predict", moves: "0,0 1,1 2,2", ply: "2", readonly: "" });
  f.run(app.answer, 0);
  f.run(app.askNext);
  assert.equal(f.model.ply, 2);
});

test("a read-only figure keeps the author's game for the author's mistake", () => {
  const moves = "0,2 0,1 2,0 2,1 1,1";
  const f = figure({ panels: "mistakes", mistake: "else-if", moves, readonly: "" });
  f.run(app.playMistake);
  assert.equal(f.store.state.game.notation(), moves);
  f.run(app.chooseMistake, "no-abs");
  assert.notEqual(f.store.state.game.notation(), moves);
  f.run(app.chooseMistake, "else-if");
  assert.equal(f.store.state.game.notation(), moves);
});

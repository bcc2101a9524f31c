// The element's state and actions, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app, EXAMPLE, figure } from "./figure.js";

test("inside a move, counts change on their own lines and the win waits for the return", () => {
  const f = figure({ moves: EXAMPLE, ply: "6" });
  const seen = [];
  for (let line = 0; line < 8; line++) {
    f.run(app.nextLine);
    const { phase, counts, wonLines } = f.model;
    seen.push([
      phase.step?.name,
      counts.rows[2],
      counts.cols[1],
      wonLines.length,
      phase.last?.winner,
    ]);
  }
  assert.deepEqual(seen, [
    ["call", 2, -1, 0, undefined],
    ["sign", 2, -1, 0, undefined],
    ["add", 3, -1, 0, undefined],
    ["add", 3, 0, 0, undefined],
    ["cross", 3, 0, 0, undefined],
    ["cross", 3, 0, 0, undefined],
    ["check", 3, 0, 0, undefined],
    [undefined, 3, 0, 1, 1],
  ]);
});

for (const strategy of ["counters", "scan"]) {
  test(`hiding the code finishes a move of ${strategy}`, () => {
    const f = figure({ moves: EXAMPLE, ply: "6", strategy });
    f.run(app.nextLine);
    f.set({ panels: "counts" });
    assert.deepEqual([f.model.phase.status, f.model.counts.rows], ["x-wins", [0, -2, 3]]);
  });
}

test("a click inside a move plays nothing, and says why", () => {
  const f = figure({ moves: EXAMPLE, ply: "0" });
  f.run(app.nextLine);
  assert.equal(f.run(app.clickCell, { row: 0, col: 1 }), undefined);
  assert.deepEqual([f.record.moves, f.model.phase.kind], [EXAMPLE, "stepping"]);
  assert.equal(f.model.refusal.code, "mid-move");
});

test("making the view model changes nothing", () => {
  const f = figure({ moves: EXAMPLE, ply: "3" });
  f.run(app.nextLine);
  const copy = () => structuredClone({ ...f.store.state, game: f.record });
  const before = copy();
  const { row, report, cost, totalReads } = f.model;
  assert.deepEqual([row(0), report(app.rowLine(0)).xs, cost("scan").reads], ["X.O", 1, 24]);
  totalReads("scan");
  assert.deepEqual(copy(), before);
});

test("a ply past the end is a problem only until play goes on", () => {
  const f = figure({ moves: "0,0" });
  f.set({ ply: "2" });
  assert.deepEqual(f.model.problems[0].cause, { code: "out-of-range", min: 0, max: 1 });
  f.run(app.clickCell, { row: 1, col: 1 });
  assert.deepEqual(f.model.problems, []);
});

test("a stale ply applies to new moves, but a new board is shown whole", () => {
  const f = figure({ moves: "0,0 1,1 2,2", ply: "2" });
  f.set({ moves: EXAMPLE });
  assert.equal(f.model.ply, 2);
  f.set({ board: "XO./.X./X.O" });
  assert.equal(f.model.ply, 5);
});

test("Next line on an empty game keeps its size", () => {
  const f = figure({ n: "100" });
  f.run(app.nextLineOrExample);
  assert.deepEqual([f.model.n, f.model.ply, f.model.phase.kind], [100, 1, "stepping"]);
});

for (const [name, replace] of Object.entries({
  "a new size": (f) => f.run(app.resize, 4),
  "several sizes in a row": (f) => [4, 5, 6].map((n) => f.run(app.resize, n)),
  "New Game": (f) => f.run(app.newGame),
  "an example": (f) => f.run(app.loadExample, "draw"),
  "pasted moves": (f) => f.paste("[[2],[0,0,1]]"),
  "a pasted board": (f) => f.paste("XO./.X./..O"),
  "an impossible board": (f) => f.paste("OOO/.../XXX"),
  "a move from an earlier position": (f) => f.run(app.clickCell, { row: 0, col: 1 }),
})) {
  test(`Undo brings back what ${name} replaced`, () => {
    const f = figure({ moves: EXAMPLE, ply: "3" });
    replace(f);
    assert.ok(f.model.undoable);
    f.store.release();
    f.run(app.undo);
    assert.deepEqual(f.record, { n: 3, moves: EXAMPLE, length: 7, ply: 3 });
    assert.deepEqual([f.model.phase.kind, f.model.undoable], ["resting", undefined]);
  });
}

test("Undo brings back a board that was being edited", () => {
  const f = figure({ board: "OOO/.../XXX" });
  f.run(app.newGame);
  f.run(app.undo);
  assert.equal(app.boardOf(f.store.state), "OOO/.../XXX");
});

test("what was said of a paste goes with its moves, and comes back with them", () => {
  for (const text of ["XO./.X./..O", "[[3],[0,0,1],[1,1,2]] Output: [null,0,2]"]) {
    const f = figure();
    f.paste(text);
    f.run(app.previousMove);
    const { origin } = f.model;
    assert.equal(origin.pasted.kind, "read");
    f.run(app.clickCell, { row: 2, col: 0 });
    assert.deepEqual(f.model.origin, {});
    f.run(app.undo);
    assert.deepEqual(f.model.origin.pasted, origin.pasted);
  }
});

test("the same position has the same key, however it was reached", () => {
  const f = figure({ moves: "0,0 1,1" });
  const before = app.stateKey(f.store.state);
  f.set({ moves: "[[0,0],[1,1]]", n: "3", panels: "counts, timeline, code" });
  assert.equal(app.stateKey(f.store.state), before);
  f.set({ moves: "0,0 1,2" });
  assert.notEqual(app.stateKey(f.store.state), before);
});

test("a read-only figure's game cannot be changed", () => {
  const f = figure({ moves: "0,0", readonly: "" });
  f.run(app.clickCell, { row: 1, col: 1 });
  for (const action of [app.newGame, app.editBoard, app.undo]) f.run(action);
  f.paste("2,2");
  assert.deepEqual(
    [f.record, f.model.phase.kind],
    [{ n: 3, moves: "0,0", length: 1, ply: 1 }, "resting"],
  );
});

test("the engine refuses to report on a line that the board lacks", () => {
  const game = new app.Game(3);
  assert.equal(game.report("R2").marks.length, 3);
  for (const line of ["R3", "C99"])
    assert.throws(() => game.report(line), { code: "bad-argument" });
});

test("a prediction is graded line by line", () => {
  assert.throws(() => app.mark_prediction(new app.Game(3), "", 0), { code: "no-move" });
  const grade = (picked, returns) =>
    app.mark_prediction(app.Game.from_notation(3, "0,2"), picked, returns);
  assert.deepEqual(
    [0, 1].map((returns) => grade("antiDiag C2 R0", returns).isRight),
    [true, false],
  );
  assert.deepEqual(grade("R0 C2 diag", 0), {
    leftOut: ["antiDiag"],
    extra: ["diag"],
    hasReturn: true,
    isRight: false,
  });
});

test("a click inside the last move plays on, but not on a taken cell", () => {
  const f = figure({ moves: "0,0", step: "1" });
  f.run(app.clickCell, { row: 0, col: 0 });
  assert.deepEqual([f.model.refusal.code, f.model.phase.index], ["mid-move", 1]);
  f.run(app.clickCell, { row: 1, col: 1 });
  assert.deepEqual([f.record.moves, f.model.phase.kind], ["0,0 1,1", "resting"]);
});

test("in a rewound game, the turn is that of whoever made the next move", () => {
  for (const [moves, ply, replayed] of [
    [app.EXAMPLES.secondFirst, "0", "2,2,2"],
    ["0,0,2 0,1,2", "1", "0,0,2 2,2,2"],
  ]) {
    const f = figure({ moves, ply });
    assert.equal(f.model.phase.next, 2);
    f.run(app.clickCell, { row: 2, col: 2 });
    assert.equal(f.record.moves, replayed);
  }
});

test("New round offers no Undo", () => {
  const f = figure({ panels: "predict" });
  for (let question = 0; question < 12; question++) {
    f.run(app.answer, 0);
    f.run(app.askNext);
    assert.deepEqual([Boolean(f.model.asked), f.model.undoable], [true, undefined]);
  }
});

test("stepping shows each step of the engine's trace, forwards and back", () => {
  for (const strategy of app.STRATEGIES) {
    const f = figure({ n: "5", moves: "0,0", strategy });
    const inside = f.store.state.game.trace(strategy).steps.slice(0, -1);
    const walk = (action) => {
      f.run(action);
      assert.equal(f.model.phase.length, inside.length + 1);
      return f.model.phase.step;
    };
    assert.deepEqual(inside.map(() => walk(app.previousLine)).reverse(), inside);
    assert.deepEqual(
      inside.slice(1).map(() => walk(app.nextLine)),
      inside.slice(1),
    );
  }
});

test("near misses refuse a size or a cell that a figure cannot have", () => {
  const f = figure({ moves: "0,0" });
  for (const args of [[101], [0], [2.5], [Number.NaN], [3, 3, 0], [3, 0, -1], [3, "1", 1]])
    assert.throws(() => f.run(app.loadNearMisses, ...args), String(args));
  assert.equal(f.record.moves, "0,0");
});

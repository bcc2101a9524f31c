// What a figure shows depends on its attributes and the latest action, not on what came before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support.js";
import { app, EXAMPLE, figure } from "./figure.js";

const VALUES = {
  n: ["2", "3", "5", "0", null],
  moves: ["0,0 1,1", "0,1 2,2 1,0", "4,4 0,0 2,2", EXAMPLE, "0,0 0,0", "what?", null],
  board: ["XO./.X./..O", "OOO/.../XXX", "XO", null, null, null],
  ply: ["0", "1", "2", "9", "x", null, null],
  step: ["0", "2", "99", null, null],
  line: ["R0", "R4", "diag", null],
  panels: ["sums code", "why compare input", "predict", "mistakes timeline", "cod", null],
  strategy: ["scan", "fast", null],
  language: ["java", "go", null],
  mistake: ["else-if", null, null],
  readonly: ["", null, null, null],
};
const TEXTS = ["0,0 1,1 2,0", "XO./.X./...", "OOO/.../XXX", "[[2],[0,0,1]] Output: [null,1]", "?"];

/** Takes one of the reader's actions, at random. */
function act(f, random) {
  const pick = (list) => list[random(list.length)];
  const click = () => f.run(app.clickCell, { row: random(f.model.n), col: random(f.model.n) });
  const plain = "newGame undo nextLineOrExample previousLine previousMove togglePlay editBoard";
  pick([
    ...[click, click, click],
    () => f.run(app[pick(plain.split(" "))]),
    () => f.run(app[pick(plain.split(" "))]),
    () => f.run(app.resize, pick([2, 4])),
    () => f.run(app.selectLine, app.colLine(1)),
    () => f.run(app.chooseStrategy, pick(app.STRATEGIES)),
    () => f.run(app.chooseMistake, pick(app.MISTAKES)),
    () => f.run(app.choose, { language: "rust" }),
    () => f.paste(pick(TEXTS)),
  ])();
}

/** All that a reader or a script can see, but for the text box, which has no attribute. */
function visible(f) {
  const { draft, revision, problems, row, captionPly, ...model } = f.model;
  const rows = Array.from({ length: model.n }, (_, index) => row(index));
  const faults = problems.toSorted((a, b) => a.attribute.localeCompare(b.attribute));
  return JSON.parse(JSON.stringify([model, rows, faults, captionPly(), f.record]));
}

test("after a new n, moves or board, a figure equals a fresh tag", () => {
  const random = seeded(348);
  const change = (names) => {
    const name = names[random(names.length)];
    return { [name]: VALUES[name][random(VALUES[name].length)] };
  };
  let compared = 0;
  for (let round = 0; round < 1500; round++) {
    const f = figure();
    for (let turn = 0; turn < 8; turn++) {
      if (random(2)) act(f, random);
      else f.set(change(Object.keys(VALUES)));
    }
    const last = change(["n", "moves", "board"]);
    f.set(last);
    const { moves, board, ply } = f.attributes;
    const fresh = figure(f.attributes);
    // The manual's two exceptions: both sources are set, or `ply` is older than the position.
    const plyFails = board || fresh.model.problems.some(({ attribute }) => attribute === "ply");
    if ((moves && board) || (ply && plyFails && !("n" in last))) continue;
    assert.deepEqual(visible(f), visible(fresh), JSON.stringify([f.attributes, last]));
    compared++;
  }
  assert.ok(compared > 1000, `${compared}`);
});

test("setting n again changes nothing more, so a listener that does it settles", () => {
  for (const panels of VALUES.panels) {
    for (const source of [{}, { moves: "n = 4" }, { moves: EXAMPLE }, { board: "OOO/.../XXX" }]) {
      const f = figure({ panels, n: "3", ...source });
      const key = app.stateKey(f.store.state);
      f.set({ n: "3" });
      assert.equal(app.stateKey(f.store.state), key, JSON.stringify(f.attributes));
    }
  }
});

test("a refusal lasts through pointing and scrolling, and ends with any other action", () => {
  const random = seeded(794);
  for (let round = 0; round < 200; round++) {
    const f = figure({ moves: "0,0" });
    f.run(app.clickCell, { row: 0, col: 0 });
    const { refusal } = f.model;
    f.run(app.hover, { line: app.DIAG });
    assert.equal(f.model.refusal.code, "occupied");
    if (random(5)) act(f, random);
    else f.set({ panels: "why" });
    assert.notEqual(f.model.refusal, refusal);
  }
});

test("Undo is never offered where it would throw away a move made since", () => {
  const [f, random] = [figure(), seeded(1275)];
  let moves = 0;
  for (let turn = 0; turn < 3000; turn++) {
    act(f, random);
    const before = f.record;
    if (!f.run(app.clickCell, { row: random(2), col: random(2) })) continue;
    moves++;
    // The one offer left is for the moves that this very click replaced.
    const undos = f.store.state.undoStack.filter(({ by }) => by !== "other-game");
    const offers = undos.map(({ record }) => record);
    assert.deepEqual(offers, offers.length > 0 && before.ply < before.length ? [before] : []);
  }
  assert.ok(moves > 300, `${moves}`);
});

test("a saved session gives back all that was on show", () => {
  const random = seeded(37);
  for (let round = 0; round < 300; round++) {
    const f = figure();
    for (let turn = 0; turn < 8; turn++) act(f, random);
    f.run(app.seek, f.model.ply);
    const reloaded = figure();
    reloaded.store.state.settings = { ...f.store.state.settings, draft: "" };
    reloaded.run(app.restoreSession, app.saveSession(f.store.state));
    assert.deepEqual([visible(reloaded), reloaded.model.draft], [visible(f), f.model.draft]);
  }
});

test("a caption shows only while the moves on the board are the author's", () => {
  const f = figure({ moves: "0,0 1,1", ply: "1" });
  const plies = [f.model.captionPly()];
  for (const action of [
    [app.clickCell, { row: 2, col: 0 }],
    [app.previousMove],
    [app.clickCell, { row: 1, col: 1 }],
    [app.clickCell, { row: 2, col: 2 }],
    [app.editBoard],
    [app.resize, 4],
  ]) {
    f.run(...action);
    plies.push(f.model.captionPly());
  }
  assert.deepEqual(plies, [1, undefined, 1, 2, 3, undefined, undefined]);
});

test("a read-only figure loads an example, and each mistake's own game", () => {
  const f = figure({ readonly: "", moves: "0,0" });
  f.run(app.showExample);
  assert.equal(f.record.moves, EXAMPLE);
  for (const mistake of app.MISTAKES) {
    f.run(app.chooseMistake, mistake);
    assert.deepEqual([f.model.wrong.partsAt, f.model.undoable], [f.model.ply, undefined]);
  }
});

test("an impossible board has no winning line", () => {
  for (const board of ["OOO/.../XXX", "XXX/.../..."])
    assert.deepEqual(figure({ board }).model.wonLines, []);
});

const MINE = { n: 4, moves: "3,3 2,1", length: 2, ply: 2 };
const mine = () => figure({ n: "4", moves: MINE.moves });

test("one Undo returns to the reader's game, however many examples came since", () => {
  const f = mine();
  for (let round = 0; round < 5; round++) {
    for (const mistake of app.MISTAKES) f.run(app.chooseMistake, mistake);
    f.run(app.playMistake);
    f.run(app.loadExample, "draw");
    f.run(app.loadNearMisses, 3);
  }
  f.run(app.undo);
  assert.deepEqual([f.record, f.model.undoable], [MINE, undefined]);
});

test("playing on an example keeps both games, which then take turns", () => {
  const f = mine();
  f.run(app.loadExample, "draw");
  f.run(app.firstMove);
  for (const col of [0, 1]) f.run(app.clickCell, { row: 2, col });
  f.run(app.undo);
  assert.deepEqual(f.record, MINE);
  f.run(app.undo);
  assert.equal(f.record.moves, "2,0 2,1");
});

test("editing a pasted board keeps the game before it, and Undo keeps the edits", () => {
  const f = mine();
  f.paste("XO./.X./..O");
  f.run(app.editBoard);
  f.run(app.clickCell, { row: 2, col: 0 });
  f.run(app.undo);
  assert.deepEqual([f.record, f.model.phase.kind], [MINE, "resting"]);
  f.run(app.undo);
  assert.equal(app.boardOf(f.store.state), "XO./.X./X.O");
});

test("a text with no size takes the reader's size, and never an example's", () => {
  const f = mine();
  f.run(app.chooseMistake, "no-abs");
  assert.equal(f.model.n, 2);
  f.paste("t.move(0, 0, 1)\nt.move(0, 2, 2)\nt.move(2, 2, 1)");
  assert.deepEqual([f.record.n, f.record.length], [4, 3]);
});

test("a report goes stale when its text is edited, even behind Undo", () => {
  const f = figure();
  f.paste("XO./.X./..O");
  f.run(app.editDraft, "XO./.X./..");
  assert.equal(f.model.origin.pasted.kind, "unread");
  f.paste("0,0 1,1");
  f.run(app.newGame);
  f.run(app.editDraft, "2,2");
  f.run(app.undo);
  assert.deepEqual([f.record.moves, f.model.origin.pasted.kind], ["0,0 1,1", "unread"]);
});

test("a text that is too long to keep is said to be gone", () => {
  const [f, reloaded] = [mine(), figure()];
  f.paste("0,0 ".repeat(1e6));
  reloaded.run(app.restoreSession, app.saveSession(f.store.state));
  const { draft, origin } = reloaded.model;
  assert.deepEqual([reloaded.record, draft, origin.pasted.kind], [MINE, "", "not-kept"]);
});

test("New Game after an example has the size that was chosen", () => {
  const f = mine();
  f.run(app.chooseMistake, "no-abs");
  f.run(app.newGame);
  assert.equal(f.model.n, 4);
});

test("a game of the reader's that is also an example is still theirs", () => {
  const example = figure();
  example.run(app.chooseMistake, "else-if");
  const f = figure({ moves: example.record.moves });
  for (const mistake of ["else-if", "no-abs"]) f.run(app.chooseMistake, mistake);
  f.run(app.undo);
  assert.equal(f.record.moves, example.record.moves);
});

test("after a look at an example, the text box has its game and its report again", () => {
  const f = figure({ panels: "input" });
  f.paste("[[4],[3,3,1]] Output: [null,1]");
  f.set({ panels: "mistakes" });
  f.run(app.chooseMistake, "no-abs");
  f.set({ panels: "input" });
  assert.deepEqual([f.record.moves, f.model.origin.pasted.kind], ["3,3", "read"]);
});

test("a damaged session is ignored", () => {
  const saved = app.saveSession(mine().store.state);
  for (const damaged of ["{", "null", "{}", saved.slice(0, -1), saved.replace("3,3", "9,9")]) {
    const f = figure({ moves: "0,0" });
    f.run(app.restoreSession, damaged);
    assert.equal(f.record.moves, "0,0");
  }
});

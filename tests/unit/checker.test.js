// The state of Check my code, with storage and Workers that are plain objects.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as pause } from "node:timers/promises";
import { counters, importSource } from "../support.js";

const { start, Checker, Saved, Runner, SUPPORT, javascriptJobs, unfinished } = await importSource(
  "engine/wasm",
  ...[
    "state/checker",
    "state/saved",
    "run/runner",
    "views/wording/result",
    "languages/index",
    "languages/javascript/jobs",
  ].map((file) => `site/check/${file}`),
);
start();

const JS = counters("javascript");
const WORK = `// an hour's work\n${"let x;\n".repeat(10)}`;

function storage() {
  const items = new Map();
  return {
    writes: 0,
    items,
    isFull: () => false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (this.isFull(key, value)) throw new Error("QuotaExceededError");
      this.writes++;
      items.set(key, value);
    },
  };
}

/** A Worker that does its jobs in this thread. It never answers a job for which `hangs` is true. */
function worker(hangs) {
  const self = {
    terminate() {},
    async postMessage([job, ...args]) {
      await null;
      if (!hangs(job)) self.onmessage?.({ data: { done: await jobs[job](...args) } });
    },
  };
  const jobs = javascriptJobs((data) => self.onmessage?.({ data }));
  return self;
}

function tab(shared = storage(), hangs = () => false) {
  const runner = new Runner({ ...SUPPORT.javascript.inPage, createWorker: () => worker(hangs) });
  return new Checker(
    new Saved(() => shared),
    { javascript: runner },
    "javascript",
    "winner",
    () => {},
  );
}

async function settled(checker) {
  while (checker.isRunning) await pause();
  return checker.outcome;
}
const codesOf = ({ work }) => work.versions.map(({ code }) => code);

test("a tab that follows never writes, and one that missed a save keeps it", () => {
  const shared = storage();
  const [busy, idle] = [tab(shared), tab(shared)];
  busy.work.edit("// a");
  const { writes } = shared;
  idle.work.follow();
  assert.deepEqual([idle.work.code, shared.writes], ["// a", writes]);
  busy.work.edit(`// a${WORK}`);
  idle.work.edit("// ab");
  assert.deepEqual(codesOf(idle), [`// a${WORK}`]);
});

test("code that is pasted over, or deleted key by key, is there after a reload", () => {
  for (const destroy of [
    (work) => work.edit("class InJava {}"),
    (work) => work.replace(work.starter),
    (work) => {
      while (work.code) work.edit(work.code.slice(0, -1));
    },
  ]) {
    const shared = storage();
    const { work } = tab(shared);
    work.edit(WORK);
    destroy(work);
    assert.deepEqual(codesOf(tab(shared)), [WORK]);
  }
});

test("typing keeps no versions, and choosing one keeps what it replaces", () => {
  const checker = tab();
  checker.work.edit(WORK);
  for (const key of "abc") checker.work.edit(checker.work.code + key);
  checker.work.edit(checker.work.code.slice(0, -1));
  assert.deepEqual(codesOf(checker), []);
  checker.work.replace(WORK);
  assert.deepEqual([checker.work.code, codesOf(checker)], [WORK, [`${WORK}ab`]]);
});

test("each text that is checked is kept with its verdict, up to twenty", async () => {
  const checker = tab();
  for (const code of [...Array.from({ length: 25 }, (_, i) => `${i} ${i}`), JS]) {
    checker.work.edit(code);
    checker.check();
    await settled(checker);
  }
  const verdicts = checker.work.versions.map(({ verdict }) => verdict);
  assert.deepEqual(verdicts, ["passed", ...Array(19).fill("error")]);
});

test("many small pastes push out no whole solution", () => {
  const checker = tab();
  checker.work.edit(WORK);
  for (let round = 0; round < 30; round++) checker.work.replace(`${JS} // ${round}`);
  assert.deepEqual([codesOf(checker).length, codesOf(checker).at(-1)], [20, WORK]);
});

test("code that storage refused stays unsaved, whatever else is saved, until there is room", () => {
  const shared = Object.assign(storage(), { isFull: (key) => key.endsWith(":javascript") });
  const checker = tab(shared);
  checker.work.edit(WORK);
  checker.open("java", "winner");
  checker.work.edit("// short");
  assert.equal(checker.saved.atRisk, "code");
  shared.isFull = () => false;
  checker.work.edit("// shorter");
  assert.deepEqual([checker.saved.atRisk, tab(shared).work.code], [undefined, WORK]);
});

test("when full storage has room again, two tabs that edit in turn keep each other's code", () => {
  for (const language of ["javascript", "java"]) {
    const shared = Object.assign(storage(), { isFull: () => true });
    const [one, other] = [tab(shared), tab(shared)];
    one.work.replace("// one, at first");
    one.work.replace("// one");
    shared.isFull = () => false;
    other.work.replace("// the other, at first");
    other.work.replace("// the other");
    one.open(language, "winner");
    one.work.edit(`${one.work.code}!`);
    const reloaded = tab(shared);
    const kept = [reloaded.work.code.replace("!", ""), ...codesOf(reloaded)];
    assert.deepEqual(kept.sort(), [
      "// one",
      "// one, at first",
      "// the other",
      "// the other, at first",
    ]);
  }
});

test("the oldest versions make room for the code, but not for code that can never fit", () => {
  const shared = storage();
  const java = tab(shared);
  java.open("java", "winner");
  for (const each of "abcd") java.work.replace(each.repeat(1000));
  const sizeWith = (key, value) =>
    [...new Map(shared.items).set(key, value).values()].join("").length;
  shared.isFull = (key, value) => sizeWith(key, value) > 4500;
  const afterReload = () => new Saved(() => shared).versions("java").map(({ code }) => code[0]);

  const checker = tab(shared);
  checker.work.edit("x".repeat(5000));
  assert.deepEqual([checker.saved.atRisk, afterReload()], ["code", ["c", "b", "a"]]);
  const other = tab(shared);
  other.work.edit("y".repeat(1000));
  assert.deepEqual([other.saved.atRisk, afterReload()], ["history", ["c", "b"]]);
  assert.equal(tab(shared).work.code, "y".repeat(1000));
});

test("a damaged list of versions is empty, and a damaged entry loses only what is damaged", () => {
  const entries = '[null, {"code": 1}, {"code": "a", "time": 1e99, "verdict": "good"}]';
  for (const damaged of ["", "{", "null", "{}", "7", entries]) {
    const shared = storage();
    shared.setItem("tictactoe-viz:check:versions:javascript", damaged);
    const { work } = tab(shared);
    const left = damaged === entries ? [{ code: "a", time: 0, verdict: undefined }] : [];
    assert.deepEqual(work.versions, left);
    work.edit(WORK);
    work.replace("// new");
    assert.equal(codesOf(tab(shared))[0], WORK);
  }
});

test("a Worker that cannot be made is an obstacle, and loses no code", async () => {
  const checker = tab();
  checker.runner.language.createWorker = () => assert.fail("SecurityError");
  checker.work.edit(JS);
  checker.check();
  assert.match((await settled(checker)).message, /has not been run/);
  assert.deepEqual(
    [checker.obstacle, checker.runner, checker.work.code],
    ["policy", undefined, JS],
  );
});

test("the chosen class outlasts a reload, and is carried into the follow-ups", () => {
  const shared = storage();
  const { work } = tab(shared);
  work.edit(JS + JS.replace("TicTacToe", "Second"));
  work.chooseClass("Second");
  const reloaded = tab(shared);
  assert.equal(reloaded.work.chosen.name, "Second");
  reloaded.open("javascript", "draw");
  assert.equal(reloaded.work.chosen.name, "Second");
  reloaded.work.edit(`${work.code} class A extends Second {} class B extends TicTacToe {}`);
  assert.equal(reloaded.work.chosen.name, "A");
});

test("a follow-up tests the class that is named for it, or else the last subclass", () => {
  const chosenIn = (task, classes) => {
    const checker = tab();
    checker.open("javascript", task);
    checker.work.edit(JS + classes.map((each) => `class ${each} {}\n`).join(""));
    return checker.work.chosen.name;
  };
  const siblings = ["WithDraw", "Validated", "WithUndo"].map((name) => `${name} extends TicTacToe`);
  assert.deepEqual(
    ["winner", "draw", "invalid", "undo"].map((task) => chosenIn(task, siblings)),
    ["TicTacToe", "WithDraw", "Validated", "WithUndo"],
  );
  assert.equal(chosenIn("undo", ["A extends TicTacToe", "B extends A"]), "B");
});

test("a typing mistake keeps the game against the code", async () => {
  const checker = tab();
  checker.work.edit(`${JS} (`);
  checker.play({ n: 4, moves: "0,0 1,1" });
  assert.equal((await settled(checker)).kind, "not-loaded");
  checker.work.edit(JS);
  checker.play();
  assert.equal((await settled(checker)).playback.exchanges.at(-1).board, "0,0 1,1");
});

test("Stop ends a move that loops, and the moves that wait behind it", async () => {
  let isLooping = false;
  const checker = tab(storage(), (job) => isLooping && job === "play");
  checker.work.edit(JS);
  checker.play();
  await settled(checker);
  isLooping = true;
  checker.play({ n: 3, moves: "0,0" });
  await pause();
  checker.play({ n: 3, moves: "0,0 1,1" });
  assert.ok(checker.isRunning);
  checker.stop();
  assert.match((await settled(checker)).message, /You stopped/);
});

test("an unexpected exception is reported, and the next run works", async () => {
  const checker = tab();
  checker.work.edit(JS);
  checker.play({ n: 3, moves: "9,9" });
  assert.match((await settled(checker)).message, /This page went wrong/);
  checker.play({ n: 3, moves: "0,0" });
  assert.equal((await settled(checker)).kind, "playing");
});

test("Stop during a download does not end warming up", async () => {
  let launches = 0;
  const createWorker = () => ++launches && worker(() => true);
  const runner = new Runner({ download: "worker.js", createWorker });
  for (let round = 0; round < 2; round++) {
    runner.warmUp();
    runner.stop();
    await pause();
  }
  assert.equal(launches, 2);
});

test("the time limit is for one call, and not for the whole run", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const slow = worker((job) => job === "play");
  const runner = new Runner({ createWorker: () => slow });
  await runner.start();
  const playing = runner.play([], []);
  for (let call = 0; call < 3; call++) {
    t.mock.timers.tick(4900);
    slow.onmessage({ data: null });
  }
  assert.ok(slow.onmessage, "it was stopped after 14.7 seconds of calls that each took 4.9");
  t.mock.timers.tick(5300);
  await assert.rejects(playing, { reason: "silent" });
});

test("a constructor that never returns is named", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const stuck = worker((job) => job === "play" && !stuck.onmessage({ data: null }));
  const checker = tab();
  checker.runner.language.createWorker = () => stuck;
  checker.work.edit(JS);
  checker.play({ n: 5, moves: "0,0" });
  await pause();
  t.mock.timers.tick(5300);
  const { kind, playback } = await settled(checker);
  assert.deepEqual(
    [kind, unfinished(checker.work.chosen, playback)],
    ["timed-out", "TicTacToe(5)"],
  );
});

test("only the task undo has an undo in its starter, in every language", () => {
  for (const language of Object.keys(SUPPORT))
    for (const task of ["winner", "undo"]) {
      const { work } = new Checker(new Saved(storage), {}, language, task, () => {});
      assert.equal(work.starter.includes("undo"), task === "undo");
      assert.deepEqual([work.code, work.problem], [work.starter, undefined]);
    }
});

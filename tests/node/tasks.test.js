// What the follow-up tasks report of wrong answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counters, importSource } from "../support.js";
import { reportOn } from "./engine.js";
import { CASES } from "./shrinking-cases.js";

const { explained } = await importSource("site/check/views/wording/tasks");
const FOLLOW_UPS = ["draw", "invalid", "undo"];

const Counters = new Function(`${counters("javascript")}; return TicTacToe`)();

/** The failure's calls, such as `0,1,2 undo`, and its sentence. */
function failureOf(task, Answer) {
  const { transcript } = reportOn(task, Answer).failure;
  const calls = transcript.exchanges.slice(1).map(({ turn }) => turn.call);
  return [
    calls.map((call) => (call === "undo" ? call : Object.values(call))).join(" "),
    explained(transcript),
  ];
}

test("a solution that lacks the follow-up gets a shortest script and a true sentence", () => {
  const [draw, invalid, undo] = FOLLOW_UPS.map((task) => failureOf(task, Counters));
  assert.deepEqual(
    [draw[0].split(" ").length, draw[1]],
    [9, "Here this move fills the board, and nobody has won."],
  );
  assert.match(invalid.join(": "), /^\S+: Here (.* is off the board|there is no player -?\d)\.$/);
  assert.match(undo.join(": "), /^\S+ undo: Here undo\(\) must take back the latest move\.$/);
});

test("an undo that forgets a diagonal is shown by playing on", () => {
  class Forgetful extends Counters {
    past = [];
    move(...move) {
      this.past.push(move);
      return super.move(...move);
    }
    undo() {
      const [{ diag }, [row, col, player]] = [this, this.past.pop()];
      super.move(row, col, 3 - player);
      this.diag = diag;
    }
  }
  const [calls, sentence] = failureOf("undo", Forgetful);
  assert.match(calls, /^\S+ undo \S+$/);
  assert.match(
    sentence,
    /^An undone move must leave nothing behind\. Here this move is legal, nobody has won/,
  );
});

test("a refused move that changed a sum is shown by playing on", () => {
  class Hasty extends Counters {
    taken = new Set();
    move(row, col, player) {
      const isOnBoard = [row, col].every((index) => index >= 0 && index < this.n);
      if (this.winner || !isOnBoard || ![1, 2].includes(player)) throw new Error("illegal");
      const winner = super.move(row, col, player);
      if (this.taken.has(`${row},${col}`)) throw new Error("taken");
      this.taken.add(`${row},${col}`);
      this.winner = winner;
      return winner;
    }
  }
  const [calls, sentence] = failureOf("invalid", Hasty);
  assert.ok(calls.split(" ").length <= 4, calls);
  assert.match(sentence, /^A refused move must change nothing\. Here this move /);
});

for (const [name, [task, most, Answer]] of Object.entries(CASES))
  test(`${name}: the failing game is cut to ${most} calls`, () => {
    const calls = reportOn(task, Answer).failure.transcript.exchanges.length - 1;
    assert.ok(calls <= most, `${calls}`);
  });

test("a follow-up that keeps state between games is called unsteady, and a varying message is not", () => {
  let calls = 0;
  const answering = (reply) =>
    class {
      move = reply;
    };
  const varying = reportOn(
    "draw",
    answering(() => assert.fail(`call ${calls++}`)),
  );
  const keeping = reportOn(
    "draw",
    answering(() => calls++ % 7),
  );
  assert.deepEqual([varying.isSteady, varying.findings], [true, []]);
  assert.deepEqual([keeping.isSteady, keeping.findings[0].code], [false, "unsteady"]);
});

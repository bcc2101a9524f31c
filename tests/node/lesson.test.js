// The lesson's code and numbers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "tictactoe-viz";
import { lessonSnippets, lessonSource } from "../../scripts/lesson.mjs";
import { counters, exec, needs, PYTHON, ROOT } from "../support.js";

test("the answers that have no task agree with brute force", needs(PYTHON), () => {
  const snippets = lessonSnippets().map(({ code }) => code);
  assert.equal(snippets.length, 6);
  const input = [
    counters("python"),
    ...snippets,
    readFileSync(`${ROOT}tests/node/follow_ups.py`, "utf8"),
  ].join("\n\n");
  assert.equal(exec(ROOT, [PYTHON, "-"], { input }).trim(), "agreed");
});

test("each caption of the example gives its move and the right return", () => {
  const [, moves, captions] = /moves="([^"]+)" ply="1"(.+?)<\/tic-tac-toe>/s.exec(lessonSource());
  const game = Game.from_notation(3, moves);
  for (let ply = 1; ply <= game.summary().length; ply++) {
    const { row, col, player, winner } = game.call(ply);
    assert.ok(
      captions.includes(`"${ply}"><code>move(${row}, ${col}, ${player})</code> returns ${winner}.`),
    );
  }
});

test("the scan's reads at n = 100 are as stated", () => {
  const { reads } = Game.from_notation(100, "0,0").cost("scan");
  assert.ok(lessonSource().includes(`${reads.toLocaleString("en")} reads`));
});

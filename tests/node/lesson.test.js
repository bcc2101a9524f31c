// The lesson's answers and numbers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "tictactoe-viz";
import { ROOT } from "../support.js";

const lesson = readFileSync(`${ROOT}www/site/learn/learn.html`, "utf8");
const gameIn = (id) =>
  Game.from_notation(5, RegExp(`id="${id}">.*?moves="(.*?)"`, "s").exec(lesson)[1]);

test("the first question has one answer, which fills the line that its reply names", () => {
  const game = gameIn("winning-move");
  const wins = [];
  for (let row = 0; row < 5; row++)
    for (const { index: col } of game.row(row).matchAll(/\./g)) {
      if (game.make_move(row, col)) wins.push([row, game.summary().winningLines]);
      game.undo();
    }
  assert.deepEqual(wins, [[3, ["C2"]]]);
});

test("the second question's move is on its row, its column and the anti-diagonal", () => {
  assert.deepEqual(gameIn("which-lines").summary().lastLines, ["R1", "C3", "antiDiag"]);
});

test("each caption of the example gives its move and the right return", () => {
  const [, moves, captions] = /moves="([^"]+)" ply="1"(.+?)<\/tic-tac-toe>/s.exec(lesson);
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
  assert.ok(lesson.includes(`${reads.toLocaleString("en")} reads`));
});

// Each mistake's Python is run in a solution, and must return what the engine says it does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "tictactoe-viz";
import { eachRandomMove, exec, importSource, needs, PYTHON, scratch } from "../support.js";

const { MISTAKES, snippetOf } = await importSource("listings/mistakes", "element/state/choices");

/** A whole solution, with the wrong side of `mistake`, if any, and the right side of the rest. */
function solution(mistake, isScan) {
  const code = (name, kind, indent = 8) =>
    snippetOf(name, kind)[name === mistake ? "wrong" : "right"].replaceAll(
      "\n",
      `\n${" ".repeat(indent)}`,
    );
  const counters = `
        ${code("no-sign")}
        rows[row] += add
        cols[col] += add
        if row == col:
            diag += add
        ${code(mistake === "else-if" ? mistake : "anti-off-by-one")}
            anti_diag += add
        has_line = ${["row", "col", "diag", "antiDiag"].map((kind) => code("no-abs", kind)).join(" or ")}
        is_full = all(map(all, board))
        ${code("draw-first")}`;
  const scan = `
        diagonals = [[board[i][i] for i in range(n)], [board[i][n - 1 - i] for i in range(n)]]
        for line in [*board, *zip(*board), *diagonals]:
            ${code("empty-match", undefined, 12)}`;
  return `
import sys
def new_game(n):
    rows, cols, diag, anti_diag = [0] * n, [0] * n, 0, 0
    board = [[0] * n for _ in range(n)]
    def move(row, col, player):
        nonlocal diag, anti_diag
        board[row][col] = player${isScan ? scan : counters}
        return 0
    return move
for entry in sys.stdin:
    size, *played = map(int, entry.split())
    move = new_game(size) if size else move
    print(move(*played))`;
}

const { skip } = needs(PYTHON);

for (const mistake of MISTAKES) {
  test(`${mistake}: the wrong snippet is that mistake, and the right one is right`, {
    skip,
  }, () => {
    const [inputs, right, wrong] = [[], [], []];
    eachRandomMove(Game, 600, ({ game, input, winner }) => {
      inputs.push(input);
      right.push(winner);
      wrong.push(game.run_mistake(mistake).returned ?? 0);
    });
    const run = (switchedOn) => {
      const folder = scratch({ "main.py": solution(switchedOn, mistake === "empty-match") });
      return exec(folder, [PYTHON, "main.py"], { input: inputs.join("\n") })
        .trim()
        .split("\n")
        .map(Number);
    };
    assert.notDeepEqual(wrong, right);
    assert.deepEqual(run(mistake), wrong);
    assert.deepEqual(run(undefined), right);
  });
}

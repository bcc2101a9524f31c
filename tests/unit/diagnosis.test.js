// What is said of the answers in a pasted test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figure, text } from "./figure.js";

for (const [pasted, ...sentences] of [
  [
    "[[2],[0,1,2],[1,0,1],[1,1,2]]\nOutput\n[null,null,null,2]",
    "at move 1. It has null, but the answer is 0",
  ],
  ["[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0]", "Your Output stops early"],
  [
    "[[2],[0,1,2]]\nEsperado\n[null,0]\nSalida\n[null,2]",
    "List 1 of the answers is right",
    "List 2 of the answers first goes wrong",
  ],
  ["[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0...", "Your Output is cut off"],
  ['[[2],[0,0,1],[1,0,2],[0,1,1]] Output: [null,0,0,"1"]', 'It has "1", but the answer is 1'],
  ['[[2],[0,0,1],[1,0,2],[0,1,1]] Output: ["null","0","0","1"]', "is right for every legal move"],
  ["[[2],[2,2,1],[0,0,2]] Output: [null,0,0]", "is not checked, because no move was played"],
  ["[[2],[0,0,1],[0,0,2],[1,1,1]] Output: [null,0,0,2]", "is right up to the illegal move"],
  ['moves = [[0,0],[1,1]]\nOutput: "Draw"', "7 cells are still empty"],
  [
    'board = ["XOX"," X ","   "]\nOutput: true',
    "the answer is false, because no game that X starts can reach this board",
  ],
]) {
  test(`it says: ${sentences[0]}`, () => {
    const f = figure();
    f.paste(pasted);
    const { paste } = f.model.origin.pasted;
    const said = paste.checks
      .flatMap((check) => text.answerCheck(text.ENGLISH, paste, check))
      .join(" ");
    for (const sentence of sentences) assert.ok(said.includes(sentence), said);
  });
}

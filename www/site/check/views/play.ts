// Play against my code: the learner makes the moves, and their class answers each.

import { html, nothing, type TemplateResult } from "lit-html";
import { button, select } from "../../../ui/controls.js";
import { range } from "../../../ui/range.js";
import type { Checker } from "../state/checker.js";
import { board } from "./board.js";
import { exception } from "./quote.js";
import { stepThrough } from "./step-through.js";
import { play as text } from "./wording/step-through.js";

const SIZES = range(2, 9).map((n): [number, string] => [n, `${n}×${n}`]);

export function play(checker: Checker): TemplateResult {
  const { outcome, cursor, game } = checker;
  const newGame = (n: number): void => checker.play({ n, moves: "" });
  const playback = outcome.kind === "playing" ? outcome.playback : undefined;
  const reply = playback?.exchanges[cursor.call]?.reply;
  const raised = typeof reply === "object" ? reply : undefined;
  return html`<div class="play-controls">
      ${select(text.size, SIZES, game.n, newGame)}
      ${button(text.newGame, () => newGame(game.n))}
      <p class="hint">${playback ? text.help : text.kept}</p>
    </div>
    ${raised ? exception(checker, raised) : nothing}
    ${playback ? stepThrough(checker, playback, !raised) : board(game.n, game.moves, checker)}`;
}

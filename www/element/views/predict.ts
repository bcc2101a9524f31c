// The `predict` panel: the return buttons and the feedback. The sums on the board are the
// checkboxes.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Winner } from "../../engine/wasm.js";
import { button } from "../../ui/controls.js";
import { emphasised } from "../../ui/emphasis.js";
import { call, mark } from "../../ui/words.js";
import { askNext } from "../state/predicting.js";
import { feedback } from "../text/predict.js";
import type { View } from "./view.js";

const RETURNS: Winner[] = [0, 1, 2];

export const predict: View = (context) => {
  const { model, run } = context;
  const words = context.words.predict;
  const { asked, guess, score, phase, ply, length } = model;
  const last = phase.kind === "resting" ? phase.last : undefined;
  const marked =
    guess.marking && last
      ? feedback(context.words, guess.marking, last.winner, model.split)
      : words.over;
  const isOver = ply === length;
  const choice = (value: Winner): TemplateResult =>
    button(String(value), () => context.answer(value), {
      name: `${words.returns} ${value}`,
      disabled: !asked,
    });
  const next = button(isOver ? words.again : words.next, () => run(askNext), {
    className: asked ? "" : "primary takes-focus",
    disabled: Boolean(asked),
  });
  // A bare figure hides the sentence under the board, which is where the question usually is.
  const question = model.bare && asked ? words.question(mark(asked.player), call(asked)) : "";
  const total = isOver && score.asked ? words.score(score.right, score.asked) : "";
  // Every button keeps its own place, so the second tap of a double tap lands on a disabled one.
  // They are rebuilt for each turn, so that the focus moves on from the one that was pressed.
  const bar = (content: unknown): unknown => keyed(!asked, html`<div class="bar">${content}</div>`);
  return html`<div class="panel predict">
    ${model.bare ? html`<p class="question">${emphasised(question)}</p>` : nothing}
    <p>${model.split ? words.splitTask : words.task}</p>
    ${bar(html`${words.returns} ${RETURNS.map(choice)}`)}
    <p aria-live="polite">${emphasised(asked ? "" : marked)} ${total}</p>
    ${bar(next)}
  </div>`;
};

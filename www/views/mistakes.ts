import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { counterexample, type Mistake } from "../engine.js";
import { snippetOf } from "../listings/mistakes.js";
import { MISTAKES } from "../state/choices.js";
import type { Line } from "../state/line.js";
import { loadMoves } from "../state/loading.js";
import { mistakes as words } from "../text/mistakes.js";
import { button, paragraph } from "./parts.js";
import type { View } from "./view.js";

export const mistakes: View = ({ shown: { readonly }, run }) => {
  const card = (mistake: Mistake): TemplateResult => {
    const game = counterexample(mistake);
    if (!game) return mistakeCard(mistake);
    const name = `${words.play}: ${words.about[mistake][0]}`;
    const play = button(words.play, () => run(loadMoves, game.n, game.moves), {
      name,
      isOff: readonly,
    });
    return mistakeCard(
      mistake,
      undefined,
      html`<div class="bar"><p class="hint grow">${words.exposed(game)}</p>${play}</div>`,
    );
  };
  return html`<div class="panel">
    <h3>${words.title}</h3>
    ${guard([readonly], () => MISTAKES.map(card))}
  </div>`;
};

/** A mistake's wrong line beside the right one. */
export function mistakeCard(
  mistake: Mistake,
  kind?: Line["kind"],
  footer?: TemplateResult,
): TemplateResult {
  const [name, effect] = words.about[mistake];
  const side = (which: "wrong" | "right"): TemplateResult =>
    html`<div class=${which}><b>${words[which]}</b><pre>${snippetOf(mistake, kind)[which]}</pre></div>`;
  return html`<div class="card">
    ${paragraph(`*${name}.* ${effect}`)}
    <div class="pair">${side("wrong")}${side("right")}</div>
    ${footer ?? nothing}
  </div>`;
}

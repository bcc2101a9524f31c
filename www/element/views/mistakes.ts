// The `mistakes` panel: a card for each well-known mistake. Only the chosen one is open.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Mistake } from "../../engine/wasm.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { keepInView } from "../../ui/scrolling.js";
import { wrongAndRight } from "../../ui/snippet.js";
import { MISTAKES } from "../state/choices.js";
import { chooseMistake, playMistake } from "../state/loading.js";
import type { View } from "./view.js";
import { showBoard } from "./viewport.js";

export const mistakes: View = ({ model, words, run }) => {
  const card = (mistake: Mistake): TemplateResult => {
    const isOpen = mistake === model.mistake;
    const play = button(words.mistakes.play, (event) => {
      run(playMistake);
      showBoard(event);
    });
    return html`<div class="card" ${keepInView(isOpen)}>
      <div class="bar">
        <button
          class="opener"
          aria-expanded=${isOpen}
          @click=${() => run(chooseMistake, mistake)}
        >${icon("forward")}${words.mistakeNames[mistake]}</button>
        ${isOpen ? play : nothing}
      </div>
      ${isOpen ? wrongAndRight(mistake, model.mistakeKind, words) : nothing}
    </div>`;
  };
  return html`<div class="panel cards">${MISTAKES.map(card)}</div>`;
};

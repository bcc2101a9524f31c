import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { SPEEDS } from "../state/choices.js";
import { firstMove, lastMove, nextMove, previousMove, seek, togglePlay } from "../state/cursor.js";
import { loadExample } from "../state/loading.js";
import { choose } from "../state/settings.js";
import type { Action } from "../state/store.js";
import * as text from "../text/timeline.js";
import { button, emphasised, optionsOf, range, select, slider } from "./parts.js";
import { keepInSight } from "./scrolling.js";
import type { Context, View } from "./view.js";

/** The list shows only the calls this near the cursor, so a long game costs no more than a short one. */
const NEARBY = 10;
const ICONS = {
  first: "M2 3h2v10H2zM14 3v10L9 8v5L4 8l5-5v5z",
  previous: "M11 3h2v10h-2zM10 3v10L3 8z",
  play: "M4 2v12l10-6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M3 3h2v10H3zM6 3v10l7-5z",
  last: "M12 3h2v10h-2zM2 3v10l5-5v5l5-5-5-5v5z",
};
const words = text.timeline;

export const timeline: View = (context) => {
  const { shown, run } = context;
  const { ply, length, phase } = shown;
  const control = (
    name: keyof typeof ICONS,
    key: string,
    action: Action<[], void>,
    isOff: boolean,
  ): TemplateResult =>
    button(html`<svg viewBox="0 0 16 16"><path d=${ICONS[name]} /></svg>`, () => run(action), {
      look: "icon",
      name: words[name],
      key,
      isOff,
    });
  const isAtEnd = ply === length && phase.kind !== "stepping";
  const speeds = SPEEDS.map((speed): [number, string] => [speed, words.times(speed)]);
  const spoken = words.place(ply, length);
  const examples = optionsOf(text.examples).map(([example, title]) =>
    button(title, () => run(loadExample, example), { look: "quiet" }),
  );

  return html`<div class="panel timeline">
    <div class="bar">
      ${control("first", "F", firstMove, ply === 0)}
      ${control("previous", "J", previousMove, ply === 0)}
      ${control(shown.isPlaying ? "pause" : "play", "K", togglePlay, length === 0)}
      ${control("next", "L", nextMove, isAtEnd)}
      ${control("last", "E", lastMove, isAtEnd)}
      ${select(words.speed, speeds, shown.speed, (speed) => run(choose, { speed }))}
      <div class="bar grow">
        ${slider(words.slider, { value: ply, max: length, spoken }, (to) => run(seek, to))}
        <span class="place">${spoken}</span>
      </div>
    </div>
    ${calls(context)}
    ${shown.readonly ? nothing : html`<div class="bar small">${words.examples}${examples}</div>`}
    <p class="hint keys">${emphasised(words.keys)}</p>
  </div>`;
};

function calls({ shown, run }: Context): TemplateResult {
  const { ply, length } = shown;
  const current = Math.max(1, ply);
  const item = (number: number): TemplateResult => {
    const call = shown.call(number);
    return html`<button
      class=${number > ply ? "ahead" : nothing}
      aria-current=${number === ply ? "step" : nothing}
      tabindex=${number === current ? 0 : -1}
      @click=${() => run(seek, number)}
      ${keepInSight(number === current)}
    >${call && text.returned(call)}</button>`;
  };
  const numbers = range(Math.max(1, ply - NEARBY), Math.min(length, ply + NEARBY) + 1);
  return html`<div class="calls scroller" role="toolbar" aria-label=${words.calls}>
    ${length === 0 ? html`<span class="hint">${words.noCalls}</span>` : repeat(numbers, (number) => number, item)}
  </div>`;
}

// The bar that steps through a game: by moves, and also by lines while the code is shown.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { button, optionsOf, select } from "../../ui/controls.js";
import { emphasised } from "../../ui/emphasis.js";
import { icon } from "../../ui/icons.js";
import { SPEEDS } from "../state/choices.js";
import {
  firstMove,
  lastMove,
  nextMove,
  previousLine,
  previousMove,
  slideTo,
  togglePlay,
} from "../state/cursor.js";
import { loadExample, nextLineOrExample } from "../state/loading.js";
import { choose } from "../state/settings.js";
import type { Action } from "../state/store.js";
import type { Context, View } from "./view.js";

interface StepButton {
  name: "previousMove" | "previousLine" | "nextLine" | "nextMove";
  key: string;
  action: Action<[], void>;
  disabled: boolean;
}

export const stepper: View = (context) => {
  const { model, run } = context;
  const words = context.words.stepper;
  const { ply, length, phase, bare } = model;
  const byLines = model.panels.includes("code");
  const isAtEnd = ply === length && phase.kind !== "stepping";
  const back: StepButton = {
    name: "previousMove",
    key: "J",
    action: previousMove,
    disabled: ply === 0,
  };
  const on: StepButton = { name: "nextMove", key: "L", action: nextMove, disabled: isAtEnd };
  const lineBack: StepButton = { ...back, name: "previousLine", key: ",", action: previousLine };
  const lineOn: StepButton = {
    name: "nextLine",
    key: ".",
    action: nextLineOrExample,
    disabled: isAtEnd && !model.offersExample,
  };
  const main = byLines ? lineOn : on;

  const draw = (each: StepButton): TemplateResult => {
    const { name, key, action, disabled } = each;
    const isBack = each === back || each === lineBack;
    const arrow = icon(isBack ? "back" : "forward");
    // In a bare figure, a bar on the arrow is all that tells a whole move from one line.
    const skips = byLines && (each === back || each === on);
    const symbol = skips ? icon(isBack ? "skipBack" : "skipForward") : arrow;
    const text =
      each === main || !byLines
        ? words[name]
        : twoLabels(words[name], skips ? words.move : words.line);
    const label = bare ? symbol : isBack ? html`${arrow}${text}` : html`${text}${arrow}`;
    const className = each === main ? `main-step ${disabled ? "" : "primary"}` : undefined;
    return button(label, () => run(action), { className, name: words[name], key, disabled });
  };

  return html`<div class="stepper">
    <div class="steps">${(byLines ? [back, lineBack, lineOn, on] : [back, on]).map(draw)}</div>
    <div class="playback">
      ${playButton(context, main.disabled)}${slider(context, byLines)}
      ${guard([model.speed, model.readonly], () => more(context))}
    </div>
  </div>`;
};

/** The stylesheet shows whichever label fits. */
function twoLabels(long: string, short: string): TemplateResult {
  return html`<span class="long">${long}</span><span class="short">${short}</span>`;
}

/** At the end of a game Play is the main button, because it starts the game again. */
function playButton(
  { model, words: { stepper: words }, run }: Context,
  isAtEnd: boolean,
): TemplateResult {
  const which = model.isPlaying ? "pause" : "play";
  const disabled = model.length === 0;
  return button(html`${icon(which)}${model.bare ? nothing : words[which]}`, () => run(togglePlay), {
    className: `play ${isAtEnd && !disabled ? "primary" : ""}`,
    name: words[which],
    key: "K",
    disabled,
  });
}

function slider(
  { model: { ply, length, phase, bare }, words: { stepper: words }, run }: Context,
  byLines: boolean,
): TemplateResult {
  const isInside = phase.kind === "stepping";
  const place = words.place(ply, length);
  const count = `${ply} / ${length}`;
  return html`<input
      type="range"
      aria-label=${words.slider}
      aria-valuetext=${isInside ? words.placeInMove(place, phase.index + 1, phase.length) : place}
      max=${length}
      step=${byLines ? "any" : 1}
      .value=${live(String(isInside ? ply - 1 + (phase.index + 0.5) / phase.length : ply))}
      @input=${({ target }: Event) => run(slideTo, (target as HTMLInputElement).valueAsNumber)}
    ><span class="place">${bare ? count : twoLabels(place, count)}</span>`;
}

function more({
  model: { speed, readonly },
  words: { stepper: words, examples },
  run,
}: Context): TemplateResult {
  const speeds = SPEEDS.map((each): [number, string] => [each, `${each}×`]);
  const loaders = optionsOf(examples).map(([example, title]) =>
    button(title, () => run(loadExample, example)),
  );
  return html`<details @click=${closeAfterChoice} @keydown=${closeAfterChoice}>
    <summary>${words.more}</summary>
    <div class="menu">
      <div class="bar">
        ${button(words.first, () => run(firstMove))}${button(words.last, () => run(lastMove))}
        <label>${words.speed} ${select(words.speed, speeds, speed, (speed) => run(choose, { speed }))}</label>
      </div>
      ${readonly ? nothing : html`<div class="bar" role="group" aria-label=${words.examples}>${loaders}</div>`}
      <p class="hint keys">${emphasised(words.keys)}</p>
    </div>
  </details>`;
}

function closeAfterChoice(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event ? event.key !== "Escape" : !(event.target as Element).matches("button"))
    return;
  const details = event.currentTarget as HTMLDetailsElement;
  details.open = false;
  details.querySelector("summary")?.focus();
}

/** A press anywhere else in the figure closes the menu. */
export function closeMenu({ target, currentTarget }: Event): void {
  const details = (currentTarget as Element).querySelector("details");
  if (details && !details.contains(target as Node)) details.open = false;
}

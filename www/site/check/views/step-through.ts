// Draws one step of a playback: its calls, the correct board, the learner's variables and the buttons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Exchange } from "../../../engine/wasm.js";
import { type ButtonOptions, button } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { LIMITS, type Print } from "../languages/recording.js";
import type { Playback } from "../run/outcome.js";
import type { Checker } from "../state/checker.js";
import { type Cursor, endOf, marksAt, next, previous, stepAt } from "../state/cursor.js";
import { board } from "./board.js";
import { sourceLine } from "./quote.js";
import { variables } from "./variables.js";
import { line as lineName } from "./wording/result.js";
import * as text from "./wording/step-through.js";

export function stepThrough(
  checker: Checker,
  playback: Playback,
  isPlayable = false,
): TemplateResult {
  const { cursor, work } = checker;
  const shown = { n: playback.n, moves: playback.exchanges[cursor.call]?.board ?? "" };
  // While a move is being answered, the learner's game is ahead of the playback.
  const { n, moves } = isPlayable && checker.isRunning ? checker.game : shown;
  const step = stepAt(playback, cursor);
  const before = stepAt(
    playback,
    cursor.call > 0 ? endOf(playback, cursor.call - 1) : { call: 0, step: 0 },
  );
  const values = step
    ? html`<div class="values" role="group" aria-label=${text.values} tabindex="0">
        ${variables(step, before, work.support.inPage?.self ?? "")}
        ${prints(marksAt(playback, cursor)?.prints ?? [])}
      </div>`
    : nothing;
  return html`<div class="watch">
    ${callList(checker, playback)}
    <div class="side-by-side">
      <div>
        <h3>${text.board}</h3>
        ${board(n, moves, isPlayable ? checker : undefined)}
        <p class="hint">${text.boardLegend}</p>
      </div>
      ${values}
    </div>
    ${stepper(checker, playback)}
  </div>`;
}

function callList(checker: Checker, playback: Playback): TemplateResult {
  const chip = (exchange: Exchange, index: number): TemplateResult => {
    const { turn, isRight } = exchange;
    return html`<li><button
      class=${isRight ? nothing : "wrong"}
      aria-current=${index === checker.cursor.call ? "step" : nothing}
      @click=${() => checker.moveCursor(endOf(playback, index))}
    >${text.shortCall(turn.call, playback.n)}${replyOf(exchange)}${isRight ? nothing : html` <b>✗</b>`}</button></li>`;
  };
  return html`<ol class="calls" aria-label=${text.calls}>${playback.exchanges.map(chip)}</ol>`;
}

/** What a move came to. The return of an undo is ignored, and a wrong exception is shown above. */
function replyOf({ turn, reply, isRight }: Exchange): unknown {
  if (typeof turn.call === "string" || (typeof reply !== "string" && !isRight)) return nothing;
  return html` → <b>${typeof reply === "string" ? reply : text.refused}</b>`;
}

function prints(all: Print[]): unknown {
  if (all.length === 0) return nothing;
  const length = all.reduce((sum, print) => sum + print.text.length, 0);
  const row = ({ line, text }: Print): TemplateResult =>
    html`<div><span class="hint">${line ? lineName(line) : ""}</span><pre>${text}</pre></div>`;
  return html`<h3>${text.printed}</h3>
    <div class="prints">${all.map(row)}</div>
    ${length > LIMITS.printed ? html`<p class="hint">${text.printsCut}</p>` : nothing}`;
}

function stepper(checker: Checker, playback: Playback): unknown {
  const { cursor } = checker;
  const [call, step] = [playback.recording?.calls[cursor.call], stepAt(playback, cursor)];
  if (!call || !step) return nothing;
  const ended = step === call.steps.at(-1) ? playback.exchanges[cursor.call] : undefined;
  const goTo = (label: TemplateResult, to?: Cursor, options?: ButtonOptions): TemplateResult =>
    button(label, () => to && checker.moveCursor(to), { ...options, disabled: !to });
  const start = cursor.step > 0 ? { ...cursor, step: 0 } : undefined;
  return html`${call.isCut ? html`<p class="hint">${text.stepsCut(call.steps.length - 1)}</p>` : nothing}
    <div class="stepper">
      <p aria-live="polite"><span>${text.place(step, ended)}</span> <code class="source">${sourceLine(checker, step.line)}</code></p>
      ${goTo(icon("skipBack"), start, { name: text.restartCall, help: text.restartCall })}
      ${goTo(html`${icon("back")}${text.previousLine}`, previous(playback, cursor))}
      ${goTo(html`${text.nextLine}${icon("forward")}`, next(playback, cursor), { className: "primary" })}
    </div>`;
}

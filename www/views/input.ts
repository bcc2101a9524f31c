import { html, nothing, type TemplateResult } from "lit-html";
import type { Kind, Paste } from "../engine.js";
import { awaitDraft, readAwaitedDraft, readDraft } from "../state/loading.js";
import { editBoard } from "../state/play.js";
import { choose } from "../state/settings.js";
import type { PasteResult } from "../state/state.js";
import * as text from "../text/input.js";
import { mistakeCard } from "./mistakes.js";
import { button, paragraph } from "./parts.js";
import type { View } from "./view.js";

/** How much of a board is repeated back. The rest is on the board itself. */
const PREVIEW = 10;
/** Characters from which reading and drawing can take over 100 ms. */
const LONG_TEXT = 5000;
const words = text.input;

type Load = (kind?: Kind, countFrom?: number) => void;

export const input: View = ({ shown: { draft, readonly, origin }, run }) => {
  const load = (length: number, kind?: Kind, countFrom?: number): void => {
    if (length < LONG_TEXT) {
      run(readDraft, kind, countFrom);
      return;
    }
    // The progress bar is painted first.
    run(awaitDraft);
    requestAnimationFrame(() =>
      requestAnimationFrame(() => run(readAwaitedDraft, kind, countFrom)),
    );
  };
  const loadDraft: Load = (kind, countFrom) => load(draft.length, kind, countFrom);
  const onInput = ({ target, inputType }: InputEvent): void => {
    const { value } = target as HTMLTextAreaElement;
    run(choose, { draft: value });
    if (inputType === "insertFromPaste") load(value.length);
  };
  const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === "Enter" && (ctrlKey || metaKey)) loadDraft();
  };

  return html`<div class="panel">
    <h3>${words.title}</h3>
    <textarea
      aria-label=${words.title}
      placeholder=${words.placeholder}
      rows="5"
      spellcheck="false"
      autocapitalize="off"
      wrap="off"
      ?readonly=${readonly}
      .value=${draft}
      @input=${onInput}
      @keydown=${onKey}
    ></textarea>
    <div class="bar">
      ${button(words.read, () => loadDraft(), { look: "primary", isOff: readonly })}
      ${button(words.setUp, () => run(editBoard), { isOff: readonly })}
    </div>
    <div class="stack" aria-live="polite">${origin.pasted && !readonly ? result(origin.pasted, loadDraft) : nothing}</div>
  </div>`;
};

function result(pasted: PasteResult, load: Load): TemplateResult {
  switch (pasted.kind) {
    case "waiting":
      return html`<progress aria-label=${words.reading}></progress>`;
    case "refused":
      return html`<p part="error">${pasted.error.message}</p>${pasted.readings.map((reading) => offer(reading, load))}`;
    case "read":
      return report(pasted.paste, load);
  }
}

/** One reading of an ambiguous text. */
function offer(reading: Paste, load: Load): TemplateResult {
  const pick = reading.game
    ? button(words.asMoves, () => load("moves"))
    : button(words.asBoard, () => load("board"));
  return html`<div class="card"><div class="bar"><div class="grow">${preview(reading)}</div>${pick}</div></div>`;
}

function report(paste: Paste, load: Load): TemplateResult {
  const { n, notes, game } = paste;
  const fromOne = html`<div class="bar">${words.oneBased}${button(words.fromOne, () => load("moves", 1))}</div>`;
  return html`
    <div class="card">
      ${paragraph(game ? words.readMoves(n, game.written) : words.readBoard(n))}
      ${preview(paste)}
      ${notes.length > 0 ? html`<p class="hint">${notes.map((note) => text.notes[note]).join(" ")}</p>` : nothing}
    </div>
    ${game?.illegal ? html`<p part="error">${text.illegalMove(game)}</p>` : nothing}
    ${game?.looksOneBased ? fromOne : nothing}
    ${game && text.findings(game).map(paragraph)}
    ${game?.suspects.map((mistake) => mistakeCard(mistake))}`;
}

function preview({ n, board = [], game }: Paste): TemplateResult {
  if (game)
    return html`<p class="variables">${words.calls(game).map((call) => html`<code>${call}</code>`)}</p>`;
  const rows = board
    .slice(0, PREVIEW)
    .map((row) => [...row.slice(0, PREVIEW), n > PREVIEW ? "…" : ""].join(" "));
  return html`<pre>${rows.join("\n")}</pre>`;
}

// The report under the text box: how the text was read, or why it could not be.

import { html, nothing, type TemplateResult } from "lit-html";
import { lineNamed } from "../../engine/line.js";
import type { AnswerCheck, Mistake, Paste, WrongAnswer } from "../../engine/wasm.js";
import { button } from "../../ui/controls.js";
import { paragraph } from "../../ui/emphasis.js";
import { wrongAndRight } from "../../ui/snippet.js";
import { call } from "../../ui/words.js";
import { acceptReading, readDraft } from "../state/pasting.js";
import type { PasteResult } from "../state/state.js";
import type { Words } from "../text/english.js";
import { answerCheck, illegalMove, remarks } from "../text/input.js";
import type { Context } from "./view.js";

/** How many rows and columns of a pasted board the report repeats. */
const PREVIEW = 10;

export function reading(context: Context, pasted: PasteResult): TemplateResult {
  const words = context.words.input;
  switch (pasted.kind) {
    case "unread":
      return html`<p class="hint">${words.unread}</p>`;
    case "not-kept":
      return html`<p part="error">${words.notKept}</p>`;
    case "waiting":
      return html`<progress aria-label=${words.reading}></progress>`;
    case "refused":
      return html`<p part="error">${pasted.message}</p>`;
    case "empty":
      return html`<p part="error">${words.noMoves}</p>`;
    case "ambiguous":
      return html`<p part="error">${words.ambiguous}</p>
        ${pasted.readings.map((each) => choice(context, each))}`;
    case "read":
      return report(context, pasted.paste);
  }
}

function choice({ words: { input }, run }: Context, paste: Paste): TemplateResult {
  const pick = button(paste.game ? input.asMoves : input.asBoard, () => run(acceptReading, paste));
  return html`<div class="card">
    <div class="bar"><div class="grow">${preview(paste)}</div>${pick}</div>
  </div>`;
}

function report({ words, run }: Context, paste: Paste): TemplateResult {
  const { input } = words;
  const { n, game, checks } = paste;
  const reread = button(input.fromOne, () => run(readDraft, "moves", 1));
  const wrongOutput = checks.find(({ label }) => label === "output")?.wrong;
  const notes = remarks(words, paste);
  const finding = (check: AnswerCheck): TemplateResult => {
    const [verdict, facts] = answerCheck(words, paste, check);
    return html`<p class="finding"><b>${verdict}</b> ${facts}</p>`;
  };
  return html`
    ${checks.map(finding)}
    ${game?.illegal ? html`<p part="error">${illegalMove(words, game)}</p>` : nothing}
    ${game?.looksOneBased ? html`<div class="bar">${input.oneBased}${reread}</div>` : nothing}
    <div class="card">
      ${paragraph(game ? input.readAsMoves(game.written, n) : input.readAsBoard(n))}
      ${preview(paste)}
      ${notes.length > 0 ? html`<p class="hint">${notes.join(" ")}</p>` : nothing}
    </div>
    ${game && wrongOutput ? suspects(words, wrongOutput) : nothing}`;
}

function suspects(words: Words, { suspects, fact }: WrongAnswer): TemplateResult {
  const { input } = words;
  const [missed] = fact.kind === "filled" ? fact.lines.map(lineNamed) : [];
  const card = (mistake: Mistake): TemplateResult =>
    html`<div class="card">
      <b>${words.mistakeNames[mistake]}</b>${wrongAndRight(mistake, missed?.kind, words)}
    </div>`;
  return html`<p>${suspects.length > 0 ? input.suspects(suspects.length) : input.noSuspects}</p>
    ${suspects.map(card)}
    <slot data-takes="[slot=after-wrong-output]"></slot>`;
}

function preview({ n, board = [], game }: Paste): TemplateResult {
  if (game) {
    const calls = [...game.opening.map(call), ...(game.written > game.opening.length ? ["…"] : [])];
    return html`<p class="variables">${calls.map((each) => html`<code>${each}</code>`)}</p>`;
  }
  const rows = board
    .slice(0, PREVIEW)
    .map((row) => [...row.slice(0, PREVIEW), n > PREVIEW ? "…" : ""].join(" "));
  return html`<pre>${rows.join("\n")}</pre>`;
}

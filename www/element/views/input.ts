import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { keepInView } from "../../ui/scrolling.js";
import { awaitDraft, editDraft, readAwaitedDraft, readDraft } from "../state/pasting.js";
import { editBoard } from "../state/play.js";
import { reading } from "./reading.js";
import { verdict } from "./verdict.js";
import type { View } from "./view.js";

/** A text of this many characters can take over 100 ms to read, so it gets a progress bar. */
const LONG_TEXT = 5000;

export const input: View = (context) => {
  const { run } = context;
  const words = context.words.input;
  const { draft, readonly, origin, phase } = context.model;
  const load = (text: string): void => {
    if (text.length < LONG_TEXT) {
      run(readDraft);
      return;
    }
    // Waiting two frames lets the browser paint the progress bar before the reading blocks it.
    run(awaitDraft);
    requestAnimationFrame(() => requestAnimationFrame(() => run(readAwaitedDraft)));
  };
  const onInput = ({ target, inputType }: InputEvent): void => {
    const { value } = target as HTMLTextAreaElement;
    run(editDraft, value);
    if (inputType === "insertFromPaste") load(value);
  };
  const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === "Enter" && (ctrlKey || metaKey)) load(draft);
  };
  // The verdict is about the board on show. Under another text, it would seem to be about that.
  const pasted = readonly ? undefined : origin.pasted;
  const isUnread = pasted !== undefined && pasted.kind !== "read";
  const hint = draft.trim() && !readonly ? html`<p class="hint">${words.notOnShow}</p>` : nothing;
  const report = pasted ? reading(context, pasted) : hint;
  // Scrolling to the report while the reader types would take the box out of sight.
  const news = pasted?.kind !== "unread" && (pasted ?? phase.kind === "editing");

  return html`<div class="panel">
    <textarea
      aria-label=${words.title}
      placeholder=${words.placeholder}
      rows="4"
      spellcheck="false"
      autocapitalize="off"
      wrap="off"
      ?readonly=${readonly}
      .value=${draft}
      @input=${onInput}
      @keydown=${onKey}
    ></textarea>
    <div class="bar">
      ${button(words.read, () => load(draft), { className: "primary", disabled: readonly })}
      ${button(words.setUp, () => run(editBoard), { disabled: readonly })}
    </div>
    <div class="stack" ${keepInView(news)}>
      ${isUnread ? nothing : verdict(context)}
      <div class="stack" aria-live="polite">${report}</div>
    </div>
  </div>`;
};

// Quotes the code that an outcome is about.

import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../../ui/controls.js";
import type { SourceError } from "../languages/support.js";
import type { Checker } from "../state/checker.js";
import { selectLine } from "./editor.js";
import * as text from "./wording/result.js";

export function sourceLine({ subject }: Checker, line: number | undefined): string {
  return (line && subject.code?.split("\n")[line - 1]?.trim()) || "";
}

/** A line's number and text. The number is a button while the editor still holds that line. */
export function quotedLine(checker: Checker, line: number): TemplateResult {
  const name = text.line(line);
  const place = checker.isStale
    ? name
    : button(name, () => selectLine(line), { className: "quiet" });
  return html`<p class="quoted-line">${place} <code>${sourceLine(checker, line)}</code></p>`;
}

export function exception(checker: Checker, { message, line }: SourceError): TemplateResult {
  return html`<div class="exception">
    <code>${message}</code>
    ${line ? quotedLine(checker, line) : nothing}
  </div>`;
}

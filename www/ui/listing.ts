// A highlighted listing, with the current line and its values while it is being stepped through.

import type { ListingLine } from "built:listings";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { indentOf } from "../listings/source.js";
import { keepInView } from "./scrolling.js";

/** The indentation is a span of its own, so that a narrow listing can shrink it. */
function highlighted(line: ListingLine): TemplateResult {
  const start = line.tokens.findIndex(([text]) => text.trim());
  const tokens = line.tokens.slice(Math.max(0, start)).map(([text, kind], index) => {
    const code = index === 0 ? text.trimStart() : text;
    return kind ? html`<span class=${kind}>${code}</span>` : code;
  });
  return html`<span class="indent">${" ".repeat(indentOf(line))}</span>${tokens}`;
}

export interface Progress {
  current?: ListingLine | undefined;
  /** The value to show beside each line that has run. */
  values?: Map<ListingLine | undefined, string>;
}

export function listingLines(
  listing: ListingLine[],
  { current, values }: Progress = {},
): TemplateResult {
  // Before the first step, a short panel scrolls to the end of `move` and not to the constructor.
  const followed = current ?? listing.find(({ tags }) => tags.includes("no-win"));
  const draw = (line: ListingLine): TemplateResult =>
    html`<div
      aria-current=${line === current ? "step" : nothing}
      data-value=${values?.get(line) || nothing}
      .style=${`--indent: ${indentOf(line)}`}
      ${keepInView(line === followed && line)}
    >${guard([line], () => highlighted(line))}</div>`;
  return html`<code>${listing.map(draw)}</code>`;
}

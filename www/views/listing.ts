import type { ListingLine } from "built:listings";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keepInSight } from "./scrolling.js";

export function sourceOf(listing: ListingLine[]): string {
  return listing.map(({ tokens }) => `${tokens.map(([text]) => text).join("")}\n`).join("");
}

export function listingLines(listing: ListingLine[], current?: ListingLine): TemplateResult {
  const tokensOf = ({ tokens }: ListingLine): unknown[] =>
    tokens.map(([text, kind]) => (kind ? html`<span class=${kind}>${text}</span>` : text));
  return html`<code>${listing.map(
    (line) =>
      html`<div aria-current=${line === current ? "step" : nothing} ${keepInSight(line === current && line)}>${guard([line], () => tokensOf(line))}${"\n"}</div>`,
  )}</code>`;
}

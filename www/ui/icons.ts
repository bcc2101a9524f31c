// Small drawn icons. Characters such as ▶ would look different in every font, or become emoji.

import { html, type TemplateResult } from "lit-html";

const PATHS = {
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  skipBack: "M12 3 7 8l5 5M4 3v10",
  skipForward: "m4 3 5 5-5 5m8-10v10",
  play: "M5 3.5v9L12.5 8ZM7 6.5v3L9.5 8Z",
  pause: "M5 3v10m6-10v10",
  diag: "m2 2 11 11m0-7v7H6",
  antiDiag: "M14 2 3 13m0-7v7h7",
  undo: "M5.5 2.5 2.5 5.5l3 3m-3-3H9.5a4 4 0 0 1 0 8H6",
};
export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

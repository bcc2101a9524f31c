// The whole figure: which panels are on show, and where.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Panel } from "../state/choices.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { code } from "./code.js";
import { compare } from "./compare.js";
import { controls } from "./controls.js";
import { counts } from "./counts.js";
import { input } from "./input.js";
import { onKeyDown, onKeyFollowUp } from "./keys.js";
import { mistakes } from "./mistakes.js";
import { status } from "./status.js";
import { timeline } from "./timeline.js";
import type { View } from "./view.js";
import { why } from "./why.js";

const SIDE_PANELS = Object.entries({ compare, code, why, input, mistakes }) as [Panel, View][];

export const app: View = (context) => {
  const panel = (name: Panel, view: View): unknown =>
    context.shown.panels.includes(name) ? view(context) : nothing;
  const side = SIDE_PANELS.map(([name, view]) => panel(name, view));
  const hasSide = side.some((each) => each !== nothing);
  return html`<div
    class="app"
    @keydown=${(event: KeyboardEvent) => onKeyDown(context, event)}
    @keypress=${onKeyFollowUp}
    @keyup=${onKeyFollowUp}
  ><div class=${hasSide ? "layout deep" : "layout"}>
    <div class="main">
      ${panel("controls", controls)}
      ${status(context)}
      <div class="stage">${board(context)}${panel("counts", counts)}</div>
      ${panel("timeline", timeline)}
    </div>
    ${hasSide ? html`<div class="side">${side}</div>` : nothing}
    ${panel("compare", chart)}
  </div></div>`;
};

export function failure(message: string): TemplateResult {
  return html`<div class="app"><p part="error" role="alert">${message}</p></div>`;
}

// The grid with its rulers and bands, and the sentence under it.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { colLine, hasLine, type Line, lineNamed, nameOf, rowLine } from "../state/line.js";
import type { Shown } from "../state/reveal.js";
import * as text from "../text/board.js";
import { grid } from "./grid.js";
import { keepInSight, onResize } from "./scrolling.js";
import { statusText } from "./status.js";
import { verdict } from "./verdict.js";
import type { Context, View } from "./view.js";
import { builtCells, trackViewport } from "./viewport.js";

/** Boards up to this size never need to scroll. */
export const LARGEST_UNSCROLLED = 7;

export const board: View = (context) => {
  const { shown } = context;
  const spoken = shown.phase.kind === "resting" ? ` ${statusText(shown)}` : "";
  return html`<div class=${shown.n > LARGEST_UNSCROLLED ? "board large" : "board"} .style=${`--n: ${shown.n}`}>
    ${keyed(shown.n, frame(context))}
    <p class="caption" aria-live="polite">${caption(shown)}<span class="unseen">${spoken}</span></p>
    ${verdict(context)}
  </div>`;
};

function frame(context: Context): TemplateResult {
  const { shown } = context;
  const built = builtCells(shown);
  return html`<div
    class="frame scroller"
    tabindex="-1"
    @scroll=${({ target }: Event) => trackViewport(context, target as Element)}
    ${onResize((node) => trackViewport(context, node))}
  ><div class="sheet">
    <div class="corner"></div>
    ${ruler("top", built.cols.map(colLine))}
    ${ruler("left", built.rows.map(rowLine))}
    ${grid(context, built)}
    <div class="overlay">${bands(shown)}${spot(shown)}</div>
  </div></div>`;
}

function ruler(side: string, lines: Line[]): TemplateResult {
  const label = (line: Line): TemplateResult =>
    html`<small .style=${`--at: ${line.index}`}>${nameOf(line)}</small>`;
  return html`<div class="ruler ${side}" aria-hidden="true">${guard(lines.map(nameOf), () =>
    repeat(lines, nameOf, label),
  )}</div>`;
}

/** One band marks a whole line, so a win changes as few nodes at n = 100 as at n = 3. */
function bands({ phase, wonLines, markedLine, attention, panels }: Shown): unknown[] {
  const reasons = phase.kind === "editing" ? phase.setup.xFirst.reasons : [];
  const faults = reasons.flatMap((reason) => reason.lines).map(lineNamed);
  const lit = markedLine ?? (panels.includes("why") ? attention.inspected : undefined);
  const band = (line: Line, look: string): TemplateResult =>
    html`<div class="band ${look} ${line.kind}-band" .style=${`--index: ${line.index}`}></div>`;
  return [
    wonLines.map((line) => band(line, hasLine(faults, line) ? "fault" : "won")),
    lit ? band(lit, "lit") : nothing,
  ];
}

/** An unseen cell, which a large board scrolls to: the one being read, or the latest move. */
function spot({ phase, lastMove, n }: Shown): unknown {
  const cell = phase.kind === "stepping" && "cell" in phase.step ? phase.step.cell : lastMove;
  if (!cell) return nothing;
  const place = `--down: ${cell.row}; --across: ${cell.col}`;
  return html`<div class="spot" .style=${place} ${keepInSight(n > LARGEST_UNSCROLLED && place)}></div>`;
}

function caption({ phase, refusal, readonly, changedLines, wonLines }: Shown): string {
  if (refusal) return refusal;
  if (phase.kind === "editing") return readonly ? "" : text.setupHelp;
  return phase.kind === "resting" && phase.last
    ? text.moveMade(phase.last, changedLines, wonLines)
    : "";
}

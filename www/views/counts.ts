// The original page's three trays of badges, and its explanation.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ANTI_DIAG, colLine, countOf, DIAG, hasLine, type Line, rowLine } from "../state/line.js";
import type { Shown } from "../state/reveal.js";
import { attend } from "../state/settings.js";
import * as text from "../text/board.js";
import { worth } from "../text/words.js";
import { LARGEST_UNSCROLLED } from "./board.js";
import { paragraph, range } from "./parts.js";
import { keepInSight } from "./scrolling.js";
import type { Context, Run, View } from "./view.js";

/** Badges are grouped, so that a change to one draws and lays out ten and not a hundred. */
const GROUP = 10;

interface Badge {
  line: Line;
  count: number;
  /** What the latest move added, if it did. */
  change: string;
  isLit: boolean;
  isWon: boolean;
  /** Whether its tray should scroll to it. */
  isFollowed: boolean;
}

export const counts: View = (context) => {
  const indexes = range(0, context.shown.n);
  return html`<div class="counts">
    <div class="trays">
      ${tray(context, "row", indexes.map(rowLine))}
      ${tray(context, "col", indexes.map(colLine))}
      ${tray(context, "diag", [DIAG, ANTI_DIAG])}
    </div>
    ${guard([], explanation)}
  </div>`;
};

function explanation(): TemplateResult {
  return html`<div class="explanation">
    <h3>${text.counts.title}</h3>
    ${text.counts.rules.map(paragraph)}
  </div>`;
}

function tray(
  { shown, run }: Context,
  kind: "row" | "col" | "diag",
  lines: Line[],
): TemplateResult {
  const scrolls = lines.length > LARGEST_UNSCROLLED;
  const groups = range(0, Math.ceil(lines.length / GROUP)).map((index) => {
    const badges = lines
      .slice(GROUP * index, GROUP * (index + 1))
      .map((line) => badgeOf(shown, line, scrolls));
    return guard(
      [JSON.stringify(badges)],
      () =>
        html`<div .style=${`--count: ${badges.length}`}>${badges.map((each) => badge(each, run))}</div>`,
    );
  });
  return html`<h3>${text.counts[kind]}</h3>
    <div class="tray scroller ${kind}s" role="group" aria-label=${text.counts[kind]} tabindex=${scrolls ? 0 : nothing}>${groups}</div>`;
}

function badgeOf(shown: Shown, line: Line, scrolls: boolean): Badge {
  const { changedLines, litLines, lastMove, attention } = shown;
  const followed = litLines.length > 0 ? litLines : changedLines;
  return {
    line,
    count: countOf(shown.counts, line),
    change: lastMove && hasLine(changedLines, line) ? worth(lastMove.player) : "",
    isLit: hasLine(litLines, line),
    isWon: hasLine(shown.wonLines, line),
    // A tray must not move under the pointer.
    isFollowed: scrolls && !attention.line && hasLine(followed, line),
  };
}

function badge({ line, count, change, isLit, isWon, isFollowed }: Badge, run: Run): TemplateResult {
  return html`<div
    class="slot"
    ?data-lit=${isLit}
    ?data-won=${isWon}
    @pointerenter=${() => run(attend, { line, inspected: line })}
    @pointerleave=${() => run(attend, { line: undefined })}
    ${keepInSight(isFollowed)}
  ><span part="badge">${`${text.badgeName(line)}: ${count}`}</span><span class="change" .textContent=${change}></span></div>`;
}

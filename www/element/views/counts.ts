// The original page's three trays of badges, and its explanation.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import {
  ANTI_DIAG,
  colLine,
  countOf,
  DIAG,
  hasLine,
  type Line,
  nameOf,
  rowLine,
} from "../../engine/line.js";
import { paragraph } from "../../ui/emphasis.js";
import { range } from "../../ui/range.js";
import { keepInView } from "../../ui/scrolling.js";
import { worth } from "../../ui/words.js";
import { hover, selectLine } from "../state/settings.js";
import type { Words } from "../text/english.js";
import { lineAt } from "./line-events.js";
import type { Context, View } from "./view.js";
import { LARGEST_UNSCROLLED } from "./viewport.js";

/** Badges come in groups of this many, so that a change to one lays out only its own group. */
const GROUP = 10;
/** How many badges fit in the narrowest tray. */
const PAGE = 3;

export const counts: View = (context) => {
  const { model, words, run } = context;
  const { rows, cols, diag, antiDiag } = model.counts;
  const onClick = (event: Event): void => {
    const line = lineAt(event);
    if (line) run(selectLine, line);
  };
  return html`<div class="counts">
    <div
      class="trays"
      @pointerover=${(event: Event) => run(hover, { line: lineAt(event) })}
      @pointerleave=${() => run(hover, { line: undefined })}
      @click=${onClick}
    >
      ${tray(context, "row", rows, rowLine)}
      ${tray(context, "col", cols, colLine)}
      ${tray(context, "diag", [diag, antiDiag], (index) => (index ? ANTI_DIAG : DIAG))}
    </div>
    ${guard([model.split], () => explanation(words, model.split))}
  </div>`;
};

function explanation({ counts }: Words, split: boolean): TemplateResult {
  const rules = split
    ? [counts.splitXRule, counts.splitORule, counts.splitWinRule]
    : [counts.xRule, counts.oRule, counts.winRule];
  return html`<div class="explanation">
    <h3>${counts.title}</h3>
    ${rules.map(paragraph)}
  </div>`;
}

function tray(
  context: Context,
  kind: "row" | "col" | "diag",
  counts: number[],
  lineOf: (index: number) => Line,
): TemplateResult {
  const { model, words } = context;
  const scrolls = counts.length > LARGEST_UNSCROLLED;
  const marked = [...model.changedLines, ...model.litLines, ...model.wonLines];
  const groups = range(0, Math.ceil(counts.length / GROUP)).map((group) => {
    const [from, to] = [GROUP * group, Math.min(counts.length, GROUP * (group + 1))];
    const isMarked = marked.some((line) => line.index >= from && line.index < to);
    // A group with no marked line is drawn again only if its sums change, or are not what it shows.
    return guard([(isMarked || model.split) && model, counts.slice(from, to).join()], () => {
      const badges = range(from, to).map((index) => badge(context, lineOf(index)));
      return html`<div .style=${`--count: ${to - from}`}>${badges}</div>`;
    });
  });
  // A long tray scrolls to the line that was played or hovered, unless the pointer is on the tray.
  const followed = [...model.litLines, ...model.changedLines].find((line) => line.kind === kind);
  const first = PAGE * Math.floor((followed?.index ?? 0) / PAGE);
  const turn = (node: Element): void =>
    node.scrollTo((first * node.scrollWidth) / counts.length, 0);
  const page = scrolls && followed && !model.hover.line && `from ${first}`;
  return html`<h3>${words.counts[kind]}</h3>
    <div
      class="tray scroller ${kind}s"
      role="group"
      aria-label=${words.counts[kind]}
      tabindex=${scrolls ? 0 : nothing}
      ${keepInView(page, turn)}
    >${groups}</div>`;
}

function badge({ model, words }: Context, line: Line): unknown {
  const apart = model.split ? model.marksOn(line) : undefined;
  const count = apart ? `${apart.xs}:${apart.os}` : countOf(model.counts, line);
  const changedBy = hasLine(model.changedLines, line) ? model.lastMove?.player : undefined;
  const isLit = hasLine(model.litLines, line);
  const isWon = hasLine(model.wonLines, line);
  const { mainBadge, antiBadge } = words.counts;
  const name =
    line.kind === "diag" ? mainBadge : line.kind === "antiDiag" ? antiBadge : nameOf(line);
  return guard(
    [count, changedBy, isLit, isWon],
    () => html`<span
      part="badge"
      data-line=${nameOf(line)}
      data-change=${changedBy ? worth(apart ? 1 : changedBy) : nothing}
      data-by=${changedBy ?? nothing}
      ?data-lit=${isLit}
      ?data-won=${isWon}
    >${`${name}: ${count}`}</span> `,
  );
}

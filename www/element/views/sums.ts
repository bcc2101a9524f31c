// Each line's sum, drawn at the end of that line.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import {
  ANTI_DIAG,
  colLine,
  countOf,
  DIAG,
  hasLine,
  type Line,
  type LineName,
  lineNamed,
  nameOf,
  rowLine,
} from "../../engine/line.js";
import { icon } from "../../ui/icons.js";
import { lineName, signed, worth } from "../../ui/words.js";
import { togglePick } from "../state/predicting.js";
import { hover, selectLine } from "../state/settings.js";
import type { ViewModel } from "../state/view-model.js";
import type { Words } from "../text/english.js";
import { variableOf } from "./code.js";
import { lineAt } from "./line-events.js";
import type { Context } from "./view.js";
import { type Built, skipStyle } from "./viewport.js";

interface Sum {
  name: LineName;
  count: number;
  /** The line's X's and O's, if they are shown in place of the sum. */
  xs: number | undefined;
  os: number | undefined;
  /** The wrong solution's sum, where it differs. */
  wrong: number | undefined;
  /** Whether the reader has ticked this sum. It is undefined unless a prediction is asked for. */
  isPicked: boolean | undefined;
  isLit: boolean;
  isRead: boolean;
  isWon: boolean;
  isChanged: boolean;
  style: string;
}

export function sums({ model, words, run }: Context, { rows, cols }: Built): TemplateResult {
  const read = checkedLines(model);
  const lit = model.panels.includes("compare") ? [...model.litLines, ...read] : model.litLines;
  const draw = (line: Line, style = ""): unknown => {
    const count = countOf(model.counts, line);
    const wrongCount = model.wrong?.counts && countOf(model.wrong.counts, line);
    const apart = model.split ? model.marksOn(line) : undefined;
    const sum: Sum = {
      name: nameOf(line),
      count,
      xs: apart?.xs,
      os: apart?.os,
      wrong: wrongCount === count ? undefined : wrongCount,
      isPicked: model.asked && hasLine(model.guess.picked, line),
      isLit: hasLine(lit, line),
      isRead: hasLine(read, line),
      isWon: hasLine(model.wonLines, line),
      isChanged: hasLine(model.changedLines, line),
      style,
    };
    return guard(Object.values(sum), () => sumTemplate(words, line, sum));
  };
  const onClick = (event: Event): void => {
    const line = lineAt(event);
    if (line) run(model.asked ? togglePick : selectLine, line);
  };
  return html`<div
    class="sums"
    @pointerover=${(event: Event) => run(hover, { line: lineAt(event) })}
    @pointerout=${() => run(hover, { line: undefined })}
    @click=${onClick}
    @keydown=${clickOnKey}
  >
    <div class="corner top-right">${variableOf(model, "row")}</div>
    <div class="edge right">${rows.map((row, at) => draw(rowLine(row), skipStyle(rows, at)))}</div>
    <div class="edge bottom">${cols.map((col, at) => draw(colLine(col), skipStyle(cols, at)))}</div>
    <div class="corner bottom-right">${icon("diag")}${draw(DIAG)}</div>
    <div class="corner bottom-left">${icon("antiDiag")}${draw(ANTI_DIAG)}</div>
  </div>`;
}

function sumTemplate(words: Words, line: Line, sum: Sum): TemplateResult {
  const { count, xs, os, wrong, isPicked } = sum;
  const isSplit = xs !== undefined;
  const length = (isSplit ? `${xs}:${os}` : signed(count)).length;
  const value = isSplit ? html`<b class="xs">${xs}</b>:<b class="os">${os}</b>` : signed(count);
  const wrongValue = wrong === undefined ? nothing : html` <s>${signed(wrong)}</s>`;
  return html`<div class="socket" part=${sum.isRead ? "read" : nothing} .style=${sum.style}><div
    part="sum"
    role=${isPicked === undefined ? "img" : "checkbox"}
    aria-checked=${isPicked ?? nothing}
    tabindex=${isPicked === undefined ? nothing : 0}
    aria-label=${labelOf(words, line, sum)}
    data-line=${sum.name}
    data-sign=${isSplit ? nothing : Math.sign(count)}
    data-length=${length}
    ?data-lit=${sum.isLit}
    ?data-won=${sum.isWon}
    ?data-changed=${sum.isChanged}
    ?data-wrong=${wrong !== undefined}
  >${value}${wrongValue}</div></div>`;
}

function labelOf({ board, lines }: Words, line: Line, { count, xs, os, wrong }: Sum): string {
  const name = lineName(line, lines);
  const right = xs === undefined ? board.sum(name, signed(count)) : board.split(name, xs, os ?? 0);
  return wrong === undefined ? right : board.wrongly(right, signed(wrong));
}

function clickOnKey(event: KeyboardEvent): void {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  (event.target as HTMLElement).click();
}

/** The sums that the counters read. Compare lights them, and a bare figure's author may. */
function checkedLines({ panels, bare, phase, stepsTaken }: ViewModel): Line[] {
  const isShown = (bare || panels.includes("compare")) && phase.kind === "resting";
  const steps = isShown ? stepsTaken() : [];
  return steps.flatMap((step) => (step.name === "check" ? lineNamed(step.line) : []));
}

/** An animated +1 or -1 for each line of the latest move, which flies from its cell to that sum. */
export function travellers({ lastMove, changedLines, ply, split }: ViewModel): unknown {
  if (!lastMove || matchMedia("(prefers-reduced-motion: reduce)").matches) return nothing;
  const { row, col, player } = lastMove;
  const place = `--down: ${row}; --across: ${col}`;
  const traveller = ({ kind }: Line): TemplateResult =>
    html`<b
      class="traveller ${kind}-way"
      data-player=${player}
      data-worth=${split ? "+1" : worth(player)}
      .style=${place}
    ></b>`;
  return keyed(`${ply} ${place}`, changedLines.map(traveller));
}

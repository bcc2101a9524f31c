import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { LineReport } from "../engine.js";
import { type LineName, lineNamed, linesOf, nameOf } from "../state/line.js";
import { attend } from "../state/settings.js";
import * as text from "../text/why.js";
import { lineName, mark, worth } from "../text/words.js";
import { paragraph, select } from "./parts.js";
import type { View } from "./view.js";

/** Beyond this many cells, a line's sum is too long to read. */
const SPELLED_OUT = 12;

export const why: View = ({ shown, run }) => {
  const { inspected } = shown.attention;
  const lines = guard([shown.n, inspected], () => {
    const options = linesOf(shown.counts).map((line): [LineName, string] => [
      nameOf(line),
      lineName(line),
    ]);
    return select(text.why.line, options, nameOf(inspected), (name) =>
      run(attend, { inspected: lineNamed(name) }),
    );
  });
  const report = shown.report(inspected);
  return html`<div class="panel">
    <div class="bar"><h3>${text.why.title}</h3><label>${text.why.line} ${lines}</label></div>
    <div class="card">${report ? sum(report, shown.n) : paragraph(text.why.halfMade)}</div>
    ${text.why.points.map(paragraph)}
  </div>`;
};

function sum(report: LineReport, n: number): TemplateResult {
  const terms = report.marks
    .slice(0, SPELLED_OUT)
    .map(
      (player) =>
        html`<div><div class="cell" data-player=${player ?? 0}>${player && mark(player)}</div>${player ? worth(player) : 0}</div>`,
    );
  return html`<div class="sum">${terms}<b>${n > SPELLED_OUT ? "... " : ""}= ${report.count}</b></div>
    ${paragraph(text.prospect(report, n))}`;
}

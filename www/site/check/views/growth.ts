// How the steps of a move grow. If they do grow, they are drawn as bars beside those of the counters.

import { html, nothing, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { number } from "../../../ui/words.js";
import type { Bar, Growth } from "../run/growth.js";
import type { Checker } from "../state/checker.js";
import { quotedLine } from "./quote.js";
import * as text from "./wording/growth.js";

export function growthChart(checker: Checker, growth: Growth | "counting"): TemplateResult {
  if (growth === "counting") return html`<label>${text.counting}<progress></progress></label>`;
  const { shape, atLeast, bars, busiest, doubted, withoutPrints } = growth;
  const grows = atLeast !== "level";
  const quote = (title: string, line: number, note: string): TemplateResult =>
    html`<h3>${title}</h3>
      <div class="busiest">${quotedLine(checker, line)}<p class="hint">${note}</p></div>`;
  const lesson = grows && withoutPrints !== "level" ? text.lesson.grows : text.lesson.other;
  return html`<p class="growth" data-growth=${shape}>
      <b>${text.conclusion(growth)}</b> ${text.figures(growth, checker.work.language)}
    </p>
    ${shape === "unclear" && doubted ? quote(text.doubted.title, doubted, text.doubted.why) : nothing}
    ${bars.length > 0 && grows ? chart(bars) : nothing}
    ${busiest && grows ? quote(text.busiest, busiest.line, text.share(busiest.steps, bars)) : nothing}
    <p>${lesson.before} <a href=${lesson.href}>${lesson.link}</a>.</p>
    <details class="hint"><summary>${text.method.title}</summary>${text.method.text}</details>`;
}

function chart(bars: Bar[]): TemplateResult {
  const series = (["steps", "counters"] as const).filter((key) => bars.every((bar) => bar[key]));
  const tallest = Math.max(...bars.flatMap((bar) => series.map((key) => bar[key] ?? 0)));
  const column = (key: string, steps = 0): TemplateResult =>
    html`<span class=${key} style=${styleMap({ "--share": steps / tallest })}>${number(steps)}</span>`;
  const group = (bar: Bar): TemplateResult =>
    html`<div>${series.map((key) => column(key, bar[key]))}<small>n = ${bar.n}</small></div>`;
  return html`<h3>${text.title}</h3>
    <div class="bars" role="img" aria-label=${text.described(bars)} style=${styleMap({ "--series": series.length })}>${bars.map(group)}</div>
    <ul class="legend">${series.map((key) => html`<li class=${key}>${text.series[key]}</li>`)}</ul>`;
}

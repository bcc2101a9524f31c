// The steps of a move at each size, as bars beside those of the counters.

import { html, nothing, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { number } from "../../../ui/words.js";
import type { Growth, Sample } from "../run/count.js";
import type { Checker } from "../state/checker.js";
import { quotedLine } from "./quote.js";
import * as text from "./wording/growth.js";

const SUBJECTS = ["learner", "counters"] as const;

export function growthChart({ samples, shape }: Growth, checker: Checker): TemplateResult {
  if (!shape) return html`<label>${text.counting}<progress></progress></label>`;
  const largest = samples.at(-1);
  const isGrowing = shape === "linear" || shape === "quadratic";
  const { before, link, href } = shape === "level" ? text.lesson.level : text.lesson.other;
  return html`<p class="growth" data-growth=${shape}>
      <b>${text.conclusions[shape]}</b> ${text.figures(samples, shape)}
    </p>
    ${largest ? bars(samples) : nothing}
    ${largest && isGrowing ? busiestLine(largest, checker) : nothing}
    <p>${before} <a href=${href}>${link}</a>.</p>
    <details class="hint"><summary>${text.method.title}</summary>${text.method.text}</details>`;
}

function bars(samples: Sample[]): TemplateResult {
  const tallest = Math.max(...samples.flatMap((each) => SUBJECTS.map((key) => each[key].steps)));
  const bar = (steps: number, subject: string): TemplateResult =>
    html`<span class=${subject} style=${styleMap({ "--share": steps / tallest })}>${number(steps)}</span>`;
  const group = (sample: Sample): TemplateResult =>
    html`<div>${SUBJECTS.map((key) => bar(sample[key].steps, key))}<small>n = ${sample.n}</small></div>`;
  return html`<h3>${text.title}</h3>
    <div class="bars" role="img" aria-label=${text.described(samples)}>${samples.map(group)}</div>
    <ul class="legend">${SUBJECTS.map((key) => html`<li class=${key}>${text.subjects[key]}</li>`)}</ul>`;
}

function busiestLine(sample: Sample, checker: Checker): TemplateResult {
  const [line, steps] = sample.learner.byLine.reduce((most, each) =>
    each[1] > most[1] ? each : most,
  );
  return html`<h3>${text.busiest}</h3>
    <div class="busiest">${quotedLine(checker, line)}<p class="hint">${text.share(steps, sample)}</p></div>`;
}

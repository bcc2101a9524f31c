import { html, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Scenario, type Strategy, scenario_cost } from "../engine.js";
import { MAX_SIZE, STRATEGIES } from "../state/choices.js";
import { choose } from "../state/settings.js";
import { strategies } from "../text/code.js";
import { chart as words } from "../text/compare.js";
import { number } from "../text/words.js";
import { optionsOf, range, select, table } from "./parts.js";
import type { View } from "./view.js";

const SIZES = [3, 5, 10, 20, 30, 50, 75, MAX_SIZE];
const x = (n: number): number => 62 + 2.8 * n;
const y = (reads: number): number => 196 - 42 * Math.log10(reads);

export const chart: View = ({ shown: { scenario }, run }) =>
  html`<div class="panel chart">
    <div class="bar">
      <h3>${words.title}</h3>
      ${select(words.scenario, optionsOf(words.scenarios), scenario, (scenario) => run(choose, { scenario }))}
    </div>
    <p class="hint">${words.about[scenario]}</p>
    ${guard([scenario], () => figures(scenario))}
  </div>`;

function figures(scenario: Scenario): TemplateResult {
  const samples = SIZES.map((n) => {
    const entries = STRATEGIES.map((strategy) => [
      strategy,
      scenario_cost(scenario, n, strategy).reads,
    ]);
    return { n, reads: Object.fromEntries(entries) as Record<Strategy, number> };
  });
  const curves = STRATEGIES.map((strategy) =>
    curve(strategy, samples.map(({ n, reads }) => [x(n), y(reads[strategy])]).join(" ")),
  );
  const legend = STRATEGIES.map(
    (strategy) =>
      html`<span><svg viewBox="0 0 30 8">${curve(strategy, "0,4 30,4")}</svg>${strategies[strategy]}</span>`,
  );
  const rows = samples.map(
    ({ n, reads }) =>
      html`<tr><th scope="row">${n}</th>${STRATEGIES.map((strategy) => html`<td>${number(reads[strategy])}</td>`)}</tr>`,
  );
  return html`<div class="figures">
    <div>
      <svg viewBox="0 0 360 236" role="img" aria-label=${words.title}>${axes()}${curves}</svg>
      <div class="bar small legend">${legend}</div>
    </div>
    ${table(["n", ...STRATEGIES.map((strategy) => strategies[strategy])], rows)}
  </div>`;
}

function curve(strategy: Strategy, points: string): TemplateResult {
  return svg`<polyline class=${strategy} points=${points} />`;
}

function axes(): TemplateResult {
  const label = (left: number, top: number, content: string, anchor = "middle"): TemplateResult =>
    svg`<text x=${left} y=${top} text-anchor=${anchor}>${content}</text>`;
  const level = (reads: number): TemplateResult =>
    svg`<path d="M${x(0)} ${y(reads)}H${x(MAX_SIZE)}" />${label(x(0) - 6, y(reads) + 4, number(reads), "end")}`;
  return svg`
    ${range(0, 5).map((power) => level(10 ** power))}
    ${range(0, 6).map((tick) => label(x(20 * tick), 212, String(20 * tick)))}
    ${label(x(MAX_SIZE / 2), 230, words.x)}
    <g transform="rotate(-90)">${label(-110, 11, words.y)}</g>`;
}

// Compare's chart: the most reads that each strategy can need for one move, as n grows.

import { html, svg, type TemplateResult } from "lit-html";
import type { Strategy } from "../../engine/wasm.js";
import { range } from "../../ui/range.js";
import { number } from "../../ui/words.js";
import { STRATEGIES } from "../state/choices.js";
import type { View } from "./view.js";

const PLOT = { left: 6, right: 364, top: 26, bottom: 172 };
/** The chart ends at the board's own size, but no sooner than this, so that a curve has room. */
const LEAST_EXTENT = 12;

function label(left: number, top: number, content: string, anchor = "start"): TemplateResult {
  return svg`<text x=${left} y=${top + 4} text-anchor=${anchor}>${content}</text>`;
}

export const chart: View = ({ model, words: { compare: words, strategies } }) => {
  const { left, right, top, bottom } = PLOT;
  const last = Math.max(model.n, LEAST_EXTENT);
  const most = (strategy: Strategy): number => model.mostReads(model.n, strategy);
  const highest = model.mostReads(last, "scan");
  // Both axes are linear and start at 0, so each curve has the shape of its order.
  const x = (n: number): number => left + ((right - left) * n) / last;
  const y = (reads: number): number => bottom - ((bottom - top) * reads) / highest;
  const name = (strategy: Strategy): string => `${strategies[strategy]}: ${number(most(strategy))}`;

  // The key has the figures at the dots. It stands in the corner that the curves leave empty.
  const curve = (strategy: Strategy, index: number): TemplateResult => {
    const points = range(1, last + 1).map((n) => [x(n), y(model.mostReads(n, strategy))]);
    const keyTop = top + 26 + 17 * index;
    return svg`<g class="${strategy} ${strategy === model.strategy ? "chosen" : ""}">
      <path d="M${points.join(" ")}M${left + 10} ${keyTop}h20" />
      <circle cx=${x(model.n)} cy=${y(most(strategy))} r="3.5" />
      ${label(left + 37, keyTop, name(strategy))}
    </g>`;
  };
  const description = [words.y, words.at(model.n), ...STRATEGIES.map(name)].join(". ");
  const under = bottom + 12;

  return html`<svg class="chart" viewBox="0 0 370 192" role="img" aria-label=${description}>
    <path d="M${left} ${top - 4}V${bottom}H${right}" />
    ${label(0, 9, words.y)}${label(left + 10, top + 9, words.at(model.n))}
    ${label(left, under, "0", "middle")}${label(x(last / 2), under, words.x, "middle")}
    ${label(right, under, String(last), "end")}
    ${STRATEGIES.map(curve)}
  </svg>`;
};

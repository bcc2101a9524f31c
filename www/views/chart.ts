import { MAX_SIZE, STRATEGIES } from "../choices.js";
import { type Scenario, scenario_costs } from "../engine.js";
import * as text from "../text.js";
import { table } from "./compare.js";
import { fill, h, heading, range, select, svg, type View } from "./dom.js";

const SIZES = [3, 5, 10, 20, 30, 50, 75, MAX_SIZE];
const x = (n: number): number => 62 + 2.8 * n;
const y = (reads: number): number => 196 - 42 * Math.log10(reads);

export function chartView(): View {
  const words = text.chart;
  const body = h("div", "figures");
  const about = h("p", "hint");

  const plot = (scenario: Scenario): void => {
    const reads = SIZES.map((n) => scenario_costs(scenario, n).map((cost) => cost.reads));
    const names = STRATEGIES.map((strategy) => text.strategies[strategy]);
    const series = (index: number, points: string): SVGElement =>
      svg("polyline", { class: STRATEGIES[index], points });
    const curves = names.map((_, index) =>
      series(index, SIZES.map((n, row) => [x(n), y(reads[row]?.[index] ?? 1)]).join(" ")),
    );
    const legend = names.map((name, index) =>
      h("span", "", svg("svg", { viewBox: "0 0 30 8" }, series(index, "0,4 30,4")), name),
    );
    const rows = SIZES.map((n, row) =>
      h(
        "tr",
        "",
        h("th", { scope: "row" }, String(n)),
        ...(reads[row] ?? []).map((value) => h("td", "", text.number(value))),
      ),
    );
    const chart = svg(
      "svg",
      { viewBox: "0 0 360 236", role: "img", "aria-label": words.title },
      ...axes(),
      ...curves,
    );
    fill(
      body,
      h("div", "", chart, h("div", "bar small legend", ...legend)),
      table(["n", ...names], rows),
    );
    fill(about, words.about[scenario]);
  };
  plot("near-misses");

  return {
    node: h(
      "div",
      "panel chart",
      h("div", "bar", heading(words.title), select(words.scenario, words.scenarios, plot)),
      about,
      body,
    ),
    draw() {},
  };
}

function axes(): SVGElement[] {
  const label = (left: number, top: number, content: string, anchor = "middle"): SVGElement =>
    svg("text", { x: left, y: top, "text-anchor": anchor }, content);
  return [
    ...range(5).flatMap((power) => {
      const top = y(10 ** power);
      return [
        svg("path", { d: `M${x(0)} ${top}H${x(MAX_SIZE)}` }),
        label(x(0) - 6, top + 4, text.number(10 ** power), "end"),
      ];
    }),
    ...range(6).map((tick) => label(x(20 * tick), 212, String(20 * tick))),
    label(x(MAX_SIZE / 2), 230, text.chart.x),
    svg("g", { transform: "rotate(-90)" }, label(-110, 11, text.chart.y)),
  ];
}

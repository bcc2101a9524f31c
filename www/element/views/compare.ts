import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Strategy } from "../../engine/wasm.js";
import { button } from "../../ui/controls.js";
import { emphasised } from "../../ui/emphasis.js";
import { number } from "../../ui/words.js";
import { STRATEGIES } from "../state/choices.js";
import { loadNearMisses } from "../state/loading.js";
import { chooseStrategy } from "../state/settings.js";
import { chart } from "./chart.js";
import type { Context, View } from "./view.js";
import { showBoard } from "./viewport.js";

const ORDERS: Record<Strategy, string> = {
  scan: "O(n²)",
  "line-list": "O(n²)",
  "through-move": "O(n)",
  counters: "O(1)",
};

export const compare: View = (context) => {
  const { counted, n, ply, readonly, strategy } = context.model;
  const words = context.words.compare;
  const columns = [
    context.words.code.strategy,
    words.worstCase,
    words.thisMove,
    words.soFar,
    words.memory,
  ];
  const load = (event: Event): void => {
    context.run(loadNearMisses, n);
    showBoard(event);
  };
  const progress = html`<progress aria-label=${words.counting} max=${ply} value=${counted}></progress>`;
  // Chromium keeps a removed radio button in its group for good, unless that group is a form's.
  // With the method `dialog`, Enter submits nothing.
  return html`<div class="panel compare">
    ${guard([n, strategy], () => chart(context))}
    <form method="dialog"><table>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${STRATEGIES.map((each) => row(context, each))}</tbody>
    </table></form>
    <div class="bar">
      ${button(words.loadHard, load, { disabled: readonly })}
      <span class="hint grow">${words.hard}</span>${counted < ply ? progress : nothing}
    </div>
    <p class="hint">${emphasised(words.unit)}</p>
  </div>`;
};

function row({ model, words, run }: Context, strategy: Strategy): TemplateResult {
  const { revision, ply, phase } = model;
  const isGame = phase.kind !== "editing";
  const figure = (value: number | undefined): string =>
    value === undefined ? (isGame ? "…" : "–") : number(value);
  // Asking for a cost runs the strategy, so the answer is kept until the position changes.
  const cost = (part: "reads" | "memory"): unknown =>
    guard([revision, ply, isGame], () => figure(model.cost(strategy)?.[part]));
  return html`<tr>
    <th scope="row">
      <label><input
        type="radio"
        name="strategy"
        .checked=${live(strategy === model.strategy)}
        @change=${() => run(chooseStrategy, strategy)}
      >${words.strategies[strategy]}</label>
    </th>
    <td>${ORDERS[strategy]}</td>
    <td>${ply ? cost("reads") : "–"}</td>
    <td>${ply ? figure(model.totalReads(strategy)) : "–"}</td>
    <td>${cost("memory")}</td>
  </tr>`;
}

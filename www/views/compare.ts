import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Strategy } from "../engine.js";
import { STRATEGIES } from "../state/choices.js";
import { chooseStrategy } from "../state/settings.js";
import { strategies } from "../text/code.js";
import { compare as words } from "../text/compare.js";
import { number } from "../text/words.js";
import { emphasised, table } from "./parts.js";
import type { Context, View } from "./view.js";

export const compare: View = (context) => {
  const { counted, ply } = context.shown;
  const progress = html`<progress aria-label=${words.counting} max=${ply} value=${counted}></progress>`;
  return html`<div class="panel">
    <div class="bar"><h3>${words.title}</h3>${counted < ply ? progress : nothing}</div>
    ${table(
      words.columns,
      STRATEGIES.map((strategy) => row(context, strategy)),
    )}
    <p class="hint">${emphasised(words.unit)}</p>
  </div>`;
};

function row({ shown, run }: Context, strategy: Strategy): TemplateResult {
  const { revision, ply, phase } = shown;
  // A board that is being set up has no moves to count.
  const isGame = phase.kind !== "editing";
  const figure = (value: number | undefined): string =>
    value === undefined ? (isGame ? "…" : "–") : number(value);
  // Asking for a cost runs the strategy.
  const cost = (part: "reads" | "memory"): unknown =>
    guard([revision, ply, isGame], () => figure(shown.cost(strategy)?.[part]));
  return html`<tr>
    <th scope="row">
      <label><input
        type="radio"
        name="strategy"
        .checked=${live(strategy === shown.strategy)}
        @change=${() => run(chooseStrategy, strategy)}
      >${strategies[strategy]}</label>
      <div class="hint">${words.stops[strategy]}</div>
    </th>
    <td>${cost("reads")}</td>
    <td>${figure(shown.totalReads(strategy))}</td>
    <td>${cost("memory")}</td>
  </tr>`;
}

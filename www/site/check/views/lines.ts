// The map of lines: two small boards, one for X and one for O. Each row, column and diagonal is
// drawn in a style that says whether the learner's code found the wins on it.

import { html, svg, type TemplateResult } from "lit-html";
import { type Line, lineNamed } from "../../../engine/line.js";
import type { LineScore, Player } from "../../../engine/wasm.js";
import { range } from "../../../ui/range.js";
import { picture as words } from "./wording/result.js";

type Style = keyof typeof words.styles;

function styleOf({ tried, wrong }: LineScore): Style {
  if (tried === 0) return "untried";
  if (wrong === 0) return "found";
  return wrong === tried ? "never" : "sometimes";
}

export function linePictures(scores: LineScore[]): TemplateResult {
  const n = scores[0]?.n ?? 0;
  const used = (Object.keys(words.styles) as Style[]).filter((style) =>
    scores.some((score) => styleOf(score) === style),
  );
  const key = (style: Style): TemplateResult =>
    html`<li>
      <svg viewBox="0 0 1 0.4" aria-hidden="true"><path class=${style} d="M0.1 0.2H0.9" /></svg>
      ${words.styles[style]}
    </li>`;
  return html`<h3>${words.title(n)}</h3>
    <div class="line-pictures">
      ${([1, 2] as const).map((player) => board(n, player, scores))}
      <ul>${used.map(key)}</ul>
    </div>`;
}

function board(n: number, player: Player, all: LineScore[]): TemplateResult {
  const scores = all.filter((score) => score.player === player);
  const failing = scores.filter(({ wrong }) => wrong > 0);
  const cell = (index: number): TemplateResult =>
    svg`<rect x=${(index % n) + 0.03} y=${Math.floor(index / n) + 0.03}
      width="0.94" height="0.94" rx="0.08" />`;
  const stroke = (score: LineScore): TemplateResult =>
    svg`<path class=${styleOf(score)} data-line=${score.line}
      d=${pathOf(lineNamed(score.line), n)} />`;
  // The failing lines are drawn last, to lie on top.
  const ordered = [...scores.filter(({ wrong }) => wrong === 0), ...failing];
  return html`<figure>
    <svg viewBox="0 0 ${n} ${n}" role="img" aria-label=${words.described(player, failing)}>
      ${range(0, n * n).map(cell)}${ordered.map(stroke)}
    </svg>
    <figcaption>${words.caption(player)}</figcaption>
  </figure>`;
}

function pathOf({ kind, index }: Line, n: number): string {
  const [near, far, middle] = [0.25, n - 0.25, index + 0.5];
  return {
    row: `M${near} ${middle}H${far}`,
    col: `M${middle} ${near}V${far}`,
    diag: `M${near} ${near}L${far} ${far}`,
    antiDiag: `M${far} ${near}L${near} ${far}`,
  }[kind];
}

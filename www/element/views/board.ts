// The grid with its rulers, sums and bands.

import { html, nothing, type TemplateResult } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { Line } from "../../engine/line.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { keepInView } from "../../ui/scrolling.js";
import { lastMove, nextMove } from "../state/cursor.js";
import { canPlay } from "../state/state.js";
import { undo } from "../state/undo.js";
import type { ViewModel } from "../state/view-model.js";
import { undoOffer } from "../text/board.js";
import { variableOf } from "./code.js";
import { grid } from "./grid.js";
import { sentence } from "./sentence.js";
import { sums, travellers } from "./sums.js";
import type { Context, View } from "./view.js";
import {
  builtCells,
  centre,
  followed,
  isInView,
  LARGEST_UNSCROLLED,
  skipStyle,
  trackViewport,
} from "./viewport.js";

export const board: View = (context) => {
  const { n, viewport } = context.model;
  const isLarge = n > LARGEST_UNSCROLLED;
  const classes = classMap({ board: true, large: isLarge, "has-sums": hasSums(context.model) });
  const extent = viewport.scrolls ? context.words.board.scrolls(n) : "";
  return html`<div class=${classes} .style=${`--n: ${n}`}>
    ${keyed(n, frame(context))}
    ${names(context.model)}
    ${isLarge ? html`<p class="extent">${extent}</p>` : nothing}
    ${sentence(context)}
    ${undoButton(context)}
    ${rewound(context)}
  </div>`;
};

function names(model: ViewModel): unknown {
  if (!hasSums(model) || !model.panels.includes("code")) return nothing;
  const kinds = ["antiDiag", "col", "diag"] as const;
  return html`<p class="names">${kinds.map((kind) => html`<span>${variableOf(model, kind)}</span>`)}</p>`;
}

function undoButton({ model: { undoable, bare }, words, run }: Context): unknown {
  if (!undoable) return nothing;
  const name = undoOffer(words, undoable);
  const label = html`${icon("undo")}${bare ? nothing : name}`;
  return button(label, () => run(undo), { name, className: "undo quiet" });
}

/** With no stepper, a rewound game would look whole, and a click would replace its later moves. */
function rewound({ model, words: { stepper: words }, run }: Context): unknown {
  const { ply, length, panels } = model;
  const hasStepper = panels.includes("timeline") || panels.includes("code");
  if (ply === length || hasStepper || !canPlay(model) || model.bare) return nothing;
  return html`<p class="bar rewound">
    ${words.place(ply, length)}
    ${button(words.nextMove, () => run(nextMove))}${button(words.last, () => run(lastMove))}
  </p>`;
}

function hasSums({ panels }: ViewModel): boolean {
  return panels.includes("sums") || panels.includes("predict");
}

function frame(context: Context): TemplateResult {
  const { model } = context;
  const built = builtCells(model);
  const { n, revision, ply, phase, explainedLine, currentCell, panels } = model;
  const step = phase.kind === "stepping" && phase.index;
  const subject = JSON.stringify([revision, ply, step, explainedLine, currentCell, panels]);
  const cell = followed(model);
  const follow = (node: Element): void => {
    centre(node, n, cell);
    trackViewport(context, node);
  };
  return html`<div
    class="frame scroller"
    tabindex="-1"
    @scroll=${({ target }: Event) => trackViewport(context, target as Element)}
    ${keepInView(n > LARGEST_UNSCROLLED && subject, follow, isInView(model, cell))}
  ><div class="sheet">
    <div class="corner top-left"></div>
    ${ruler("top", built.cols)}
    ${ruler("left", built.rows)}
    ${grid(context, built)}
    ${hasSums(model) ? sums(context, built) : nothing}
    <div class="overlay">${bands(model)}</div>
    <div class="overlay above">${hasSums(model) ? travellers(model) : nothing}</div>
  </div></div>`;
}

function ruler(side: string, indexes: number[]): unknown {
  const label = (index: number, place: number): TemplateResult =>
    html`<small .style=${skipStyle(indexes, place)}>${index}</small>`;
  return guard(
    [indexes.join()],
    () => html`<div class="edge ruler ${side}" aria-hidden="true">${indexes.map(label)}</div>`,
  );
}

/** One band marks a whole line, so a win changes as few nodes at n = 100 as at n = 3. */
function bands({ wonLines, illegalLines, highlightedLine }: ViewModel): unknown[] {
  const band = (line: Line, className: string): TemplateResult =>
    html`<div class="band ${className} ${line.kind}-band" .style=${`--index: ${line.index}`}></div>`;
  return [
    wonLines.map((line) => band(line, "won")),
    illegalLines.map((line) => band(line, "illegal")),
    highlightedLine ? band(highlightedLine, "lit") : nothing,
  ];
}

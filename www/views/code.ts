import listings, { type ListingLine } from "built:listings";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Move, Step } from "../engine.js";
import type { Language } from "../state/choices.js";
import { goToStep, previousLine } from "../state/cursor.js";
import { ANTI_DIAG, colLine, countOf, DIAG, lineNamed, rowLine } from "../state/line.js";
import { stepOn } from "../state/loading.js";
import type { Shown } from "../state/reveal.js";
import { choose, chooseStrategy } from "../state/settings.js";
import * as text from "../text/code.js";
import { worth } from "../text/words.js";
import { copyButton } from "./copy.js";
import { listingLines, sourceOf } from "./listing.js";
import { button, optionsOf, select, slider } from "./parts.js";
import type { Context, View } from "./view.js";

const words = text.code;

export const code: View = (context) => {
  const { shown, run } = context;
  const { strategy, phase, lastMove } = shown;
  const language = strategy === "counters" ? shown.language : "python";
  const listing = listings[strategy][language] ?? [];
  const step = stepOf(shown);
  const variant =
    strategy === "counters"
      ? select(words.language, optionsOf(text.languages), language, (language) =>
          run(choose, { language }),
        )
      : button(words.toCounters, () => run(chooseStrategy, "counters"));
  const values = step && lastMove ? valuesAt(shown, step, lastMove, language) : [];

  return html`<div class="panel">
    <div class="bar">
      <h3>${words.title(language, strategy)}</h3>
      ${variant}${copyButton(words.copy, () => sourceOf(listing))}
    </div>
    ${stepper(context)}
    <p class="narration" aria-live=${phase.kind === "stepping" ? "polite" : "off"}>${narration(shown)}</p>
    <p class="variables">${values.map((value) => html`<code>${value}</code>`)}</p>
    <pre class="listing scroller" part="code" role="group" aria-label=${words.listing} tabindex="0">${listingLines(listing, step && lineOf(listing, step))}</pre>
  </div>`;
};

function stepper({ shown, run }: Context): TemplateResult {
  const { phase, lastMove, ply, length, offersExample } = shown;
  const canGoOn = phase.kind === "stepping" || ply < length || offersExample;
  const place = phase.kind === "stepping" && {
    value: phase.index,
    max: phase.steps.length - 1,
    spoken: narration(shown),
  };
  return html`<div class="bar">
    ${button(words.previous, () => run(previousLine), { key: ",", isOff: !lastMove })}
    ${button(words.next, () => run(stepOn), { key: ".", isOff: !canGoOn, look: "primary" })}
    ${button(words.again, () => run(goToStep, 0), { isOff: !lastMove })}
    ${place ? slider(words.slider, place, (index) => run(goToStep, index)) : nothing}
  </div>`;
}

/** At rest after a move, the step on show is its return. */
function stepOf({ phase }: Shown): Step | undefined {
  if (phase.kind === "stepping") return phase.step;
  if (phase.kind === "resting" && phase.last) return { name: phase.last.winner ? "win" : "no-win" };
  return undefined;
}

function lineOf(listing: ListingLine[], step: Step): ListingLine | undefined {
  const exact = "line" in step ? `${step.name}:${lineNamed(step.line).kind}` : step.name;
  return listing.find(({ tags }) => tags.includes(exact) || tags.includes(step.name));
}

function narration(shown: Shown): string {
  const step = stepOf(shown);
  if (step && shown.lastMove) return text.narrate(step, shown.lastMove, shown.n);
  if (shown.offersExample) return words.noMoves;
  return shown.length > 0 ? words.atStart : words.noGame;
}

/** The variables in scope, named as the listing names them. */
function valuesAt(
  shown: Shown,
  step: Step,
  { row, col, player }: Move,
  language: Language,
): string[] {
  const values = [`n = ${shown.n}`, `row = ${row}`, `col = ${col}`, `player = ${player}`];
  if (shown.strategy === "counters") {
    if (step.name !== "call") values.push(`add = ${Number(worth(player))}`);
    const anti = language === "python" || language === "rust" ? "anti_diag" : "antiDiag";
    const counters = [
      [`rows[${row}]`, rowLine(row)],
      [`cols[${col}]`, colLine(col)],
      ["diag", DIAG],
      [anti, ANTI_DIAG],
    ] as const;
    for (const [name, line] of counters) values.push(`${name} = ${countOf(shown.counts, line)}`);
  } else if ("cell" in step) {
    values.push(`r = ${step.cell.row}`, `c = ${step.cell.col}`, `board[r][c] = ${step.mark ?? 0}`);
  } else if (step.name === "total") {
    values.push(`totals[1:] = [${step.xs}, ${step.os}]`);
  }
  return values;
}

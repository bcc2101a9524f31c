import listings, { type ListingLine } from "built:listings";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Line } from "../../engine/line.js";
import type { Step } from "../../engine/wasm.js";
import { LANGUAGE_NAMES } from "../../listings/languages.js";
import { sourceOf, textOf } from "../../listings/source.js";
import { optionsOf, select } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { listingLines, type Progress } from "../../ui/listing.js";
import { lineOf } from "../state/listing.js";
import { choose, chooseStrategy } from "../state/settings.js";
import type { ViewModel } from "../state/view-model.js";
import { valueAt } from "../text/steps.js";
import type { Context, View } from "./view.js";

export const code: View = (context) => {
  const { model, words } = context;
  const { strategy, language } = model;
  const listing = listingOf(model);
  return html`<div class="code">
    ${guard([strategy, language, listing], () => toolbar(context, listing))}
    <pre
      class="listing scroller"
      part="code"
      role="group"
      aria-label=${words.code.listing}
      tabindex="0"
    >${listingLines(listing, progress(context, listing))}</pre>
  </div>`;
};

/** Only the counters come in every language. */
function listingOf({ strategy, language, listing }: ViewModel): ListingLine[] {
  if (listing && strategy === "counters") return listing;
  return listings[strategy][language] ?? listings[strategy].python ?? [];
}

/** The variable in which the listing on show keeps this kind of sum, such as `anti_diag`. */
export function variableOf(model: ViewModel, kind: Line["kind"]): unknown {
  const listing = model.panels.includes("code") ? listingOf(model) : [];
  const line = listing.find(({ tags }) => tags.includes(`add:${kind}`));
  const name = line && /(\w+)(\[.*\])? \+=/.exec(textOf(line))?.[1];
  return name ? html`<code aria-hidden="true">${name}</code>` : nothing;
}

function toolbar({ model, words, run }: Context, listing: ListingLine[]): TemplateResult {
  const strategies = select(
    words.code.strategy,
    optionsOf(words.strategies),
    model.strategy,
    (strategy) => run(chooseStrategy, strategy),
    { part: "strategy" },
  );
  const languages = select(
    words.code.language,
    optionsOf(LANGUAGE_NAMES),
    model.language,
    (language) => run(choose, { language }),
    { part: "language" },
  );
  return html`<div class="bar">
    ${strategies}
    ${model.strategy === "counters" && !model.listing ? languages : nothing}
    ${copyButton(words.code.copy, () => sourceOf(listing), words.code)}
  </div>`;
}

function progress({ model, words }: Context, listing: ListingLine[]): Progress {
  const { phase, lastMove, stepsTaken } = model;
  if (!lastMove) return {};
  // After a move, the current line is its return.
  const latest: Step =
    phase.kind === "stepping"
      ? phase.step
      : { name: phase.kind === "resting" && phase.last?.winner ? "win" : "no-win" };
  // A line shows only its latest value, so the last few of a scan's thousands of steps are enough.
  const steps: Step[] = [{ name: "call" }, ...stepsTaken(), latest];
  const values = new Map(
    steps.map((step) => [lineOf(listing, step), valueAt(words, step, lastMove)]),
  );
  // Inside a loop, a line below the current one last ran in the previous turn, for another row.
  const current = lineOf(listing, latest);
  if (model.strategy !== "counters")
    for (const line of listing.slice(listing.indexOf(current as ListingLine) + 1))
      values.delete(line);
  return { current, values };
}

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
import { linesTagged, tagOf } from "../state/listing.js";
import { ownListing, type PlacedStep } from "../state/own-steps.js";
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
function listingOf(model: ViewModel): ListingLine[] {
  const ours = listings[model.strategy];
  return ownListing(model) ?? ours[model.language] ?? ours.python ?? [];
}

/** A variable that is added to, as in `rows[r] += d` or `rows[p][r]++`. */
const ADDED_TO = /(\w+)(?:\[[^\]]*\])*\s*\+[+=]/g;

/** The variable that holds this kind of sum, such as `anti_diag`, if the listing leaves no doubt. */
export function variableOf(model: ViewModel, kind: Line["kind"]): unknown {
  const listing = model.panels.includes("code") ? listingOf(model) : [];
  const lines = listing.filter(({ tags }) => tags.includes(`add:${kind}`));
  const [found, another] = lines.map(textOf).join("\n").matchAll(ADDED_TO);
  return found && !another ? html`<code aria-hidden="true">${found[1]}</code>` : nothing;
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
    ${ownListing(model) ? nothing : strategies}
    ${model.strategy === "counters" && !model.listing ? languages : nothing}
    ${copyButton(words.code.copy, () => sourceOf(listing), words.code)}
  </div>`;
}

function progress({ model, words }: Context, listing: ListingLine[]): Progress {
  const { lastMove } = model;
  if (!lastMove) return {};
  const taken = model.ownSteps() ?? ourSteps(model, listing);
  const values = new Map(
    taken.map(({ step, line }) => [line, valueAt(words, step, lastMove, model)]),
  );
  const current = taken.at(-1)?.line;
  // Inside a loop, a line below the current one last ran in the previous turn, for another row.
  if (model.strategy !== "counters")
    for (const line of listing.slice(listing.indexOf(current as ListingLine) + 1))
      values.delete(line);
  return { current, values };
}

/** A line shows only its latest value, so the last few of a scan's thousands of steps are enough. */
function ourSteps({ phase, stepsTaken }: ViewModel, listing: ListingLine[]): PlacedStep[] {
  // After a move, the current line is its return.
  const latest: Step =
    phase.kind === "stepping"
      ? phase.step
      : { name: phase.kind === "resting" && phase.last?.winner ? "win" : "no-win" };
  const steps: Step[] = [{ name: "call" }, ...stepsTaken(), latest];
  return steps.map((step) => ({ step, line: linesTagged(listing, tagOf(step))[0] }));
}

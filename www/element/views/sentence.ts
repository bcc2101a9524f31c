// The one sentence under the board, which says what is being looked at.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { countOf, type Line, linesOf } from "../../engine/line.js";
import type { WrongRun } from "../../engine/wasm.js";
import { emphasised } from "../../ui/emphasis.js";
import { call, cellName, lineName, mark, signed } from "../../ui/words.js";
import { STRATEGIES } from "../state/choices.js";
import { moveMade, prospectOf, refused } from "../text/board.js";
import { narrate } from "../text/steps.js";
import type { Context, View } from "./view.js";

export const sentence: View = (context) => {
  const said = content(context);
  return html`<p
    class="sentence"
    aria-live="polite"
  >${typeof said === "string" ? emphasised(said) : said}</p>${returnSign(context)}`;
};

/** A bare figure hides the sentence, so it shows a wrong return in symbols. */
function returnSign({ model: { bare, mistake, wrongReturn } }: Context): unknown {
  if (!bare || !mistake) return nothing;
  return html`<p class="return-sign" aria-hidden="true">${
    wrongReturn &&
    html`<code>${cellName(wrongReturn)} &rarr; ${wrongReturn.winner}</code> <s>${wrongReturn.returned}</s>`
  }</p>`;
}

function content(context: Context): unknown {
  const { model, words } = context;
  const { phase, refusal, asked, panels, line, wrong } = model;
  if (refusal) return refused(words, refusal);
  if (asked) return words.predict.question(mark(asked.player), call(asked));
  if (phase.kind === "stepping") return narrate(words, phase.step, phase.move, model);
  const last = phase.kind === "resting" ? phase.last : undefined;
  if (wrong && last) return ofMistake(context, wrong);
  if (line) return ofLine(context, line);
  if (phase.kind === "editing") return model.readonly ? "" : words.sentence.editing;
  if (!last) return opening(context);
  if (panels.includes("code"))
    return narrate(words, { name: last.winner ? "win" : "no-win" }, last, model);
  // Asking for a cost runs a strategy, so the sentence is kept until the position changes.
  if (panels.includes("compare"))
    return guard([model.revision, model.ply, model.strategy], () => emphasised(ofWork(context)));
  return moveMade(words, last, model);
}

/** The sentence for an empty board. It gives the rule, unless a panel already does. */
function opening({ model: { panels, offersExample, split }, words }: Context): string {
  if (panels.includes("code")) return offersExample ? words.code.noMoves : words.sentence.allZero;
  if (panels.includes("compare")) return words.compare.noMove;
  if (split) return words.sentence.splitRule;
  return panels.includes("counts") ? words.sentence.allZero : words.sentence.rule;
}

function ofLine({ model: { report, phase, split }, words }: Context, line: Line): string {
  const found = report(line);
  const isOver =
    phase.kind === "editing"
      ? phase.setup.fullLines.length > 0
      : phase.kind === "resting" && phase.status !== "in-progress";
  return found ? prospectOf(words, line, found, isOver, split) : words.why.midMove;
}

function ofWork({ model: { cost, strategy }, words: { compare, strategies } }: Context): string {
  const reads = cost(strategy)?.reads ?? 0;
  if (strategy !== "counters")
    return compare.cellsRead(strategies[strategy], compare[strategy], reads);
  const luckier = STRATEGIES.findLast((each) => (cost(each)?.reads ?? 0) < reads);
  return `${compare.sumsRead(reads)} ${luckier ? compare.luckier(strategies[luckier]) : ""}`;
}

function ofMistake(
  { model: { counts, n, wrongReturn }, words }: Context,
  wrong: WrongRun,
): unknown {
  const { mistakes } = words;
  if (wrongReturn)
    return html`${mistakes.returns} <s>${wrongReturn.returned}</s> ${emphasised(mistakes.instead(wrongReturn.winner))}`;
  const theirs = wrong.counts ?? counts;
  const line = linesOf(n).find((each) => countOf(theirs, each) !== countOf(counts, each));
  if (!line) return mistakes.notExposed;
  const [wrongSum, rightSum] = [signed(countOf(theirs, line)), signed(countOf(counts, line))];
  return mistakes.wrongSum(lineName(line, words.lines), wrongSum, rightSum);
}

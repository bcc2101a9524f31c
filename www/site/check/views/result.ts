// The result card. The learner's code, values and prints reach it only as text.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Exchange } from "../../../engine/wasm.js";
import type { Language } from "../../../listings/languages.js";
import { button } from "../../../ui/controls.js";
import { saveLanguage } from "../../language.js";
import { playbackOf, type Reported, verdictOf } from "../run/outcome.js";
import type { Checker } from "../state/checker.js";
import { stepAt } from "../state/cursor.js";
import { TASKS } from "../state/tasks.js";
import { callsToCopy, failed } from "./failure.js";
import { growthChart } from "./growth.js";
import { play } from "./play.js";
import { exception } from "./quote.js";
import { stepThrough } from "./step-through.js";
import { openTask } from "./toolbar.js";
import * as text from "./wording/result.js";
import { play as playText } from "./wording/step-through.js";
import * as tasks from "./wording/tasks.js";

export function result(checker: Checker): TemplateResult {
  const { outcome, subject, isStale, work } = checker;
  const [verdict, playback] = [verdictOf(outcome), playbackOf(outcome)];
  const line = playback && !isStale ? stepAt(playback, checker.cursor)?.line : undefined;
  const stale = subject.code === undefined ? text.otherCode : text.stale;
  const isOtherCode = verdict && subject.code === undefined;
  const namesClass = verdict && verdict !== "error" && subject.code !== undefined;
  const notices = [
    isStale && (outcome.kind === "playing" ? playText.stale : verdict && stale),
    outcome.kind === "reported" && outcome.cutShort,
    namesClass && verdict !== "passed" && subject.chosen.problem?.message,
  ];
  return html`<div data-verdict=${verdict ?? nothing} data-current-line=${line ?? nothing}>
    <h2 aria-live="polite">${isOtherCode ? html`<span class="stale">${text.staleLine}</span>` : headline(checker)}</h2>
    ${notices.filter(Boolean).map((notice) => html`<p class="notice">${notice}</p>`)}
    ${isOtherCode ? html`<h3>${text.itsResult} ${headline(checker)}</h3>` : nothing}
    ${details(checker)}
    ${subject.isPlay && outcome.kind !== "busy" ? play(checker) : nothing}
    ${namesClass ? html`<p class="hint">${text.tested(subject.chosen, work.classes.length > 1)}</p>` : nothing}
  </div>`;
}

function headline(checker: Checker): unknown {
  const { outcome, cursor, work } = checker;
  switch (outcome.kind) {
    case "reported": {
      const { failure } = outcome.report;
      const last = failure?.transcript.exchanges.at(-1);
      return failure && last ? answered(checker, failure.n, last) : text.score(outcome.report);
    }
    case "playing": {
      const exchange = outcome.playback.exchanges[cursor.call];
      const hasNews = exchange && (cursor.call > 0 || !exchange.isRight);
      return hasNews ? answered(checker, outcome.playback.n, exchange) : playText.title;
    }
    case "not-loaded":
      return text.notLoaded(work.language);
    default:
      return text.headlines[outcome.kind];
  }
}

/** How one call went. */
function answered({ subject }: Checker, n: number, exchange: Exchange): TemplateResult {
  const { turn, reply } = exchange;
  const code = html`<code>${text.callOf(subject.chosen, n, turn.call)}</code>`;
  const { returned, isRight, failed, noRefusal, should } = text.answer;
  if (exchange.isRight) return html`<b class="right">✓</b> ${code} ${returned} ${reply}${isRight}`;
  const did = typeof reply === "string" ? html`${returned} <b class="wrong">${reply}</b>` : failed;
  const isMistake = turn.expected === "refusal" && typeof reply !== "string";
  return html`<b class="wrong">✗</b> ${code} ${isMistake ? noRefusal : html`${did}${should(turn.expected)}`}`;
}

function details(checker: Checker): unknown {
  const { outcome, subject, work } = checker;
  switch (outcome.kind) {
    case "notice":
      return html`<p role="alert">${outcome.message}</p>`;
    case "busy":
      return html`<label>${outcome.doing}<progress value=${outcome.share ?? nothing}></progress></label>`;
    case "not-loaded": {
      const { language } = outcome.error;
      const move = (to: Language): void => {
        saveLanguage(to);
        checker.moveCodeTo(to);
      };
      return html`${exception(checker, outcome.error)}
        ${language && !checker.isStale ? html`<p>${button(text.switchTo(language), () => move(language), { className: "primary" })}</p>` : nothing}`;
    }
    case "timed-out":
    case "crashed": {
      const { kind, playback, cause } = outcome;
      const call = text.unfinished(subject.chosen, playback);
      return html`<p>${kind === "crashed" ? text.crashed(work.language, call, cause) : text.timedOut(call)}</p>
        ${cause ? exception(checker, { message: cause }) : nothing}
        ${playback && !subject.isPlay ? [stepThrough(checker, playback), callsToCopy(checker, playback)] : nothing}`;
    }
    case "idle":
    case "playing":
      return nothing;
    case "reported": {
      const { failure } = outcome.report;
      return failure ? failed(checker, outcome, failure) : passed(checker, outcome);
    }
  }
}

function passed(checker: Checker, { report, growth }: Reported): unknown {
  const { task } = checker.work;
  const next = TASKS[TASKS.indexOf(task) + 1];
  if (!report.passed) return nothing;
  return html`<p class="lead">${tasks.passed(task)}</p>
    ${growth ? growthChart(checker, growth) : nothing}
    ${next ? html`<p>${button(tasks.next(next), () => openTask(checker, next), { className: "primary" })}</p>` : nothing}`;
}

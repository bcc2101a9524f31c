// A failed check: what is wrong, and one game that shows it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Failure, Finding, Mistake } from "../../../engine/wasm.js";
import type { Language } from "../../../listings/languages.js";
import { MISTAKE_EFFECTS, MISTAKE_NAMES } from "../../../ui/mistake-words.js";
import { wrongAndRight } from "../../../ui/snippet.js";
import type { Playback, Reported } from "../run/outcome.js";
import type { Checker } from "../state/checker.js";
import { linePictures } from "./lines.js";
import { exception } from "./quote.js";
import { stepThrough } from "./step-through.js";
import * as text from "./wording/result.js";
import { explained } from "./wording/tasks.js";

export function failed(checker: Checker, outcome: Reported, failure: Failure): TemplateResult {
  const { report, playback = failure.transcript } = outcome;
  const { findings, mistake } = report;
  // The first finding may only say which sizes fail, so the failing game's own goes with it.
  const leading = findings.filter((_, index) => index === 0 || index === report.failureFinding);
  const lead = leading.map(({ message }) => message).join(" ") || explained(failure.transcript);
  return html`<p class="lead">${lead} ${text.score(report)}</p>
    ${failure.raised ? exception(checker, failure.raised) : nothing}
    <p class="notice">${cautionOf(outcome, playback)}</p>
    ${stepThrough(checker, playback)}
    <div class="more">
      ${otherFindings(findings.filter((each) => !leading.includes(each)))}
      ${report.linesShowPattern ? linePictures(report.lines) : nothing}
      ${mistake ? knownMistake(mistake, checker.work.language) : nothing}
      ${callsToCopy(checker, failure.transcript)}
    </div>`;
}

/** Warns if the game, played by itself, did not or may not go as it did among the others. */
function cautionOf({ report, isSameAlone }: Reported, { exchanges, recording }: Playback): string {
  if (isSameAlone === undefined) return report.isSteady ? "" : text.unsteady;
  if (isSameAlone) return recording ? "" : text.notRecorded;
  return exchanges.every(({ isRight }) => isRight) ? text.passesAlone : text.differsAlone;
}

function otherFindings(findings: Finding[]): unknown {
  if (findings.length === 0) return nothing;
  return html`<h3>${text.moreFindings}</h3>
    <ul class="findings">${findings.map(({ message }) => html`<li>${message}</li>`)}</ul>`;
}

/** The snippets are in Python, so other languages get only the words. */
function knownMistake(mistake: Mistake, language: Language): TemplateResult {
  const [name, effect] = [MISTAKE_NAMES[mistake], MISTAKE_EFFECTS[mistake]];
  return html`<h3>${text.knownMistake.title}</h3>
    <p><b>${name}.</b> ${text.knownMistake.caution}</p>
    ${language === "python" ? wrongAndRight(mistake) : html`<p>${effect}</p>`}`;
}

export function callsToCopy({ subject }: Checker, { n, exchanges }: Playback): TemplateResult {
  const calls = exchanges.map(({ turn }) => text.callOf(subject.chosen, n, turn.call));
  return html`<details>
    <summary>${text.callsToCopy}</summary>
    <pre tabindex="0">${calls.join("\n")}</pre>
  </details>`;
}

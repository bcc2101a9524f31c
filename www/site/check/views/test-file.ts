// How to run a solution outside the page, and the box for what that prints.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../../ui/controls.js";
import { copy, copyButton } from "../../../ui/copy.js";
import { download } from "../../../ui/download.js";
import { buildTestFile, howToRun } from "../run/test-file.js";
import type { Checker } from "../state/checker.js";
import { testFile as text } from "./wording/page.js";

const IS_WINDOWS = navigator.userAgent.includes("Windows");

function take(checker: Checker): string {
  checker.takeTestFile();
  return buildTestFile(checker.work.support, checker.submission, IS_WINDOWS);
}

/** The name of the file whose commands are on the clipboard. */
let copiedFor: string | undefined;

/** Downloads the test file, if the language has one, and copies the commands that run it. */
export async function downloadTestFile(checker: Checker): Promise<void> {
  const file = checker.work.support.testFile;
  if (!file) return;
  const { name, commands } = howToRun(file, checker.submission, IS_WINDOWS);
  download(name, take(checker));
  copiedFor = (await copy(commands.join("\n"))) ? name : undefined;
  checker.onChange();
}

/** A sandbox may block a download without a word, and the page cannot tell whether it does. */
const IS_SANDBOXED = origin === "null" && location.protocol !== "file:";

function copyTestFile(checker: Checker): TemplateResult {
  return copyButton(text.copy, () => {
    copiedFor = undefined;
    return take(checker);
  });
}

export function takeButton(checker: Checker): TemplateResult {
  const className = checker.runner ? undefined : "primary";
  return button(text.download, () => downloadTestFile(checker), { className });
}

let reading: ReturnType<typeof setTimeout> | undefined;

/** Text that is inserted, and not pasted, fires one event for each of its lines. It is read once. */
function readSoon(checker: Checker, box: HTMLTextAreaElement): void {
  clearTimeout(reading);
  reading = setTimeout(() => checker.readOutput(box.value));
}

/** The steps are rebuilt for each language and task, which empties the Result line box. */
export function testFileSteps(checker: Checker): unknown {
  const { runner, work, obstacle } = checker;
  const file = work.support.testFile;
  const why = obstacle
    ? html`<p>${text.cannotStart(work.language, obstacle, IS_WINDOWS)}</p>`
    : nothing;
  if (!file) return why;
  const { name, commands } = howToRun(file, checker.submission, IS_WINDOWS);
  const command = (line: string): TemplateResult => html`<code data-command>${line}</code>`;
  const problem = runner || checker.outcome.kind === "not-loaded" ? undefined : work.problem;
  const steps = html`<ol>
    <li>
      ${runner ? takeButton(checker) : text.take}
      ${copyTestFile(checker)}
      ${IS_SANDBOXED ? html`<p class="hint">${text.mayBeBlocked}</p>` : nothing}
      <p class="notice" role="status">${problem ? text.problem(problem) : ""}</p>
    </li>
    <li>${text.run(name, commands.length)}${commands.map(command)}
      <p class="hint" role="status">${text.needs(file.needs)} ${copiedFor === name ? text.copied(commands.length) : ""}</p>
    </li>
    <li>${text.paste}<textarea
      aria-label=${text.box}
      placeholder="result348&…"
      rows="1"
      wrap="off"
      spellcheck="false"
      @input=${({ target }: Event) => readSoon(checker, target as HTMLTextAreaElement)}
    ></textarea></li>
  </ol>`;
  return keyed(
    work,
    runner
      ? html`<details><summary>${text.title}</summary>${steps}</details>`
      : html`<h2>${text.title}</h2>${why}${steps}`,
  );
}

// How to run a solution outside the page, and the box for what that prints.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../../ui/controls.js";
import { copyButton } from "../../../ui/copy.js";
import { download } from "../../../ui/download.js";
import { buildTestFile } from "../run/test-file.js";
import type { Checker } from "../state/checker.js";
import { testFile as text } from "./wording/page.js";

const IS_WINDOWS = navigator.userAgent.includes("Windows");

/** The steps are rebuilt for each language and task, which empties the Result line box. */
export function testFileSteps(checker: Checker): unknown {
  const { runner, work, obstacle } = checker;
  const file = work.support.testFile;
  const why = obstacle
    ? html`<p>${text.cannotStart(work.language, obstacle, IS_WINDOWS)}</p>`
    : nothing;
  if (!file) return why;
  const take = (): string => {
    checker.takeTestFile();
    return buildTestFile(work.support, checker.submission, IS_WINDOWS);
  };
  const commands = file.commands(IS_WINDOWS);
  const command = (line: string): TemplateResult => html`<code data-command>${line}</code>`;
  const className = runner ? undefined : "primary";
  const problem = runner || checker.outcome.kind === "not-loaded" ? undefined : work.problem;
  const steps = html`<ol>
    <li>
      ${button(text.download, () => download(file.name, take()), { className })}
      ${copyButton(text.copy, take)}
      <p class="notice" role="status">${problem ? text.problem(problem) : ""}</p>
    </li>
    <li>${text.run(file.name, commands.length)}${commands.map(command)}</li>
    <li>${text.paste}<textarea
      aria-label=${text.box}
      placeholder="result348&…"
      rows="1"
      wrap="off"
      spellcheck="false"
      @input=${({ target }: Event) => checker.readOutput((target as HTMLTextAreaElement).value)}
    ></textarea></li>
  </ol>`;
  return keyed(
    work,
    runner
      ? html`<details><summary>${text.title}</summary>${steps}</details>`
      : html`<h2>${text.title}</h2>${why}${steps}`,
  );
}

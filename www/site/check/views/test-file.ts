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

export function fileButtons(checker: Checker): unknown {
  const file = checker.work.support.testFile;
  if (!file) return nothing;
  const build = (): string => buildTestFile(file, checker.submission, IS_WINDOWS);
  const className = checker.runner ? undefined : "primary";
  return html`${button(text.download, () => download(file.name, build()), { className })}
    ${copyButton(text.copy, build)}`;
}

/** The steps are rebuilt for each language and task, which empties the Result line box. */
export function testFileSteps(checker: Checker): unknown {
  const { runner, work } = checker;
  const file = work.support.testFile;
  if (!file) return nothing;
  const commands = file.commands(IS_WINDOWS);
  const command = (line: string): TemplateResult => html`<code data-command>${line}</code>`;
  // Selecting the old text makes a paste replace it, so that an old result is never read again.
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return keyed(
    work,
    html`<details ?open=${!runner}>
      <summary>${text.title}</summary>
      ${runner ? nothing : html`<p>${text.why(work.language, work.support)}</p>`}
      <ol>
        <li>${text.save} <code>${file.name}</code>. ${runner ? fileButtons(checker) : nothing}</li>
        <li>${text.run(commands.length)}${commands.map(command)}</li>
        <li>${text.paste}<textarea
          aria-label=${text.box}
          placeholder="result348&…"
          rows="2"
          spellcheck="false"
          @paste=${selectAll}
          @input=${({ target }: Event) => checker.readOutput((target as HTMLTextAreaElement).value)}
        ></textarea></li>
      </ol>
    </details>`,
  );
}

// The lists above the editor, and the buttons under it.

import { html, nothing, type TemplateResult } from "lit-html";
import { LANGUAGE_NAMES, type Language } from "../../../listings/languages.js";
import { button, optionsOf, select } from "../../../ui/controls.js";
import { saveLanguage } from "../../language.js";
import type { Checker } from "../state/checker.js";
import { TASKS, type Task } from "../state/tasks.js";
import { takeButton } from "./test-file.js";
import * as text from "./wording/page.js";
import * as tasks from "./wording/tasks.js";

export function toolbar(checker: Checker): TemplateResult {
  const { work } = checker;
  const titles = TASKS.map((each): [Task, string] => [
    each,
    tasks.option(each, work.hasPassed(each)),
  ]);
  const names = work.classes.map(({ name }): [string, string] => [name, name]);
  const onLanguage = (language: Language): void => {
    saveLanguage(language);
    checker.open(language, work.task);
  };
  const onClass = (name: string): void => checker.change(() => work.chooseClass(name));
  const { statement } = tasks.TASKS[work.task];
  return html`${labelled(text.task, titles, work.task, (task) => openTask(checker, task))}
    ${labelled(text.language, optionsOf(LANGUAGE_NAMES), work.language, onLanguage)}
    ${names.length > 1 ? labelled(text.className, names, work.chosen.name, onClass) : nothing}
    ${statement ? html`<p class="statement">${statement}</p>` : nothing}`;
}

export function openTask(checker: Checker, task: Task): void {
  checker.open(checker.work.language, task);
  // A button that offered this task has gone, so the focus moves to the list of tasks.
  document.querySelector<HTMLElement>("#toolbar select")?.focus();
}

function labelled<Value extends string>(...list: Parameters<typeof select<Value>>): TemplateResult {
  return html`<label>${list[0]} ${select(...list)}</label>`;
}

export function actions(checker: Checker): TemplateResult {
  const { runner, work, saved, isRunning } = checker;
  const running = html`${button(text.check, () => checker.check(), { className: "primary" })}
    ${work.task === "winner" ? button(text.play, () => checker.play()) : nothing}
    ${button(text.stop, () => checker.stop(), { disabled: !isRunning })}`;
  return html`<div class="actions">
      ${runner ? running : work.support.testFile && takeButton(checker)}
      <span class="history">${versions(checker)}</span>
    </div>
    <p class="notice" role="status">${saved.atRisk ? text.notSaved[saved.atRisk] : ""}</p>`;
}

/** The list always shows its own name, because choosing from it is an action and not a setting. */
function versions(checker: Checker): TemplateResult {
  const { versions, starter, code } = checker.work;
  const replace = (other = code): void => checker.change((work) => work.replace(other));
  const options = versions.map((each, index): [number, string] => [
    index,
    text.version(each, code),
  ]);
  return html`${select(text.versions, [[-1, text.versions], ...options], -1, (index) => replace(versions[index]?.code), { disabled: versions.length === 0 })}
    ${button(text.startOver, () => replace(starter), { disabled: code === starter })}`;
}

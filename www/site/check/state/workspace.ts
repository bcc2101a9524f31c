// What the learner is working on: a language, a task, their code for it, and the class to test.

import type { Language } from "../../../listings/languages.js";
import { assumedClass, findClasses } from "../languages/classes.js";
import { cleaned } from "../languages/cleaning.js";
import { SUPPORT } from "../languages/index.js";
import { problemIn } from "../languages/problems.js";
import type { Problem, SolutionClass, Support } from "../languages/support.js";
import type { Verdict } from "../run/outcome.js";
import { codeKey, type Saved } from "./saved.js";
import { defaultClass, TASKS, type Task } from "./tasks.js";
import { losesMuch, type Version } from "./versions.js";

export class Workspace {
  readonly support: Support;
  readonly starter: string;
  code = "";
  /** The code as it is tested. */
  source = "";
  /** The classes in the code that have a move method. */
  classes: SolutionClass[] = [];
  /** The code before the present run of deletions, which may add up to a large one. */
  #beforeDeleting = "";

  /** A follow-up starts from the last solution that passed, or else from the first task's code. */
  constructor(
    readonly saved: Saved,
    readonly language: Language,
    readonly task: Task,
  ) {
    this.support = SUPPORT[language];
    const { starter } = this.support;
    this.starter = task === "undo" ? starter : starter.replace(/\n\n.*undo\(.*\n.*/, "");
    const earlier = saved.read(`last-pass:${language}`) ?? this.#savedCode("winner");
    this.#show(this.#savedCode() ?? (task === "winner" ? undefined : earlier) ?? this.starter);
  }

  get chosen(): SolutionClass {
    const choices = TASKS.slice(0, TASKS.indexOf(this.task) + 1).map((task) =>
      this.classes.find(({ name }) => name === this.saved.read(`class:${this.#key(task)}`)),
    );
    const before = choices.findLast(Boolean)?.name;
    return (
      choices.at(-1) ?? defaultClass(this.task, this.classes, before) ?? assumedClass(this.support)
    );
  }

  get problem(): Problem | undefined {
    return problemIn(this.language, this.task, this.source, this.chosen);
  }

  /** The newest is first. */
  get versions(): Version[] {
    return this.saved.versions(this.#key());
  }

  hasPassed(task: Task): boolean {
    return this.saved.read(`passed:${this.language}:${task}`) !== undefined;
  }

  chooseClass(name: string): void {
    this.saved.write(`class:${this.#key()}`, name);
  }

  /** Takes the learner's own edit. Only their own actions write, so two tabs never echo each other. */
  edit(code: string): void {
    const [before, beforeDeleting] = [this.code, this.#beforeDeleting];
    this.saved.writeCode(this.#key(), code, before);
    if (losesMuch(beforeDeleting, code)) this.#keep(beforeDeleting);
    if (losesMuch(before, code)) this.#keep(before);
    this.#show(code);
    const isDeletion = code.length < before.length && !losesMuch(before, code);
    if (isDeletion) this.#beforeDeleting = beforeDeleting;
  }

  /** Takes an edit that overwrites some code at one stroke, and keeps what was there. */
  replace(code: string): void {
    const before = this.code;
    this.edit(code);
    this.#keep(before);
  }

  /** Shows what another tab has saved. */
  follow(): void {
    const latest = this.#savedCode();
    if (latest !== undefined && latest !== this.code) this.#show(latest);
  }

  /** Notes that `code` is being checked, or has got a `verdict`. */
  noteCheck(code: string, verdict?: Verdict): void {
    this.#keep(code, verdict);
    // Once a task's starting code has been checked it is that task's own, even without an edit.
    if (!this.#savedCode()) this.saved.writeCode(this.#key(), code, code);
    if (verdict !== "passed") return;
    this.saved.write(`last-pass:${this.language}`, code);
    this.saved.write(`passed:${this.language}:${this.task}`, "yes");
  }

  #keep(code: string, verdict?: Verdict): void {
    if (code.trim() && code !== this.starter) this.saved.keep(this.#key(), code, verdict);
  }

  #show(code: string): void {
    this.code = this.#beforeDeleting = code;
    this.source = cleaned(code);
    this.classes = findClasses(this.support, this.source);
  }

  #key(task = this.task): string {
    return codeKey(this.language, task);
  }

  /** What the learner last wrote for a task, in this tab or another. Blank text counts as nothing. */
  #savedCode(task = this.task): string | undefined {
    const code = this.saved.read(this.#key(task));
    return code?.trim() ? code : undefined;
  }
}

// The whole state of Check my code, and the actions on it. It has no DOM.

import { has_cost } from "../../../engine/wasm.js";
import type { Language } from "../../../listings/languages.js";
import { Attempt, STARTING, STOPPED } from "../run/attempt.js";
import { countSteps } from "../run/growth.js";
import { type Outcome, playbackOf, type Verdict, verdictOf } from "../run/outcome.js";
import { readOutput } from "../run/output.js";
import type { Obstacle, Runner } from "../run/runner.js";
import type { Submission } from "../run/test-file.js";
import { broken } from "../run/wording.js";
import { type Cursor, endOf, START } from "./cursor.js";
import type { Saved } from "./saved.js";
import type { Task } from "./tasks.js";
import { Workspace } from "./workspace.js";

/** What an outcome is about. It has no `code` if that was not the editor's, as for an old result line. */
export type Subject = Omit<Submission, "code"> & { code?: string; isPlay?: boolean };

/** How one check ended. */
export interface Checked {
  task: Task;
  language: Language;
  verdict: Verdict;
}

/** Shows an outcome. Returns false, and shows nothing, if a later run has begun. */
type Show = (outcome: Outcome) => boolean;

export class Checker {
  work: Workspace;
  outcome: Outcome = { kind: "idle" };
  subject: Subject;
  /** The reader's place in the outcome's playback. */
  cursor = START;
  /** The game of Play against my code, in our notation. It outlasts a run that goes wrong. */
  game = { n: 3, moves: "" };
  /** A Worker does one job at a time, so each run waits here for the one before. */
  #queue = Promise.resolve();
  #queued: Runner[] = [];
  /** Numbers each run, so that a late message from an earlier one can be ignored. */
  #round = 0;

  constructor(
    readonly saved: Saved,
    /** The languages that run in a Worker. */
    readonly runners: Partial<Record<Language, Runner>>,
    language: Language,
    task: Task,
    readonly onChange: () => void,
    readonly onChecked: (checked: Checked) => void = () => {},
  ) {
    this.work = new Workspace(saved, language, task);
    this.subject = this.submission;
  }

  /** There is none if the language cannot run here. */
  get runner(): Runner | undefined {
    return this.obstacle ? undefined : this.runners[this.work.language];
  }

  get obstacle(): Obstacle | undefined {
    return this.runners[this.work.language]?.obstacle;
  }

  get submission(): Submission {
    const { task, source, chosen } = this.work;
    return { task, code: source, chosen };
  }

  get isRunning(): boolean {
    return this.#queued.length > 0;
  }

  /** Whether the code or the class has changed since the outcome on show. */
  get isStale(): boolean {
    return (
      this.subject.code !== this.work.source || this.subject.chosen.name !== this.work.chosen.name
    );
  }

  /** Runs an action of the workspace. */
  change(action: (work: Workspace) => void): void {
    action(this.work);
    this.onChange();
  }

  /** Opens the saved code of a language and a task, with no result beside it. */
  open(language: Language, task: Task): void {
    this.work = new Workspace(this.saved, language, task);
    this.#begin(this.submission)({ kind: "idle" });
  }

  moveCursor(cursor: Cursor): void {
    this.cursor = cursor;
    this.onChange();
  }

  check(): void {
    const { work, submission } = this;
    const { code } = work;
    if (!this.runner) return;
    const noteVerdict = (outcome: Outcome): void => this.#noteCheck(work, code, outcome);
    this.#run(submission, STARTING, async (attempt, show) => {
      const checked = await attempt.check(work.task);
      noteVerdict(checked);
      const hasCost = checked.kind === "reported" && checked.report.passed && has_cost(work.task);
      const shown: Outcome = hasCost ? { ...checked, growth: "counting" } : checked;
      if (!show(shown) || !hasCost) return;
      const isWanted = (): boolean => this.outcome === shown;
      show({
        ...checked,
        growth: await countSteps(attempt.runner, work.language, attempt.source, isWanted),
      });
    });
    // Code with a syntax error has its verdict already. Other code goes into Earlier versions
    // now, in case its check never ends.
    this.change(() => noteVerdict(this.outcome));
  }

  /** Plays a game against the code. By default it is the game that was last played. */
  play(game = this.game): void {
    this.game = game;
    const shown = this.outcome.kind === "playing" ? this.outcome : undefined;
    const earlier = this.isStale ? undefined : shown?.playback;
    this.#run({ ...this.submission, isPlay: true }, shown ?? STARTING, async (attempt, show) => {
      show(await attempt.play(game.n, game.moves, earlier));
    });
  }

  stop(): void {
    // A run that is still waiting would otherwise start as soon as this one ends.
    if (this.#queued.length > 1) this.#begin(this.subject)(STOPPED);
    this.#queued[0]?.stop();
  }

  /** Moves code that was pasted under the wrong language. What each language had is kept. */
  moveCodeTo(language: Language): void {
    const { code, versions, starter, task } = this.work;
    this.work.replace(versions.find((each) => each.code !== code)?.code ?? starter);
    this.open(language, task);
    this.change((work) => work.replace(code));
  }

  /** Notes that the learner has taken a test file, and says at once if it cannot compile. */
  takeTestFile(): void {
    const { problem, code } = this.work;
    this.work.noteCheck(code);
    this.#begin(this.submission)(
      problem ? { kind: "not-loaded", error: problem } : { kind: "idle" },
    );
  }

  /** Reads what a test file printed. */
  readOutput(output: string): void {
    const { work, submission } = this;
    const read = readOutput(work.support, submission, output);
    // The compiler's own words for such a problem are harder to follow.
    if (read.kind === "not-loaded") read.error = work.problem ?? read.error;
    if (!read.isFromOtherCode) this.#noteCheck(work, work.code, read);
    const show = this.#begin(
      read.isFromOtherCode ? { ...submission, code: undefined } : submission,
    );
    show(output.trim() ? read : { kind: "idle" });
  }

  #noteCheck(work: Workspace, code: string, outcome: Outcome): void {
    const verdict = verdictOf(outcome);
    work.noteCheck(code, verdict);
    if (verdict) this.onChecked({ task: work.task, language: work.language, verdict });
  }

  /** Starts a new result, in place of any that is still being worked out. */
  #begin(subject: Subject): Show {
    // A count of steps is not stopped, which would restart Python. It gives up by itself.
    if (this.outcome.kind === "busy") this.#queued[0]?.stop();
    const own = ++this.#round;
    return (outcome) => {
      if (own !== this.#round) return false;
      const playback = playbackOf(outcome);
      if (outcome !== this.outcome) {
        [this.outcome, this.subject] = [outcome, subject];
        this.cursor = playback ? endOf(playback) : START;
      }
      this.onChange();
      return true;
    };
  }

  /** Queues a job on the editor's code. Until the job shows something, `waiting` is on show. */
  #run(
    subject: Subject,
    waiting: Outcome,
    job: (attempt: Attempt, show: Show) => Promise<void>,
  ): void {
    const { runner, work } = this;
    if (!runner) return;
    const show = this.#begin(subject);
    const { problem } = work;
    const source = problem ? { error: problem } : runner.language.prepare(work.source, work.chosen);
    if ("error" in source) {
      show({ kind: "not-loaded", error: source.error });
      return;
    }
    this.#queued.push(runner);
    show(waiting);
    this.#queue = this.#queue.then(async () => {
      try {
        if (show(waiting)) await job(new Attempt(runner, source, show), show);
      } catch (error) {
        show({ kind: "notice", message: broken(error) });
      }
      this.#queued.shift();
      this.onChange();
    });
  }
}

// One run of the learner's code in a Worker, from loading it to its outcome.

import {
  type Calls,
  Check,
  calls_of_game,
  Game,
  type Reply,
  type Transcript,
  transcript_of_game,
} from "../../../engine/wasm.js";
import type { Source } from "../languages/jobs.js";
import { NO_CLASS } from "../languages/problems.js";
import type { Outcome, Playback } from "./outcome.js";
import { Interrupted, type Runner } from "./runner.js";
import * as text from "./wording.js";

const PROGRESS_MS = 200;
/** The most steps that are recorded of one call. */
const STEPS_A_CALL = 1000;
/** The most steps that are recorded of all the calls before the last, together. */
const STEPS_A_GAME = 4000;

export class Attempt {
  constructor(
    readonly runner: Runner,
    readonly source: Source,
    /** Is told of the progress. */
    readonly show: (outcome: Outcome) => void,
  ) {}

  /** Plays a task's suite, shrinks its failing game, and plays that again by itself. */
  check(task: string): Promise<Outcome> {
    const check = new Check(task);
    return this.#withCode(async () => {
      let doing = text.busy.playing;
      for (let next = check.next_scripts(); next.length > 0; next = check.next_scripts()) {
        check.record(await this.#play(next, (replies, at) => check.unfinished(at, replies), doing));
        doing = text.busy.shrinking;
      }
      const [report, failing] = [check.report(), check.failing_script()];
      if (!failing) return { kind: "reported", report };

      this.show({ kind: "busy", doing: text.busy.recording });
      await this.runner.start();
      await this.runner.run("load", this.source);
      const [replies] = await this.#play([failing], (some) => check.rerun(some)?.transcript);
      const rerun = check.rerun(replies);
      const playback = rerun && (await this.#recorded(failing, rerun.transcript));
      return { kind: "reported", report, playback, isSameAlone: rerun?.isSame };
    }).finally(() => check.free());
  }

  /** Plays a game of the learner's own. What it shares with an `earlier` one is not recorded again. */
  play(n: number, moves: string, earlier?: Playback): Promise<Outcome> {
    const game = Game.from_notation(n, moves);
    return this.#withCode(async () => {
      const script = calls_of_game(game);
      const [replies] = await this.#play([script], (some) => transcript_of_game(game, some));
      const playback = await this.#recorded(script, transcript_of_game(game, replies), earlier);
      return { kind: "playing", playback };
    }).finally(() => game.free());
  }

  /** Loads the code and calls `run`. Whatever stops either of them becomes the outcome. */
  async #withCode(run: () => Promise<Outcome>): Promise<Outcome> {
    const { runner, source, show } = this;
    let hasStarted = false;
    try {
      await runner.start((share) =>
        show(share < 1 ? { kind: "busy", doing: text.busy.downloading, share } : STARTING),
      );
      hasStarted = true;
      const loaded = await runner.run("load", source);
      if (loaded === true) return await run();
      return { kind: "not-loaded", error: loaded || { message: NO_CLASS } };
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      if (error.reason === "stopped") return STOPPED;
      if (!hasStarted) return { kind: "notice", message: await whyNotStarted(runner, error) };
      runner.warmUp();
      const kind = error.reason === "silent" ? "timed-out" : "crashed";
      return { kind, playback: error.unfinished, cause: error.message };
    }
  }

  /** `unfinished` describes a script that never ended, from its replies so far and its index. */
  async #play(
    scripts: Calls[],
    unfinished: (replies: Reply[], index: number) => Transcript | undefined,
    doing?: (n: number) => string,
  ): Promise<Reply[][]> {
    const replies: Reply[][] = [];
    const progress = setInterval(() => {
      const [script, share] = [scripts[replies.length - 1], replies.length / scripts.length];
      if (doing && script) this.show({ kind: "busy", doing: doing(script.n), share });
    }, PROGRESS_MS);
    try {
      await this.runner.play(scripts, replies);
      return replies;
    } catch (error) {
      const last = replies.at(-1);
      if (error instanceof Interrupted && last)
        error.unfinished = unfinished(last, replies.length - 1);
      throw error;
    } finally {
      clearInterval(progress);
    }
  }

  async #recorded(script: Calls, transcript: Transcript, earlier?: Playback): Promise<Playback> {
    const { exchanges, n } = transcript;
    const recorded = earlier?.n === n ? (earlier.recording?.calls ?? []) : [];
    const parting = recorded.findIndex(
      (_, index) => earlier?.exchanges[index]?.board !== exchanges[index]?.board,
    );
    const known = parting < 0 ? recorded : recorded.slice(0, parting);
    const share = Math.min(STEPS_A_CALL, Math.ceil(STEPS_A_GAME / exchanges.length));
    const limits = exchanges.map((_, index) => {
      if (index < known.length) return 0;
      return index === exchanges.length - 1 ? STEPS_A_CALL : share;
    });
    try {
      await this.runner.start();
      const recording = await this.runner.run("record", this.source, script, limits);
      recording.calls.splice(0, known.length, ...known);
      const agrees = exchanges.every(
        ({ reply }, at) =>
          recording.calls[at]?.returned === (typeof reply === "string" ? reply : null),
      );
      return agrees ? { ...transcript, recording } : transcript;
    } catch (error) {
      // The replies stand without their recording.
      if (error instanceof Interrupted) return transcript;
      throw error;
    }
  }
}

export const STARTING: Outcome = { kind: "busy", doing: text.busy.starting };
export const STOPPED: Outcome = { kind: "notice", message: text.stopped };

/** A browser gives no reason when it refuses a script's type, and trying again would never help. */
async function whyNotStarted(
  { language: { download }, obstacle }: Runner,
  error: Error,
): Promise<string> {
  if (obstacle) return text.noWorker;
  const response = download
    ? await fetch(download, { method: "HEAD" }).catch(() => undefined)
    : undefined;
  const type = response?.ok && response.headers.get("content-type");
  return type && !type.includes("javascript")
    ? text.wrongType(type)
    : text.notStarted(error.message);
}

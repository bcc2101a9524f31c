// Runs jobs in one language's Worker. A Worker cannot be interrupted, so one that takes too long
// is ended and replaced.

import type { Calls, Reply, Transcript } from "../../../engine/wasm.js";
import type { Jobs, Message, News } from "../languages/jobs.js";
import type { InPage } from "../languages/support.js";

/** How long one call may take. A full scan in Python at n = 100 needs under a hundredth of it. */
export const TIME_LIMIT_SECONDS = 5;
const TICKS_A_SECOND = 5;

/** Why a job did not finish. The Worker is gone, and the next job gets a new one. */
export class Interrupted extends Error {
  /** The game that was being played, up to the call that never returned. */
  unfinished?: Transcript;

  constructor(
    readonly reason: "stopped" | "silent" | "broke",
    message = "",
  ) {
    super(message);
  }
}

/** Why no Worker can start: the page was opened from a file, is in a sandbox, or has a policy. */
export type Obstacle = "file" | "sandbox" | "policy";

export class Runner {
  #worker: Worker | undefined;
  #started: Promise<void> | undefined;
  #hasFailedToWarmUp = false;
  #onProgress: ((share: number) => void) | undefined;
  #interrupt: ((why: Interrupted) => void) | undefined;

  constructor(
    readonly language: InPage,
    public obstacle?: Obstacle,
  ) {}

  /** Starts a fresh Worker. A downloaded language's is reused, because it takes seconds to start. */
  start(onProgress?: (share: number) => void): Promise<void> {
    this.#onProgress = onProgress;
    return this.language.download && this.#started ? this.#started : this.#launch();
  }

  /** Starts a download ahead of the first job. If it fails, the job tries again and reports why. */
  warmUp(): void {
    if (!this.language.download || this.#started || this.#hasFailedToWarmUp) return;
    this.#launch().catch(({ reason }: Interrupted) => {
      this.#hasFailedToWarmUp = reason !== "stopped";
    });
  }

  #launch(): Promise<void> {
    this.#worker?.terminate();
    try {
      this.#worker = this.language.createWorker();
    } catch {
      this.obstacle = "policy";
      return Promise.reject(new Interrupted("broke"));
    }
    this.#started = this.#send("start", [], (share) => this.#onProgress?.(Number(share)));
    return this.#started;
  }

  run<Job extends "load" | "record" | "count">(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    return this.#send(job, args);
  }

  /** Plays `scripts`, and adds to `replies` as they come, so that the caller can see how far it is. */
  play(scripts: Calls[], replies: Reply[][]): Promise<void> {
    return this.#send("play", [scripts], (news) =>
      news === null ? replies.push([]) : replies.at(-1)?.push(news as Reply),
    );
  }

  /** Ends the running job, if there is one. */
  stop(): void {
    this.#interrupt?.(new Interrupted("stopped"));
  }

  #send<Job extends keyof Jobs>(
    job: Job,
    args: Parameters<Jobs[Job]>,
    onNews?: (news: News) => void,
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const worker = this.#worker as Worker;
    return new Promise((resolve, reject) => {
      // Ticks are counted, not time, so that a sleeping laptop is not taken for an endless loop.
      let silentTicks = 0;
      const watch = setInterval(() => {
        if (job !== "start" && ++silentTicks > TIME_LIMIT_SECONDS * TICKS_A_SECOND)
          interrupt(new Interrupted("silent"));
      }, 1000 / TICKS_A_SECOND);
      const finish = (): void => {
        clearInterval(watch);
        worker.onmessage = worker.onerror = null;
        this.#interrupt = undefined;
      };
      const interrupt = (why: Interrupted): void => {
        finish();
        worker.terminate();
        this.#worker = this.#started = this.#onProgress = undefined;
        reject(why);
      };
      this.#interrupt = interrupt;
      worker.onerror = (event) => {
        event.preventDefault();
        interrupt(new Interrupted("broke", event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        silentTicks = 0;
        if (data === null || typeof data !== "object" || "message" in data) onNews?.(data);
        else if ("broke" in data) interrupt(new Interrupted("broke", data.broke));
        else {
          finish();
          resolve(data.done as Awaited<ReturnType<Jobs[Job]>>);
        }
      };
      worker.postMessage([job, ...args]);
    });
  }
}

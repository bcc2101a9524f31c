// The Workers' jobs, run in this thread.

import { loadPyodide } from "pyodide";
import { importSource } from "../support.js";

const source = await importSource(
  "engine/wasm",
  ...[
    "run/growth",
    "run/attempt",
    "languages/index",
    "languages/javascript/jobs",
    "languages/python/jobs",
  ].map((file) => `site/check/${file}`),
);
source.start();

let replies = [];
const send = (news) => (news === null ? replies.push([]) : replies.at(-1)?.push(news));
export const JOBS = {
  python: source.pythonJobs(await loadPyodide({ env: { PYTHONHASHSEED: "0" } }), send),
  javascript: source.javascriptJobs(send),
};
const prepared = (language, code) =>
  source.SUPPORT[language].inPage.prepare(code, { name: "TicTacToe", method: "move" });

export function repliesTo(language, scripts) {
  replies = [];
  JOBS[language].play(scripts);
  return replies;
}

const runnerOf = (language) => ({
  start() {},
  run: async (job, ...args) => JOBS[language][job](...args),
  play: async (scripts, into) => into.push(...repliesTo(language, scripts)),
});

/** What the page does with some code: `check` it, or `play` a game against it. */
export const attemptOn = (language, code) =>
  new source.Attempt(runnerOf(language), prepared(language, code), () => {});

export const growthOf = (language, code) =>
  source.countSteps(runnerOf(language), language, prepared(language, code), () => true);

/** Whether some code passes a task. Most calls are at n = 3, so those wait until the rest pass. */
export function passes(language, task, code) {
  const loaded = JOBS[language].load(prepared(language, code));
  if (loaded !== true) throw new Error(JSON.stringify(loaded));
  const reportOn = (isPlayed) => {
    const check = new source.Check(task);
    const scripts = check.next_scripts();
    const played = repliesTo(language, scripts.filter(isPlayed));
    check.record(scripts.map((script) => (isPlayed(script) ? played.shift() : [])));
    const report = check.report();
    check.free();
    return report;
  };
  return !reportOn(({ n }) => n !== 3).failure && reportOn(() => true).passed;
}

// The Workers' jobs, run in this thread.

import { loadPyodide } from "pyodide";
import { importSource } from "../support.js";

const source = await importSource(
  "engine/wasm",
  ...["run/count", "languages/index", "languages/javascript/jobs", "languages/python/jobs"].map(
    (file) => `site/check/${file}`,
  ),
);
source.start();

let replies = [];
const send = (news) => (news === null ? replies.push([]) : replies.at(-1).push(news));
const JOBS = {
  python: source.pythonJobs(await loadPyodide({ env: { PYTHONHASHSEED: "0" } }), send),
  javascript: source.javascriptJobs(send),
};
const prepared = (language, code) =>
  source.SUPPORT[language].inPage.prepare(code, { name: "TicTacToe", method: "move" });

export function growthOf(language, code) {
  const runner = { run: async (job, ...args) => JOBS[language][job](...args) };
  return source.countSteps(runner, language, prepared(language, code), () => true);
}

/** The report on a task's suite, before any shrinking. */
export function suiteReport(language, task, code) {
  const check = new source.Check(task);
  const loaded = JOBS[language].load(prepared(language, code));
  if (loaded !== true) throw new Error(JSON.stringify(loaded));
  replies = [];
  JOBS[language].play(check.next_scripts());
  check.record(replies);
  const report = check.report();
  check.free();
  return report;
}

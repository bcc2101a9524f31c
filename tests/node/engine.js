// Drives the engine's checks from Node.

import { importSource } from "../support.js";

export const engine = await importSource("engine/wasm", "engine/replies");
engine.start();

/** The report on a JavaScript class. */
export function reportOn(task, Answer) {
  const check = new engine.Check(task);
  for (let next = check.next_scripts(); next.length > 0; next = check.next_scripts())
    check.record(next.map((script) => engine.play((n) => new Answer(n), script)));
  return check.report();
}

/** A task's suite, as `[n, calls]`. A call is its arguments, or null for undo, and what it should do. */
export function suiteOf(task) {
  const { calls, order } = engine.suite_text(task);
  const scripts = [];
  for (const index of order) {
    const [name, ...words] = calls[index].split(" ");
    const [numbers, should] = [words.slice(0, 3).map(Number), words.slice(3).join(" ")];
    if (name === "new") scripts.push([numbers[0], []]);
    else scripts.at(-1)[1].push([name === "move" ? numbers : null, should.replace("return ", "")]);
  }
  return scripts;
}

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

// Installs the Python files of this folder in Pyodide, and calls them. Data crosses as JSON,
// which Python parses far faster than Pyodide converts objects.

import type { PyodideAPI } from "pyodide";
import type { Calls } from "../../../../engine/wasm.js";
import type { Jobs, Send } from "../jobs.js";
import { LIMITS } from "../recording.js";
import built_ins from "./built_ins.py" with { type: "text" };
import jobs from "./jobs.py" with { type: "text" };
import loader from "./loader.py" with { type: "text" };
import measure from "./measure.py" with { type: "text" };
import meter from "./meter.py" with { type: "text" };
import prelude from "./prelude.py" with { type: "text" };
import replies from "./replies.py" with { type: "text" };
import rewriter from "./rewriter.py" with { type: "text" };
import sizes from "./sizes.py" with { type: "text" };
import snapshot from "./snapshot.py" with { type: "text" };
import tracer from "./tracer.py" with { type: "text" };

const PACKAGE = "checker348";
const MODULES = {
  built_ins,
  jobs,
  loader,
  measure,
  meter,
  prelude,
  replies,
  rewriter,
  sizes,
  snapshot,
  tracer,
};

export function pythonJobs(pyodide: PyodideAPI, send: Send): Omit<Jobs, "start"> {
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.mkdir(PACKAGE);
  for (const [name, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(`${PACKAGE}/${name}.py`, text);
  const python = pyodide.pyimport(`${PACKAGE}.jobs`);

  const onReply = (text?: string, isRaised?: boolean, line?: number): void => {
    if (text === undefined || !isRaised) send(text ?? null);
    // Python never gives memory back, so once it has run out, only a new Python can go on.
    else send(text.startsWith("MemoryError") ? { broke: text } : { message: text, line });
  };
  const run = <Result>(job: keyof Jobs, ...args: unknown[]): Result =>
    JSON.parse(python.run(job, JSON.stringify(args), onReply));
  return {
    load: (source) => run("load", source),
    play: (scripts) => run("play", scripts.map(compact)),
    record: (source, script, limits) => run("record", source, compact(script), limits, LIMITS),
    count: (source, game, counted, limit) => run("count", source, compact(game), counted, limit),
  };
}

/** Writes each move as the list of its arguments. */
function compact(script: Calls): object {
  const calls = script.calls.map((call) => (typeof call === "string" ? call : Object.values(call)));
  return { ...script, calls };
}

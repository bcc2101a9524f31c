// Runs Python solutions with Pyodide, in a Worker that the page can end.

import files from "built:pyodide";
import type { loadPyodide } from "pyodide";
import { type Jobs, send, serve } from "../jobs.js";
import { pythonJobs } from "./jobs.js";

/**
 * Pyodide only logs some failures to start, so the page is told here, and then ends this Worker.
 */
function giveUp(cause: unknown): Promise<never> {
  send({ broke: String(cause) });
  return new Promise(() => {});
}

/** Pyodide reports no progress, so its downloads are counted on their way to it. */
function countDownloads(): void {
  const { fetch } = globalThis;
  let received = 0;
  const count: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, stream) => {
    received += chunk.length;
    send(Math.min(1, received / files.bytes));
    stream.enqueue(chunk);
  };
  globalThis.fetch = async (...request) => {
    const response = await fetch(...request).catch(giveUp);
    if (!response.ok) await giveUp(`${response.status} for ${response.url}`);
    const counter = new TransformStream({ transform: count });
    response.body?.pipeTo(counter.writable).catch(giveUp);
    // Some hosts serve WebAssembly with the wrong type. Pyodide's other downloads ignore the type.
    return new Response(counter.readable, { headers: { "content-type": "application/wasm" } });
  };
}

function watchInstantiation(): void {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(giveUp);
}

/** The other jobs are added once Python has started. */
const jobs = {
  async start() {
    countDownloads();
    watchInstantiation();
    const indexURL = new URL(files.folder, location.href).href;
    const module: { loadPyodide: typeof loadPyodide } = await import(`${indexURL}pyodide.js`);
    // Pyodide would look for this module under its `.mjs` name, which some hosts cannot serve.
    const { default: createPyodideModule } = await import(`${indexURL}pyodide.asm.js`);
    // A fixed hash seed keeps the order of a set, and so the count of steps, the same on every run.
    const env = { PYTHONHASHSEED: "0" };
    Object.assign(
      jobs,
      pythonJobs(await module.loadPyodide({ indexURL, createPyodideModule, env }), send),
    );
  },
};

serve(jobs as Jobs);

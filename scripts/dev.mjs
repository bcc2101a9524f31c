// `npm run dev`: serves the site, and rebuilds it and reloads the browser when a file changes.

import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { buildDeclarations, buildPages } from "./build.mjs";
import { LIGHT_SCRIPT, SCRIPT } from "./bundle.mjs";
import { serve } from "./serve.mjs";
import { say } from "./shell.mjs";
import { compileEngines } from "./wasm.mjs";

const WATCHED = ["src", "www", "index.html", "styles.css"];
/** An editor may write a file several times for one save. */
const SETTLE_MS = 50;
const RELOADER = 'new EventSource("/reload").onmessage = () => location.reload();';

/** @param {number} port */
export async function dev(port) {
  /** The open pages' event streams. @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();
  const { address } = await serve("dist", port, (request, response, next) => {
    if (request.url !== "/reload") return next();
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    pages.add(response.on("close", () => pages.delete(response)));
  });

  let queue = Promise.resolve();
  let isQueued = false;
  const rebuild = async () => {
    await sleep(SETTLE_MS);
    isQueued = false;
    await compileEngines();
    await buildPages();
    addReloader();
    for (const page of pages) page.write("data: reload\n\n");
    // Type errors are reported after the reload, so that they do not delay it.
    buildDeclarations();
    say("Rebuilt");
  };
  // Node's own watcher loses a file once an editor has saved it by renaming another over it.
  watch(WATCHED, { ignored: /generated/, ignoreInitial: true }).on("all", () => {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(rebuild).catch((error) => say(error.message));
  });
  addReloader();
  say(`Open ${address} and edit a file (Ctrl+C stops the server)`);
}

/** Every page loads one of these scripts. */
function addReloader() {
  for (const script of [SCRIPT, LIGHT_SCRIPT, "dist/check.js"]) appendFileSync(script, RELOADER);
}

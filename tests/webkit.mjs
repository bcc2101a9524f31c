// One game with stepping in WebKit, which Playwright cannot drive: `npm run test:webkit`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { serve } from "../scripts/serve.mjs";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
probe.close();

const site = await serve("dist");
const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
  stdio: "ignore",
});

async function send(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.message}`);
  return value;
}

try {
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 10_000 });
  const { sessionId } = await send("", { capabilities: {} });
  const run = (script, ...args) => send(`/${sessionId}/execute/sync`, { script, args });
  const find = (selector) =>
    run(
      "return document.querySelector(arguments[0]) ?? document.querySelector('tic-tac-toe').shadowRoot.querySelector(arguments[0])",
      selector,
    );
  const click = async (selector) =>
    send(`/${sessionId}/element/${Object.values(await find(selector))[0]}/click`, {});
  const text = async (selector) => run("return arguments[0].textContent", await find(selector));
  try {
    await send(`/${sessionId}/window/rect`, { width: 1280, height: 860 });
    await send(`/${sessionId}/url`, { url: site.address });
    for (const [row, col] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [0, 2],
    ])
      await click(`[data-row="${row}"][data-col="${col}"]`);
    assert.equal(await text("[part=status]"), "🎉 Player 1 (X) wins!");

    await click("[data-view=code]");
    await click("[aria-label='Previous move']");
    const sums = [];
    for (let line = 0; line < 3; line++) {
      await click(".stepper .main-step");
      sums.push(await text("[data-line=R0]"));
    }
    assert.deepEqual(sums, ["+2", "+2", "+3"]);
    assert.match(await text("[part=code] [aria-current]"), /rows\[row\] \+= add/);
    console.log("WebKit played a game and stepped through its last move.");
  } finally {
    await send(`/${sessionId}`, undefined, "DELETE");
  }
} finally {
  driver.kill();
  site.close();
}

import { cell, expect, openArticle, test } from "./helpers.js";

test("1,000 new games and 1,000 mounts leave no memory and no timer behind", async ({ page }) => {
  await page.addInitScript(() => {
    // Without finalizers, only an explicit free gives memory back.
    delete window.FinalizationRegistry;
    const { Instance } = WebAssembly;
    WebAssembly.Instance = class extends Instance {
      constructor(...args) {
        super(...args);
        window.memory = this.exports.memory;
      }
    };
    window.timers = new Set();
    const [start, stop] = [setTimeout, clearTimeout];
    window.setTimeout = (run, delay) => {
      const id = start(() => timers.delete(id) && run(), delay);
      timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => timers.delete(id) && stop(id);
  });
  await openArticle(page, '<tic-tac-toe n="40"></tic-tac-toe>');
  const { sizes, whileMounted, left } = await page
    .locator("tic-tac-toe")
    .evaluate(async (resident) => {
      const sizes = [];
      let whileMounted = 0;
      for (let round = 1; round <= 1000; round++) {
        resident.shadowRoot.querySelector(".new-game").click();
        const visitor = Object.assign(document.createElement("tic-tac-toe"), {
          n: 12,
          moves: "0,0 1,1 2,2",
          ply: 0,
          panels: "timeline",
        });
        document.body.append(visitor);
        await Promise.resolve();
        visitor.shadowRoot.querySelector(".play").click();
        await Promise.resolve();
        whileMounted += timers.size;
        visitor.remove();
        // Reading a removed element must not bring its engine back for good.
        if (visitor.moves !== "0,0 1,1 2,2") throw new Error("The moves were lost.");
        if (round === 50 || round === 1000) sizes.push(memory.buffer.byteLength);
      }
      return { sizes, whileMounted, left: timers.size };
    });
  expect({ size: sizes[1], whileMounted, left }).toEqual({
    size: sizes[0],
    whileMounted: 1000,
    left: 0,
  });
});

// This fails with lit-html 3.3.1 to 3.3.3, whose `repeat` leaves a comment behind for each item
// that it removes. That is why package.json holds it at 3.3.0.
test("scrolling a large board, and opening Compare, leave no nodes behind", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe n="100" panels="sums"></tic-tac-toe>');
  const session = await page.context().newCDPSession(page);
  const sweep = () =>
    page.locator("tic-tac-toe").evaluate(async (element) => {
      const frame = () =>
        new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      for (let turn = 0; turn < 6; turn++) {
        element.shadowRoot.querySelector(".frame").scrollLeft = turn % 2 ? 0 : 1e5;
        await frame();
        element.panels = turn % 2 ? "sums" : "sums compare";
        await frame();
      }
      await frame();
    });
  // The browser's own count includes the nodes that have left the page and are still held.
  const nodesAfterSweep = async () => {
    await sweep();
    for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).nodes;
  };
  await cell(page, 0, 0).waitFor();
  const first = await nodesAfterSweep();
  expect(await nodesAfterSweep()).toBeLessThanOrEqual(first);
});

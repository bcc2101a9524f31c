import { expect, openArticle, test } from "./helpers.js";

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

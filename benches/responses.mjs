// The slowest response to a click or a key, in each of Explore's views at n = 100.

import { longGame } from "./games.mjs";
import { mainThreadTime, median, settle } from "./measure.mjs";

const PANELS = ["counts", "code", "why", "compare", "input", "mistakes"];
const KEYS = ["ArrowLeft", "ArrowRight", "j", "l", "f", "e"];
const CONTROLS = "#tabs button, tic-tac-toe :is(button, [type=radio], summary)";
const GRID = ["[part=cell][tabindex='0']", "[part=sum]"];
const MOVES = longGame().join("+");

/**
 * Tries every control and stepping key of every view, each from the same place late in a
 * 10,000-move game. The scan is chosen where it can be, because it is the dearest strategy.
 * @param {import("playwright-core").Page} page
 * @param {string} index The address of Explore.
 * @returns {Promise<{ name: string, time: number }[]>} The slowest first.
 */
export async function responses(page, index) {
  /** @type {{ name: string, time: number }[]} */
  const results = [];
  for (const panel of PANELS) {
    const panels = `controls+sums+${panel}${panel === "counts" ? "" : "+timeline"}`;
    const strategy = panel === "code" || panel === "compare" ? "scan" : "counters";
    await page.goto("about:blank");
    await page.goto(
      `${index}#n=100&moves=${MOVES}&ply=9990&panels=${panels}&strategy=${strategy}&v=1`,
    );
    const figure = page.locator("tic-tac-toe");
    const start = await figure.evaluate((/** @type {any} */ node) => ({
      state: node.saveState(),
      settings: { panels: node.panels, strategy: node.strategy, mistake: null, line: null },
    }));
    /** @param {string} name @param {() => Promise<unknown>} act */
    const measure = async (name, act) => {
      const times = [];
      for (let round = 0; round < 3; round++) {
        times.push(await mainThreadTime(page, act));
        await figure.evaluate((/** @type {any} */ node, { state, settings }) => {
          Object.assign(node, settings).restoreState(state);
          node.focus({ preventScroll: true });
        }, start);
        await settle(page);
      }
      results.push({ name: `${name} in ${panel}`, time: median(times) });
    };
    const controls = await page.locator(CONTROLS).filter({ visible: true }).all();
    for (const control of [...controls, ...GRID.map((each) => page.locator(each).first())]) {
      const name = await control.evaluate((node) => node.ariaLabel || node.textContent);
      await measure(name?.trim() || "A strategy", () => control.dispatchEvent("click"));
    }
    for (const key of KEYS) await measure(`The key ${key}`, () => page.keyboard.press(key));
  }
  return results.sort((a, b) => b.time - a.time);
}

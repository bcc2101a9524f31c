// Measurements of a page in Chromium. Each returns milliseconds.

/** @typedef {import("playwright-core").Page} Page */

/** @param {number[]} values @returns {number} */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Waits for the next frame to be drawn. @param {Page} page */
export function settle(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/**
 * The main thread's time, in script, style, layout and paint, for `act` and its frame.
 * @param {Page} page @param {() => Promise<unknown>} act @returns {Promise<number>}
 */
export async function mainThreadTime(page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  await settle(page);
  const before = await busy();
  await act();
  await settle(page);
  const time = (await busy()) - before;
  await devtools.detach();
  return time;
}

/**
 * That time for a click on each target.
 * @param {Page} page
 * @param {string[]} selectors
 * @returns {Promise<number[]>}
 */
export async function clickCosts(page, selectors) {
  const costs = [];
  for (const selector of selectors) {
    const target = await page.locator(selector).elementHandle();
    await target?.scrollIntoViewIfNeeded();
    const click = async () => target?.evaluate((node) => /** @type {HTMLElement} */ (node).click());
    costs.push(await mainThreadTime(page, click));
  }
  return costs;
}

/**
 * From Check to the verdict, which must be a pass.
 * @param {Page} page
 * @param {string} code
 * @param {number} [pause] The milliseconds between writing the code and pressing Check.
 * @returns {Promise<number>}
 */
export async function checkTime(page, code, pause = 0) {
  await page.getByRole("textbox", { name: "Your solution" }).fill(code);
  await page.waitForTimeout(pause);
  const start = performance.now();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await page.locator("[data-verdict=passed]").waitFor({ timeout: 120_000 });
  const time = performance.now() - start;
  await page.locator("[data-growth]").waitFor();
  return time;
}

/**
 * From a paste to the frame that shows it.
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<number>}
 */
export function pasteTime(page, text) {
  return page.locator("textarea").evaluate(async (box, value) => {
    const start = performance.now();
    Object.assign(box, { value });
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (box.parentElement?.querySelector("progress"));
    return performance.now() - start;
  }, text);
}

/**
 * From navigation to the frame in which every board is drawn.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
export async function startTime(page, url) {
  await page.addInitScript(() => {
    const drawn = new Promise((done) => {
      addEventListener("statechange", () =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
      );
    });
    Object.assign(window, { drawn });
  });
  await page.goto(url);
  return page.evaluate("drawn");
}

/**
 * The median time of one call, from batches that each last about 100 ms.
 * @param {() => unknown} work
 * @returns {number}
 */
export function callTime(work) {
  const batch = () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 100; calls++) work();
    return (performance.now() - start) / calls;
  };
  return median(Array.from({ length: 5 }, batch));
}

/**
 * A page's cumulative layout shift, with every script a second late. This one is a score, not a time.
 * @param {Page} page @param {string} url @returns {Promise<number>}
 */
export async function layoutShift(page, url) {
  await page.route("**/*.js", (route) => setTimeout(() => route.continue(), 1000));
  await page.addInitScript(`shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => { shift += value; }))
      .observe({ type: "layout-shift" });`);
  await page.goto(url, { waitUntil: "networkidle" });
  await settle(page);
  return page.evaluate("shift");
}

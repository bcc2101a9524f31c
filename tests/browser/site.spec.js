// The three pages as one product: their header, the views, and what a phone or a presenter needs.

import { readFileSync } from "node:fs";
import { serve } from "../../scripts/serve.mjs";
import { ROOT } from "../support.js";
import {
  built,
  button,
  currentLine,
  expect,
  figure,
  INDEX,
  openView,
  play,
  property,
  sentence,
  status,
  sum,
  test,
  type,
} from "./helpers.js";

const VIEWS = ["Board", "Step through", "Why it works", "Compare", "Paste a test", "Mistakes"];
const PAGES = ["learn.html", "check.html", "authors.html", "index.html"];

/** The text of each control or status that is cut off, or that sticks out of the window. */
const cutOff = (page) =>
  page
    .locator(":is(button, select, .pages a, [part~=status], .sentence, [part~=code]):visible")
    .evaluateAll((nodes) =>
      nodes
        .filter(
          (node) =>
            node.getBoundingClientRect().right > innerWidth ||
            node.scrollWidth > node.clientWidth + 1 ||
            (!node.matches("pre") && node.scrollHeight > node.clientHeight + 2),
        )
        // A bare figure leaves its status and sentence to screen readers, in a box of one pixel.
        .filter((node) => node.clientWidth > 1)
        .map((node) => node.textContent.slice(0, 40)),
    );

for (const [width, height] of [
  [320, 640],
  [360, 720],
  [740, 360],
  [1280, 720],
]) {
  test(`the header stays put, and nothing is cut off, in any view at ${width}×${height} @firefox`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const places = new Set();
    const note = async (where) => {
      await page.evaluate(() => scrollTo(0, 0));
      places.add(JSON.stringify(await page.getByRole("link", { name: "Learn" }).boundingBox()));
      expect(await cutOff(page), where).toEqual([]);
    };
    for (const name of PAGES) {
      await page.goto(built(name));
      await note(name);
    }
    for (const view of VIEWS) {
      await openView(page, view);
      await note(view);
    }
    expect(places.size).toBe(1);
  });
}

test("no view and no figure of the lesson opens with its main button disabled", async ({
  page,
}) => {
  for (const view of VIEWS.slice(1)) {
    await page.goto("about:blank");
    await page.goto(INDEX);
    await openView(page, view);
    await expect(page.locator("tic-tac-toe .primary"), view).toBeEnabled();
  }
  await page.goto(built("learn.html"));
  await expect(page.locator(".main-step")).toHaveCount(5);
  await expect(page.locator(".main-step[aria-disabled]")).toHaveCount(0);
});

test("Step through opens inside the reader's last move", async ({ page }) => {
  await page.goto(INDEX);
  await play(page, "0,0 1,1");
  await openView(page, "Step through");
  await expect(status(page)).toHaveText("Player 2 (O) is moving");
  await expect(button(page, "Next line")).toBeEnabled();
});

test("Page Down and Page Up step, wherever the focus is off the board @firefox", async ({
  page,
}) => {
  await page.goto(`${INDEX}#moves=0,0+1,1&ply=0&panels=sums+code&v=1`);
  await expect(status(page)).toBeVisible();
  await type(page, "PageDown");
  await page.getByRole("combobox", { name: "Language" }).focus();
  await type(page, "PageDown PageDown");
  await page.locator("[part~=code]").focus();
  await type(page, "PageUp");
  await expect(currentLine(page)).toContainText("add = 1 if player");
});

test("a panel opens at its top, wherever the last one was scrolled to", async ({ page }) => {
  await figure(page, 'moves="0,0" panels="compare mistakes"');
  await page.locator(".side").evaluate((side) => side.scrollTo(0, 200));
  await expect(page.locator(".side")).toHaveJSProperty("scrollTop", 200);
  await page.locator("tic-tac-toe").evaluate((node) => node.setAttribute("panels", "compare why"));
  await expect(page.locator(".side")).toHaveJSProperty("scrollTop", 0);
});

test("a language chosen on one page is kept on the others, and a link's is not @quick", async ({
  page,
}) => {
  const { address, close } = await serve(`${ROOT}dist`);
  const language = page.getByRole("combobox", { name: "Language" });
  await page.goto(`${address}learn.html`);
  await expect(page.getByRole("combobox", { name: "Strategy" })).toHaveCount(0);
  await language.selectOption("java");
  await page.goto(`${address}#language=cpp&v=1`);
  expect(await property(page, "language")).toBe("cpp");
  await page.goto(`${address}check.html`);
  await expect(language).toHaveValue("java");
  await language.selectOption("rust");
  await page.goto(address);
  expect(await property(page, "language")).toBe("rust");
  close();
});

test("every page has an icon and a link preview that exist", () => {
  for (const name of PAGES) {
    const page = readFileSync(`${ROOT}dist/${name}`, "utf8");
    expect(page).toMatch(/og:title" content="[^"]*348/);
    for (const pattern of [/rel="icon" href="(.+)"/, /og:image" content="(.+)"/])
      expect(readFileSync(`${ROOT}dist/${pattern.exec(page)[1]}`).length).toBeGreaterThan(0);
  }
});

test("Compare opens on a move whose costs differ plainly, in four colours", async ({ page }) => {
  await page.goto(INDEX);
  await openView(page, "Compare");
  await expect(page.locator("td:nth-child(3)")).toHaveText(["112", "28", "16", "4"]);
  const colours = await page
    .locator(".chart g path")
    .evaluateAll((all) => all.map((path) => getComputedStyle(path).stroke));
  expect(new Set(colours).size).toBe(4);
});

test("Why it works opens on a blocked line and an empty one", async ({ page }) => {
  await page.goto(INDEX);
  await openView(page, "Why it works");
  await expect(sentence(page)).toContainText("its sum is 0. Blocked");
  await sum(page, "R1").click();
  await expect(sentence(page)).toContainText("its sum is 0. Empty");
});

for (const [width, height] of [
  [320, 640],
  [390, 720],
  [1280, 720],
]) {
  test(`the first screen of ${width}×${height} says what move returns, and starts the lesson`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(INDEX);
    const start = page.getByRole("link", { name: "Start the lesson" });
    for (const thing of [page.getByText("returns the player"), start, page.locator(".frame")])
      await expect(thing).toBeInViewport({ ratio: 0.99 });
    const sizes = await page
      .locator("#solution code *")
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).fontSize));
    expect(new Set(sizes).size).toBe(1);
    await start.click();
    await expect(page).toHaveURL(built("learn.html"));
  });
}

test("Escape closes Share, and gives it the focus", async ({ page }) => {
  await page.goto(INDEX);
  await page.getByText("Share").click();
  await button(page, "Copy link").focus();
  await type(page, "Escape");
  await expect(button(page, "Copy link")).toBeHidden();
  await expect(page.getByText("Share")).toBeFocused();
});

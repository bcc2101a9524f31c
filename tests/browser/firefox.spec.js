// Playwright drives only its own build of Firefox, so the installed one is driven over BiDi.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/toolchain.mjs";
import { INDEX } from "./helpers.js";

test("a game plays in Firefox, by pointer and by key", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(INDEX);
    for (const [row, col] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ])
      await page.click(`tic-tac-toe >>> [data-row="${row}"][data-col="${col}"]`);
    for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    const texts = (part) =>
      page.$$eval(`tic-tac-toe >>> [part=${part}]`, (nodes) =>
        nodes.map((node) => node.textContent),
      );
    expect(await texts("status")).toEqual(["🎉 Player 1 (X) wins!"]);
    expect((await texts("badge")).slice(0, 3)).toEqual(["R0: 3", "R1: -2", "R2: 0"]);
    await page.screenshot({ path: test.info().outputPath("firefox.png") });
  } finally {
    await browser.close();
  }
});

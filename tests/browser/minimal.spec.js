// `npm run test:slow` has run the README's `wasm-pack build --target web` by now.

import { serve } from "../../scripts/serve.mjs";
import { ROOT } from "../support.js";
import { expect, test } from "./helpers.js";

for (const [path, engine] of [
  ["www/minimal/", "wasm-pack's own output"],
  ["dist/minimal/", "the site's light engine @quick"],
])
  test(`the minimal page plays a game on ${engine}`, async ({ page }) => {
    const { address, close } = await serve(ROOT);
    await page.goto(`${address}${path}`);
    const cells = page.getByRole("button");
    for (const index of [0, 0]) await cells.nth(index).click();
    await expect(page.getByRole("status")).toHaveText("(0, 0) is already taken by X.");

    for (const index of [2, 8, 4, 6, 3, 7]) await cells.nth(index).click();
    await expect(page.getByRole("status")).toHaveText("Player 1 wins.");
    await expect(cells).toHaveText(["X", "", "O", "O", "O", "", "X", "X", "X"]);
    await expect(page.getByRole("listitem")).toHaveText(
      "R0: 0,R1: -2,R2: 3,C0: 1,C1: 0,C2: 0,↘ Main: 1,↙ Anti: -1".split(","),
    );
    close();
  });

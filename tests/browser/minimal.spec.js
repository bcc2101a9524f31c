// `npm run test:slow` has run the README's `wasm-pack build --target web` by now.

import { serve } from "../../scripts/serve.mjs";
import { codeBlocks, ROOT } from "../support.js";
import { chooseSize, expect, press, test } from "./helpers.js";

for (const [path, engine] of [
  ["www/minimal/", "wasm-pack's own output"],
  ["dist/minimal/", "the site's light engine @quick"],
])
  test(`the minimal page plays a game on ${engine}`, async ({ page }) => {
    const { address, close } = await serve(ROOT);
    await page.goto(`${address}${path}`);
    const cells = page.getByRole("button", { name: /^Row/ });
    for (const index of [0, 0]) await cells.nth(index).click();
    await expect(page.getByRole("status")).toHaveText("(0, 0) is already taken by X.");

    for (const index of [2, 8, 4, 6, 3, 7]) await cells.nth(index).click();
    await expect(page.getByRole("status")).toContainText("Player 1 (X) wins!");
    await expect(cells).toHaveText(["X", "", "O", "O", "O", "", "X", "X", "X"]);
    await expect(page.getByRole("listitem")).toHaveText(
      "R0: 0,R1: -2,R2: 3,C0: 1,C1: 0,C2: 0,↘ Main: 1,↙ Anti: -1".split(","),
    );

    await press(page, "New Game");
    for (const index of [0, 4, 8, 1, 7, 6, 2, 5, 3]) await cells.nth(index).click();
    await expect(page.getByRole("status")).toContainText("It's a draw!");
    await chooseSize(page, 5);
    await cells.last().press("Enter");
    await expect(cells.last()).toBeFocused();
    await expect(cells.last()).toHaveAccessibleName("Row 4, column 4: X");
    await expect(page.getByRole("status")).toContainText("Player 2 (O) turn");
    await chooseSize(page, 4);
    await expect(cells).toHaveText(Array(16).fill(""));
    close();
  });

test("the manual's page on wasm-pack's output gives the results that it shows", async ({
  page,
}) => {
  const { address, close } = await serve(ROOT);
  const { code } = codeBlocks("docs/api.md").find((block) => block.code.includes("await init()"));
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(`${address}index.html`);
  await page.addScriptTag({
    type: "module",
    content: code.replace(/(.+); \/\/ → .+/, "console.log(String($1));"),
  });
  expect((await logged).text()).toBe(String(JSON.parse(code.split("→")[1])));
  close();
});

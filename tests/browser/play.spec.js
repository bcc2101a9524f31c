import { readFileSync } from "node:fs";
import { serve } from "../../scripts/serve.mjs";
import { ROOT, scratch } from "../support.js";
import {
  assign,
  badges,
  cell,
  chooseSize,
  expect,
  INDEX,
  play,
  press,
  property,
  sentence,
  status,
  test,
  type,
} from "./helpers.js";

test.beforeEach(({ page }) => page.goto(INDEX));

test("a win shows in the counts, the status and on the board @quick @firefox", async ({ page }) => {
  await expect(status(page)).toHaveText("Player 1 (X) turn - Click a cell to play");
  await play(page, "0,0 0,2 2,2 1,1 2,0 1,0 2,1");
  await expect(badges(page)).toHaveText([
    "R0: 0",
    "R1: -2",
    "R2: 3",
    "C0: 1",
    "C1: 0",
    "C2: 0",
    "↘ Main: 1",
    "↙ Anti: -1",
  ]);
  await expect(status(page)).toHaveText("🎉 Player 1 (X) wins!");
  await expect(page.locator("[part~=badge][data-won]")).toHaveText(["R2: 3"]);
  await expect(page.locator('[data-change="+1"]')).toHaveText(["R2: 3", "C1: 0"]);
  await expect(cell(page, 2, 1)).toHaveAccessibleName("Row 2, column 1: X, last move");
  await expect(sentence(page)).toHaveText(
    "X at (2, 1) fills row 2. Only a full line sums to ±n, so X wins.",
  );
  const [band, middle] = [
    await page.locator(".band.won").boundingBox(),
    await cell(page, 2, 1).boundingBox(),
  ];
  expect(band.y + band.height / 2).toBeCloseTo(middle.y + middle.height / 2, -1);

  await play(page, "0,1");
  await expect(sentence(page)).toContainText("The game is over");
  await press(page, "New Game");
  await expect(page.locator("[part~=cell]:not(:empty), .band, [data-won]")).toHaveCount(0);
});

test("a taken cell is refused, and a full board is a draw @quick", async ({ page }) => {
  await play(page, "1,1 1,1");
  await expect(sentence(page)).toContainText("(1, 1) is already taken by X.");
  await expect(status(page)).toHaveText("Player 2 (O) turn - Click a cell to play");
  await play(page, "0,0 0,2 2,0 1,0 1,2 0,1 2,1 2,2");
  await expect(status(page)).toHaveText("🤝 It's a draw!");
});

test("Undo brings back a game that arrow keys on Board size replaced @quick @firefox", async ({
  page,
}) => {
  await play(page, "0,0 1,1");
  await page.getByRole("combobox", { name: "Board size" }).focus();
  await type(page, "ArrowDown ArrowDown");
  await expect(page.locator("[part~=cell]")).toHaveCount(25);
  await press(page, "Undo new size: back to 2 moves on 3×3");
  await expect(page.locator("[part~=cell]")).toHaveText(["X", "", "", "", "O", "", "", "", ""]);
  await expect(page.getByRole("combobox", { name: "Board size" })).toHaveValue("3");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("a cell lights its badges, and a badge its line", async ({ page }) => {
  await cell(page, 0, 2).hover();
  await expect(page.locator("[part~=badge][data-lit]")).toHaveText(["R0: 0", "C2: 0", "↙ Anti: 0"]);
  await badges(page).nth(4).hover();
  await expect(page.locator(".band.lit.col-band")).toHaveCSS("--index", "1");
  await page.mouse.move(0, 0);
  await cell(page, 1, 0).focus();
  await expect(page.locator("[part~=badge][data-lit]")).toHaveText(["R1: 0", "C0: 0"]);
});

test("the board is one tab stop, and a large one follows the keyboard @quick @firefox", async ({
  page,
}) => {
  await chooseSize(page, 100);
  await page.getByRole("button", { name: "New Game" }).focus();
  await type(page, "Tab ArrowUp ArrowRight PageDown Enter Control+End Space");
  expect(await property(page, "moves")).toBe("10,1 99,99");
  await expect(cell(page, 99, 99)).toHaveText("O");
  for (const seen of [
    cell(page, 99, 99),
    page.locator(".ruler.left").getByText("99"),
    page.locator(".ruler.top").getByText("99"),
    page.getByText("C99: -1"),
  ]) {
    await expect(seen).toBeInViewport({ ratio: 0.9 });
  }
  await type(page, "Tab");
  await expect(page.getByRole("group", { name: "Row Counts" })).toBeFocused();
  await type(page, "Shift+Tab");
  await expect(cell(page, 99, 99)).toBeFocused();
});

test("a move changes no more nodes at n = 100 than at n = 10, even a winning one", async ({
  page,
}) => {
  const changesAt = async (n) => {
    const moves = Array.from({ length: n - 1 }, (_, i) => `0,${i} 1,${i}`).join(" ");
    await assign(page, { n, moves });
    const count = await cell(page, 0, n - 1).evaluate(async (target) => {
      let nodes = 0;
      const observer = new MutationObserver((records) => {
        for (const { addedNodes, removedNodes } of records) {
          nodes +=
            1 +
            [...addedNodes, ...removedNodes].flatMap((node) => [
              ...(node.querySelectorAll?.("*") ?? []),
            ]).length;
        }
      });
      observer.observe(target.getRootNode(), {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      target.click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      observer.disconnect();
      return nodes;
    });
    await expect(status(page)).toContainText("wins");
    return count;
  };
  // At both sizes the winning sum gains a digit, which is one change more.
  const small = await changesAt(10);
  expect(small).toBeGreaterThan(0);
  expect(small).toBeLessThanOrEqual(60);
  expect(await changesAt(100)).toBeLessThanOrEqual(small);
});

test("the board fits the first screen and a phone, and grows on a projector @firefox", async ({
  page,
}) => {
  const widths = [];
  for (const [width, height] of [
    [320, 640],
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    for (const n of [2, 5, 100, 3]) {
      await chooseSize(page, n);
      if (width > 320) await expect(page.locator(".frame")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
    widths.push((await cell(page, 0, 0).boundingBox()).width);
  }
  expect(widths[2]).toBeGreaterThan(1.3 * widths[1]);
});

test("dist is a whole site, whose file reference opens the listing @quick", async ({ page }) => {
  const { address, close } = await serve(ROOT);
  await page.goto(`${address}dist/`);
  await play(page, "1,1");
  await expect(page.locator("#solution .keyword").first()).toHaveText("class");
  await page.getByRole("link", { name: "counters.py" }).click();
  await expect(page.locator("body")).toContainText("self.rows[row] += add\n");
  close();
});

test("before a build, the page says what to run", async ({ page }) => {
  await page.goto(
    `file://${scratch({ "index.html": readFileSync(`${ROOT}index.html`) })}/index.html`,
  );
  await expect(page.getByText("npm start")).toBeVisible();
});

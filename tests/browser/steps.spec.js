import { longGame } from "../support.js";
import {
  ALL_PANELS,
  assign,
  badges,
  button,
  cell,
  copied,
  currentLine,
  expect,
  figure,
  play,
  press,
  pressInMenu,
  property,
  sentence,
  status,
  test,
  type,
} from "./helpers.js";

const marks = (page) => page.locator("[part~=cell]:not(:empty)");
const GAME = 'moves="0,0 0,2 2,2 1,1 2,0 1,0 2,1"';

test("each control moves the cursor, by pointer and by key @quick @firefox", async ({ page }) => {
  await figure(page, `${GAME} panels="timeline"`);
  for (const [act, name, count] of [
    [press, "Previous move", 6],
    [pressInMenu, "First move", 0],
    [press, "Next move", 1],
    [pressInMenu, "Last move", 7],
    [type, "j", 6],
    [type, "f", 0],
    [type, "l", 1],
    [type, "ArrowRight", 2],
    [type, "e", 7],
  ]) {
    await act(page, name);
    await expect(marks(page)).toHaveCount(count);
  }
  await page.getByRole("slider", { name: "Position" }).fill("2");
  await play(page, "1,2");
  expect(await property(page, "moves")).toBe("0,0 0,2 1,2");
  await expect(button(page, "Next move")).toBeDisabled();
});

test("play runs at the chosen speed, pauses, and stops at the end @quick", async ({ page }) => {
  await page.clock.install();
  await figure(page, `${GAME} panels="timeline"`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play");
  await page.clock.runFor(2100);
  await expect(marks(page)).toHaveCount(2);
  await press(page, "Pause");
  await page.clock.runFor(5000);
  await expect(marks(page)).toHaveCount(2);
  await page.getByText("More").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await cell(page, 0, 0).focus();
  await type(page, "- k");
  await page.clock.runFor(1100);
  await expect(marks(page)).toHaveCount(4);
  await page.clock.runFor(5000);
  await expect(marks(page)).toHaveCount(7);
  await expect(button(page, "Play")).toBeVisible();
});

test("with the code shown, Play plays the lines, and Play it stops at the mistake", async ({
  page,
}) => {
  await page.clock.install();
  await figure(page, `${GAME} ply="0" panels="code"`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play");
  await page.clock.runFor(3100);
  expect([await property(page, "ply"), await property(page, "step")]).toEqual([1, 2]);

  await assign(page, { panels: "timeline mistakes", mistake: "else-if" });
  await press(page, "Play it");
  await page.clock.runFor(9000);
  expect(await property(page, "ply")).toBe(3);
  await expect(sentence(page)).toContainText("sum for the anti-diagonal is +1. It should be +2");
});

test("each example is what its name says", async ({ page }) => {
  await figure(page, 'n="5" panels="timeline"');
  for (const [name, result, lines] of [
    ["LeetCode's example", "(X) wins", 1],
    ["A draw", "draw", 0],
    ["Two lines at once", "(X) wins", 2],
    ["Player 2 first", "(O) wins", 1],
  ]) {
    await pressInMenu(page, name);
    await expect(status(page)).toContainText(result);
    await expect(page.locator(".band.won")).toHaveCount(lines);
  }
  expect(await property(page, "moves")).toMatch(/^1,1,2 /);
});

test("lines lead through a move, into the next and back @quick", async ({ page }) => {
  await figure(page, 'moves="2,0 0,1" ply="0" panels="counts code"');
  await press(page, "Next line", 3);
  await expect(currentLine(page)).toContainText("self.rows[row] += add");
  await expect(badges(page)).toContainText(["R2: 1", "C0: 0", "Anti: 0"]);
  const values = await page
    .locator("[data-value]")
    .evaluateAll((lines) => lines.map(({ dataset }) => dataset.value));
  expect(values).toEqual(["2, 0, 1", "+1", "0 → 1"]);
  await press(page, "Next line", 3);
  await expect(sentence(page)).toHaveText(
    "2 + 0 equals n - 1, so this cell is on the anti-diagonal.",
  );
  await expect(badges(page).last()).toHaveText("↙ Anti: 0");
  await type(page, ".");
  await expect(badges(page).last()).toHaveText("↙ Anti: 1");
  await press(page, "Next line", 6);
  await expect(sentence(page)).toHaveText("move(0, 1, 2): O takes row 0, column 1.");
  await press(page, "Previous line");
  await expect(currentLine(page)).toContainText("return 0");
  await expect(marks(page)).toHaveCount(1);
  await type(page, ",");
  await expect(currentLine(page)).toContainText("abs(self.anti_diag)");
  await page.getByRole("slider").fill("0.1");
  await expect(currentLine(page)).toContainText("add = 1 if");
  await type(page, "ArrowRight");
  await expect(currentLine(page)).toContainText("rows[row] += add");
});

test("a win is withheld until move returns", async ({ page }) => {
  await figure(page, `${GAME} panels="counts code"`);
  await press(page, "Previous line");
  await expect(sentence(page)).toHaveText("The sum of row 2 is +3, so all of it is X.");
  await expect(status(page)).not.toContainText("wins");
  await press(page, "Next line");
  await expect(currentLine(page)).toContainText("return player");
  await expect(status(page)).toContainText("wins");
});

test("each language keeps the step, and copies without its tags", async ({ page }) => {
  await page.clock.install();
  await figure(page, 'moves="1,1" panels="code"');
  await assign(page, { step: 0 });
  await press(page, "Next line", 3);
  for (const language of ["Java", "C++", "JavaScript", "Rust", "Python"]) {
    await page.getByRole("combobox", { name: "Language" }).selectOption(language);
    await expect(currentLine(page)).toContainText(/cols\[col.*\] \+= add/);
    expect(await copied(page, "Copy")).toMatch(/^[^@~]*TicTacToe[^@~]*\n$/);
    await page.clock.runFor(2000);
    await expect(button(page, "Copy")).toBeVisible();
  }
});

test("each strategy is counted, and lights what it reads @quick", async ({ page }) => {
  await figure(page, 'moves="0,0 1,1" panels="code compare" language="java"');
  await expect(page.locator("td:nth-child(n + 3)")).toHaveText(
    "24 48 9 8 19 33 4 10 9 4 8 8".split(" "),
  );
  await expect(page.locator(".chart")).toHaveAccessibleName(/n = 3.*: 24.*: 18.*: 10.*: 4$/);

  await page.getByRole("radio", { name: "Full scan" }).check();
  await assign(page, { step: 0 });
  await press(page, "Next line", 4);
  await expect(currentLine(page)).toContainText("totals[self.board[r][c]] += 1");
  await expect(page.locator("[data-note]")).toHaveCount(3);
  await expect(cell(page, 0, 2)).toHaveAttribute("data-current");
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("Counters");
  await expect(page.locator("[data-note]")).toHaveCount(0);
  await expect(currentLine(page)).toContainText("public int move");
});

test("10,000 moves are counted in slices that can be left", async ({ page }) => {
  await page.clock.install();
  await figure(page, `n="100" panels="${ALL_PANELS}" strategy="scan"`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await assign(page, { moves: longGame().join(" ") });
  await expect(status(page)).toContainText("draw");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".chart")).toHaveAccessibleName(/20,200.*19,903.*300.*4$/);
  await pressInMenu(page, "First move");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await pressInMenu(page, "Last move");
  await page.clock.resume();
  await expect(page.locator("td").nth(2)).toHaveText("202,000,000", { timeout: 120_000 });
  await press(page, "Previous line");
  await expect(page.locator("[part~=cell]:not([data-note])")).toHaveCount(0);
});

test("a scan shows a line's totals only while it is on that line", async ({ page }) => {
  await figure(page, 'moves="0,0 1,1" panels="code" strategy="scan" step="5"');
  const totals = page.locator("[part~=code] div", { hasText: "in totals[1:]" });
  await expect(totals).toHaveAttribute("data-value", "1, 0");
  await press(page, "Next line");
  await expect(totals).not.toHaveAttribute("data-value");
  await press(page, "Next line", 3);
  await expect(totals).toHaveAttribute("data-value", "0, 1");
});

test("Compare counts no reads before the first move", async ({ page }) => {
  await figure(page, 'n="5" panels="compare"');
  await expect(page.locator("td:nth-child(3)")).toHaveText(Array(4).fill("–"));
});

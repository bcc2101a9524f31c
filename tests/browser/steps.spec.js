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
  INDEX,
  openArticle,
  play,
  press,
  property,
  status,
  test,
  type,
} from "./helpers.js";

const figure = (page, attributes) => openArticle(page, `<tic-tac-toe ${attributes}></tic-tac-toe>`);
const marks = (page) => page.locator("[part~=cell]:not(:empty)");
const GAME = 'moves="0,0 0,2 2,2 1,1 2,0 1,0 2,1"';

test("each timeline control moves the cursor, by pointer and by key", async ({ page }) => {
  await figure(page, `${GAME} panels="timeline"`);
  await expect(page.locator(".calls [aria-current]")).toHaveText("move(2, 1, 1) → 1");
  for (const [name, count] of [
    ["Previous move", 6],
    ["First move", 0],
    ["Next move", 1],
    ["Last move", 7],
    ["move(2, 2, 1) → 0", 3],
  ]) {
    await press(page, name);
    await expect(marks(page)).toHaveCount(count);
  }
  for (const [key, count] of [
    ["j", 2],
    ["f", 0],
    ["l", 1],
    ["ArrowRight", 2],
    ["e", 7],
  ]) {
    await type(page, key);
    await expect(marks(page)).toHaveCount(count);
  }
  await page.getByRole("slider", { name: "Position" }).fill("2");
  await play(page, "1,2");
  expect(await property(page, "moves")).toBe("0,0 0,2 1,2");
  await expect(button(page, "Next move")).toBeDisabled();
});

test("play runs at the chosen speed, pauses, and stops at the end", async ({ page }) => {
  await page.clock.install();
  await figure(page, `${GAME} panels="timeline"`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play");
  await page.clock.runFor(2100);
  await expect(marks(page)).toHaveCount(2);
  await press(page, "Pause");
  await page.clock.runFor(5000);
  await expect(marks(page)).toHaveCount(2);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await cell(page, 0, 0).focus();
  await type(page, "- k");
  await page.clock.runFor(1100);
  await expect(marks(page)).toHaveCount(4);
  await page.clock.runFor(5000);
  await expect(marks(page)).toHaveCount(7);
  await expect(button(page, "Play")).toBeVisible();
});

test("each example is what its name says", async ({ page }) => {
  await figure(page, 'n="5" panels="timeline"');
  for (const [name, result, lines] of [
    ["LeetCode's", "(X) wins", 1],
    ["A draw", "draw", 0],
    ["Two lines at once", "(X) wins", 2],
    ["Player 2 first", "(O) wins", 1],
  ]) {
    await press(page, name);
    await expect(status(page)).toContainText(result);
    await expect(page.locator(".band.won")).toHaveCount(lines);
  }
  await expect(page.locator(".calls button").first()).toHaveText("move(1, 1, 2) → 0");
});

test("lines lead through a move, into the next and back", async ({ page }) => {
  await figure(page, 'moves="2,0 0,1" ply="0" panels="counts code"');
  await press(page, "Next line", 3);
  await expect(currentLine(page)).toContainText("self.rows[row] += add");
  await expect(badges(page)).toContainText(["R2: 1", "C0: 0", "Anti: 0"]);
  await expect(page.locator(".variables code")).toContainText([
    "add = 1",
    "rows[2] = 1",
    "cols[0] = 0",
  ]);
  await press(page, "Next line", 3);
  await expect(page.locator(".narration")).toHaveText(
    "2 + 0 equals n - 1, so this cell is on the anti-diagonal.",
  );
  await expect(badges(page).last()).toHaveText("↙ Anti: 0");
  await type(page, ".");
  await expect(badges(page).last()).toHaveText("↙ Anti: 1");
  await press(page, "Next line", 6);
  await expect(page.locator(".narration")).toHaveText("move(0, 1, 2): O takes row 0, column 1.");
  await press(page, "Previous line");
  await expect(currentLine(page)).toContainText("return 0");
  await expect(marks(page)).toHaveCount(1);
  await type(page, ",");
  await expect(currentLine(page)).toContainText("abs(self.anti_diag)");
  await page.getByRole("slider", { name: "Step of this move" }).fill("1");
  await expect(currentLine(page)).toContainText("add = 1 if");
});

test("a win is withheld until move returns", async ({ page }) => {
  await figure(page, `${GAME} panels="counts code"`);
  await press(page, "Previous line");
  await expect(page.locator(".narration")).toHaveText(
    "The count of row 2 is 3, so all of it is X.",
  );
  await expect(status(page)).not.toContainText("wins");
  await press(page, "Next line");
  await expect(currentLine(page)).toContainText("return player");
  await expect(status(page)).toContainText("wins");
});

test("each language keeps the step, and copies without its tags", async ({ page }) => {
  await figure(page, 'moves="1,1" panels="code"');
  await press(page, "Restart move");
  await press(page, "Next line", 3);
  for (const language of ["Java", "C++", "JavaScript", "Rust", "Python"]) {
    await page.getByRole("combobox", { name: "Language" }).selectOption(language);
    await expect(currentLine(page)).toContainText(/cols\[col.*\] \+= add/);
    expect(await copied(page, "Copy")).toMatch(/^[^@~]*TicTacToe[^@~]*\n$/);
    await page.mouse.move(0, 0);
  }
});

test("on the page, board, badges and current line stay in view together", async ({ page }) => {
  await page.goto(INDEX);
  await expect(button(page, "Next line")).toHaveCount(0);
  for (const view of ["Step through", "Compare"]) {
    await press(page, view);
    for (let step = 0; step < 14; step++) {
      await press(page, "Next line");
      for (const seen of [page.locator(".frame"), badges(page).last(), currentLine(page)]) {
        await expect(seen).toBeInViewport({ ratio: 0.8 });
      }
    }
  }
});

test("any line shows its marks and whether it can be won", async ({ page }) => {
  await figure(page, 'moves="0,0 0,1" panels="counts why"');
  await expect(page.locator(".card")).toContainText("1 X and 1 O make a count of 0. Blocked");
  await page.getByRole("combobox", { name: "Look at" }).selectOption("row 2");
  await expect(page.locator(".card")).toContainText("0 X and 0 O make a count of 0. Empty");
  await badges(page).nth(4).hover();
  await expect(page.locator(".card")).toContainText("only O can win it, with 2 more");
});

test("each strategy is counted, and lights what it reads", async ({ page }) => {
  await figure(page, 'moves="0,0 1,1" panels="code compare" language="java"');
  const [costs, growth] = [page.locator("tbody").first(), page.locator("tbody").last()];
  await expect(costs.locator("td")).toHaveText("24 48 9 8 19 33 4 10 9 4 8 8".split(" "));
  await expect(growth.locator("tr").last()).toHaveText("10020,2005,1521014");
  await page.getByRole("combobox", { name: "Game" }).selectOption("First move");
  await expect(growth.locator("tr").last()).toHaveText("10020,20020234");

  await page.getByRole("radio", { name: "Full scan" }).check();
  await press(page, "Restart move");
  await press(page, "Next line", 4);
  await expect(currentLine(page)).toContainText("totals[self.board[r][c]] += 1");
  await expect(page.locator("[data-reads]")).toHaveCount(3);
  await expect(cell(page, 0, 2)).toHaveAttribute("data-reading");
  await press(page, "Show counters");
  await expect(page.locator("[data-reads]")).toHaveCount(0);
  await expect(currentLine(page)).toContainText("public int move");
});

test("10,000 moves are counted in slices that can be left", async ({ page }) => {
  await page.clock.install();
  await figure(page, `n="100" panels="${ALL_PANELS}" strategy="scan"`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await assign(page, { moves: longGame().join(" ") });
  await expect(status(page)).toContainText("draw");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "First move");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await press(page, "Last move");
  await page.clock.resume();
  await expect(page.locator("td").nth(1)).toHaveText("202,000,000", { timeout: 120_000 });
  await press(page, "Previous line");
  await expect(page.locator("[part~=cell]:not([data-reads])")).toHaveCount(0);
});

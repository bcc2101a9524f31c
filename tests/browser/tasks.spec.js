// The follow-up tasks on Check my code.

import { counters } from "../support.js";
import { editor, list, result, servedSite } from "./check-page.js";
import { expect, expectAccessible, press, property, test } from "./helpers.js";

const JS = counters("javascript");

const site = servedSite();

async function submit(page, code, verdict) {
  if (code) await editor(page).fill(code);
  await press(page, "Check");
  const timeout = 90_000;
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict, {
    timeout,
  });
}

test("a pass leads to the next task, which starts from it", async ({ page }) => {
  const draw = `${JS}
class WithDraw extends TicTacToe {
  taken = 0;
  move(row, col, player) { return super.move(row, col, player) || (++this.taken === this.n ** 2 ? -1 : 0); }
}`;
  const hasty = `${JS}
class Validated extends TicTacToe {
  taken = new Set();
  move(row, col, player) {
    const isOnBoard = row in this.rows && col in this.cols;
    if (this.winner || !isOnBoard || ![1, 2].includes(player) || this.taken.has(row * this.n + col)) {
      this.diag++;
      throw new Error("illegal");
    }
    this.taken.add(row * this.n + col);
    return (this.winner = super.move(row, col, player));
  }
}`;
  await page.goto(`${site.address}check.html#language=javascript`);
  await submit(page, JS, "passed");
  await press(page, "Next task: a draw");
  await expect(editor(page)).toContainText("this.antiDiag += add");
  await submit(page, undefined, "failed");
  await expect(result(page)).toContainText("returned 0, and should return -1");
  await submit(page, draw, "passed");
  await expect(result(page)).toContainText("The class tested is WithDraw");

  await press(page, "Next task: invalid moves");
  await submit(page, hasty, "failed");
  await expect(
    result(page)
      .getByRole("button", { name: /refused/ })
      .first(),
  ).toBeVisible();
  await expect(page.locator("[data-field=diag]")).toBeVisible();
  await expectAccessible(page, "a refused move that changed something");
  await expect(list(page, "Task").locator("option")).toHaveText([
    "The winner ✓",
    "A draw ✓",
    "Invalid moves",
    "Undo",
  ]);
});

test("a failing undo is stepped through, on a board without the undone move @quick", async ({
  page,
}) => {
  await page.goto(`${site.address}learn.html`);
  await page.getByRole("link", { name: "undo", exact: true }).click();
  await expect(list(page, "Task")).toHaveValue("undo");
  await list(page, "Language").selectOption("javascript");
  await submit(page, JS.replace("move(", "undo() {}\n  move("), "failed");
  expect(await property(page, "ply")).toBe(1);
  await press(page, "undo");
  expect(await property(page, "ply")).toBe(0);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-current-line", "10");
});

test("each task keeps its own code", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("tictactoe-viz:check:java", "// released"));
  await page.goto(`${site.address}check.html#task=draw`);
  await list(page, "Language").selectOption("java");
  await editor(page).fill("// draw");
  await list(page, "Task").selectOption("winner");
  await expect(editor(page)).toHaveText("// released");
  await page.goto(`${site.address}check.html#task=draw`);
  await expect(editor(page)).toHaveText("// draw");
});

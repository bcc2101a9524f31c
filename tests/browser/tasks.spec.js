// The follow-up tasks on Check my code.

import { lessonSnippets } from "../../scripts/lesson.mjs";
import { counters } from "../support.js";
import { editor, list, result, servedSite } from "./check-page.js";
import { expect, expectAccessible, press, property, test } from "./helpers.js";

const PYTHON = counters("python");

const site = servedSite();

async function submit(page, code, verdict) {
  if (code) await editor(page).fill(code);
  await press(page, "Check");
  const timeout = 90_000;
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict, {
    timeout,
  });
}

test("a pass leads to the next task, which starts from it, and the lesson's answers pass", async ({
  page,
}) => {
  const [draw, invalid] = lessonSnippets().map(({ code }) => `${PYTHON}\n\n${code}`);
  await page.goto(`${site.address}check.html`);
  await submit(page, PYTHON, "passed");
  await press(page, "Next task: a draw");
  await expect(editor(page)).toContainText("self.anti_diag += add");
  await submit(page, undefined, "failed");
  await expect(result(page)).toContainText("returned 0, and should return -1");
  await submit(page, draw, "passed");
  await expect(result(page)).toContainText("The class tested is WithDraw");

  await press(page, "Next task: invalid moves");
  await submit(page, invalid.replace("raise Val", "self.diag += 1; raise Val"), "failed");
  await expect(
    result(page)
      .getByRole("button", { name: /refused/ })
      .first(),
  ).toBeVisible();
  await expect(page.locator("[data-field=diag]")).toBeVisible();
  await expectAccessible(page, "a refused move that changed something");
  await submit(page, invalid, "passed");
  await expect(list(page, "Task").locator("option")).toHaveText([
    "The winner ✓",
    "A draw ✓",
    "Invalid moves ✓",
    "Undo",
  ]);
});

test("a failing undo is stepped through, on a board without the undone move", async ({ page }) => {
  await page.goto(`${site.address}learn.html`);
  await page.getByRole("link", { name: "undo", exact: true }).click();
  await expect(list(page, "Task")).toHaveValue("undo");
  await list(page, "Language").selectOption("javascript");
  await submit(page, counters("javascript").replace("move(", "undo() {}\n  move("), "failed");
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

// A solution's file as its owner keeps it: its class, its test file, and its place in storage.

import { readFileSync } from "node:fs";
import { counters, inShell, scratch } from "../support.js";
import { editor, list, result, servedSite } from "./check-page.js";
import { expect, press, test } from "./helpers.js";

const JS = counters("javascript");
const SLOW = { timeout: 90_000 };

const site = servedSite();

async function open(page, language, code) {
  await page.goto(`${site.address}check.html`);
  await list(page, "Language").selectOption(language);
  await editor(page).fill(code);
}

async function expectVerdict(page, verdict) {
  await press(page, "Check");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict, SLOW);
}

test("the learner chooses among their classes, and is told which was tested", async ({ page }) => {
  const wrong = JS.replace("TicTacToe", "Draft").replace("n - 1", "n");
  await open(page, "javascript", `${wrong}\n${JS.replace("move(", "make_move(")}`);
  await expectVerdict(page, "passed");
  await expect(result(page)).toContainText("The class tested is TicTacToe, at line 31.");
  await list(page, "Class").selectOption("Draft");
  await expect(result(page)).toContainText("You have changed the code or the class");
  await expectVerdict(page, "failed");

  // JavaScript runs a method that has too few parameters.
  await editor(page).fill("class TicTacToe { constructor(n) {} move() { return 0; } }");
  await expect(list(page, "Class")).toHaveCount(0);
  await expectVerdict(page, "failed");
  await expect(result(page)).toContainText("move(row, col, player)");
  await expect(result(page)).toContainText("returned 0, and should return");
});

test("TypeScript with lodash is checked, stepped at its own lines, and never called O(1)", async ({
  page,
}) => {
  const typed = JS.replace(
    "class TicTacToe {",
    'import _ from "lodash"; export default class Game { rows: number[];',
  )
    .replace("constructor(n)", "constructor(n: number)")
    .replace("const add =", "_.sum(this.rows); const add: number =");
  await open(page, "javascript", typed);
  await expectVerdict(page, "passed");
  await expect(page.locator("[data-growth]")).toHaveAttribute(
    "data-growth",
    /linear|unclear/,
    SLOW,
  );
  await editor(page).fill(typed.replace("return player", "return 0"));
  await expectVerdict(page, "failed");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-current-line", "26");
});

test("a downloaded test file runs by the page's commands, and its report goes stale @quick", async ({
  page,
}) => {
  await open(page, "rust", counters("rust"));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    editor(page).press("Control+Enter"),
  ]);
  await expect(page.getByText("are on your clipboard")).toBeVisible();
  const folder = scratch({ [file.suggestedFilename()]: readFileSync(await file.path()) });
  const commands = await page.locator("[data-command]").allTextContents();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual(
    commands,
  );
  const printed = inShell(folder, commands).stdout;

  const box = page.getByRole("textbox", { name: "Result line" });
  await page.evaluate((text) => navigator.clipboard.writeText(text), printed);
  await editor(page).press("ControlOrMeta+v");
  await expect(editor(page)).not.toContainText("result348");
  await expect(result(page).getByRole("heading").first()).toBeInViewport();
  await expect(page.locator("[data-growth]")).toHaveAttribute("data-growth", "level");
  await expect(list(page, "Task").locator("option").first()).toHaveText("The winner ✓");
  await expect(page.locator("[data-verdict=passed] .notice")).toHaveCount(0);
  await expect(result(page)).toContainText("Passed");

  await editor(page).fill(counters("rust").replace("n - 1", "n"));
  await expect(result(page)).toContainText("You have changed the code");
  await box.fill(`${printed} `);
  await expect(result(page).getByRole("heading").first()).toContainText(
    "not for the code in the editor",
  );
});

test("tabs follow each other's saves", async ({ page, context }) => {
  await open(page, "java", "// old");
  const newer = await context.newPage();
  await open(newer, "java", "// an hour's work");
  await expect(editor(page)).toHaveText("// an hour's work");
  await editor(page).press("End");
  await editor(page).pressSequentially("!");
  await expect(editor(newer)).toHaveText("// an hour's work!");
});

test("Java that is pasted under JavaScript is moved, and both texts are kept", async ({ page }) => {
  await open(page, "javascript", JS);
  await editor(page).fill(counters("java"));
  await expectVerdict(page, "error");
  await press(page, "Switch to Java");
  await expect(list(page, "Language")).toHaveValue("java");
  await expect(editor(page)).toContainText("public int move");
  await list(page, "Language").selectOption("javascript");
  await expect(editor(page)).toContainText("this.rows[row] += add");
});

test("the editor stays in sight on a phone when the language changes", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.address}check.html`);
  await page.locator("#editor").scrollIntoViewIfNeeded();
  for (const language of ["cpp", "javascript"]) {
    await list(page, "Language").selectOption(language);
    await expect(list(page, "Language")).toBeInViewport();
    await expect(editor(page)).toBeInViewport();
  }
});

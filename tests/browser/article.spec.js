// An author's article: the light script, their own listing, and the exercise in a frame.

import { serve } from "../../scripts/serve.mjs";
import { codeBlocks, counters, ROOT } from "../support.js";
import {
  cell,
  copied,
  currentLine,
  error,
  expect,
  press,
  property,
  sentence,
  status,
  test,
} from "./helpers.js";

const [LIGHT, FULL] = ["tictactoe-viz.light.js", "tictactoe-viz.js"];

const FIT = codeBlocks("docs/hosts.md").find(({ file }) => file === "fit-frames.js").code;

let site;
test.beforeAll(async () => {
  site = await serve(`${ROOT}dist`);
});
test.afterAll(() => site.close());

async function article(page, scripts, body) {
  const head = scripts.map((name) => `<script src="${name}" defer></script>`).join("");
  await page.route("**/article", (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      body: `<!doctype html>${head}${body}`,
    }),
  );
  await page.goto(`${site.address}article`);
}

test("the light script shows our notation exactly as the full one does @quick", async ({
  page,
}) => {
  const tags = [
    'moves="0,0\n  1,1 0,1,2" panels="sums code"',
    'moves="0,0 1,1 0,0"',
    'moves="0,0 4,4"',
    'board="XO./.X./..O" panels="why"',
    'board="XXX/OOO/..."',
  ].map((attributes) => `<tic-tac-toe ${attributes}></tic-tac-toe>`);
  const shown = [];
  for (const script of [LIGHT, FULL]) {
    await article(page, [script], tags.join(""));
    const figures = page.locator("tic-tac-toe");
    shown.push(
      await figures.evaluateAll((all) => all.map((each) => [each.toSVG(), each.problems])),
    );
  }
  expect(shown[0]).toEqual(shown[1]);
});

const NEEDS_FULL = '<tic-tac-toe n="2" moves="(0, 0) (0, 1)" panels="input"></tic-tac-toe>';

test("asked for more, the light script names the full one", async ({ page }) => {
  await article(page, [LIGHT], NEEDS_FULL);
  const problems = await property(page, "problems");
  expect(problems).toEqual([expect.stringContaining(FULL), expect.stringContaining(FULL)]);
});

for (const scripts of [
  [LIGHT, FULL],
  [FULL, LIGHT],
])
  test(`every figure works after ${scripts.join(" and then ")}`, async ({ page }) => {
    await article(page, scripts, NEEDS_FULL);
    await cell(page, 1, 1).click();
    await expect(status(page)).toContainText("(X) wins");
    await expect(error(page)).toHaveCount(0);
    await page.getByRole("textbox").fill("n = 4\n(0, 0) (3, 3)");
    await press(page, "Read it");
    await expect.poll(() => property(page, "moves")).toBe("0,0 3,3");
  });

test("the author's listing is stepped as text, with values, and without its tags @quick", async ({
  page,
}) => {
  const listing =
    "\n  func Move() { // @call\n  \trows[r] += d // &lt;b>sum @add:row\n  \treturn 0 /* @no-win */";
  await article(
    page,
    [LIGHT],
    `<tic-tac-toe moves="0,1" step="0" panels="code"><pre data-listing>${listing}</pre></tic-tac-toe>`,
  );
  await press(page, "Next line");
  await expect(currentLine(page)).toHaveText("rows[r] += d // <b>sum");
  await expect(currentLine(page)).toHaveAttribute("data-value", "0 → 1");
  await press(page, "Next line");
  await expect(currentLine(page)).toHaveText("return 0");
  await expect(page.getByRole("combobox")).toHaveCount(0);

  await page.locator("[data-listing]").evaluate((pre) => pre.append("\n  } // @wins"));
  await expect(error(page)).toContainText("Cannot use @wins.");
});

test("a listing is read from a host's code block, and each sum has its own name", async ({
  page,
}) => {
  const lines = ["move() // @call", "", "  down[c] += d // @add:col"];
  for (const block of [
    `<b>Title</b><pre>1\n2\n3</pre><pre><button>Copy</button><code>${lines.join("<br>")}</code></pre>`,
    `<pre>${lines.map((line) => `<div><span class="linenos">1</span>${line}</div>`).join("")}</pre>`,
    `<pre>${lines.map((line) => `<div>${line}<br></div>`).join("")}</pre>`,
    lines.join("<br>\n"),
  ]) {
    const tag = `<tic-tac-toe panels="sums code"><div data-listing>${block}</div></tic-tac-toe>`;
    await article(page, [LIGHT], tag);
    await expect(page.locator("[part~=code] div")).toHaveText(["move()", "", "down[c] += d"]);
    await expect(page.locator(".names > *")).toHaveText(["", "down", ""]);
  }
});

test("a figure takes the focus as soon as it is added", async ({ page }) => {
  await article(page, [LIGHT], "<p>Text</p>");
  const hasFocus = await page.evaluate(() => {
    const added = document.body.appendChild(document.createElement("tic-tac-toe"));
    added.focus();
    return document.activeElement === added;
  });
  expect(hasFocus).toBe(true);
});

test("split and a wrong return reach the badges and the picture", async ({ page }) => {
  await article(
    page,
    [LIGHT],
    '<tic-tac-toe bare split mistake="no-abs" n="2" moves="0,1,2 1,0 1,1"></tic-tac-toe>',
  );
  await expect(page.locator("[part~=badge]").nth(1)).toHaveText("R1: 1:1");
  await expect(page.locator(".return-sign")).toHaveText("(1, 1) → 2 0");
  const picture = await page.locator("tic-tac-toe").evaluate((figure) => figure.toSVG());
  expect(picture).toContain("✗ 0");
  expect(picture).toContain("row 1: one X and one O");
});

test("a frame's link may name a language", async ({ page }) => {
  await page.goto(`${site.address}embed.html#moves=0,0&lang=zh-cmn-Hans&v=1`);
  await expect(sentence(page)).toContainText("落在");
  await expect(page.locator("#link-notice")).toBeEmpty();
});

for (const width of [700, 340])
  test(`a ${width} px exercise has Check in sight, and posts each verdict and its height @quick`, async ({
    page,
  }) => {
    await article(
      page,
      [],
      `<iframe src="exercise.html#language=javascript" width="${width}" height="700"></iframe>
      <p style="height: 200vh"></p>
      <script>heard = []; onmessage = ({ data }) => data.verdict && heard.push(data); ${FIT}</script>`,
    );
    const frame = page.frameLocator("iframe");
    await expect(frame.getByRole("button", { name: "Check", exact: true })).toBeInViewport({
      ratio: 1,
    });
    const verdicts = { error: "class {", passed: counters("javascript") };
    for (const [verdict, code] of Object.entries(verdicts)) {
      await frame.getByRole("textbox", { name: "Your solution" }).fill(code);
      await press(frame, "Check");
      await expect(frame.locator(`[data-verdict=${verdict}]`)).toBeVisible({ timeout: 60_000 });
    }
    const checked = { type: "tictactoe-viz:checked", task: "winner", language: "javascript" };
    await expect
      .poll(() => page.evaluate(() => heard))
      .toEqual(Object.keys(verdicts).map((verdict) => ({ ...checked, verdict })));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(frame.locator("[data-growth]")).toBeVisible();
    const spare = () => frame.locator("html").evaluate((root) => innerHeight - root.offsetHeight);
    await expect.poll(async () => Math.abs(await spare())).toBeLessThanOrEqual(1);
  });

test("an unknown task or language in the exercise's address is named", async ({ page }) => {
  await page.goto(`${site.address}exercise.html#task=redo&language=c++&lang=java`);
  await expect(page.locator("#address-notice")).toHaveText(
    /“redo”.*winner, draw, invalid and undo.*“c\+\+”.*cpp.*“lang”.*task and language/,
  );
  await page.goto(`${site.address}exercise.html#task=Undo`);
  await expect(page.locator("#address-notice")).toBeEmpty();
});

test("embed code keeps the figure's room in a narrow column and in a wide one", async ({
  page,
}) => {
  await page.goto(`${site.address}#moves=0,0+1,1&v=1`);
  const tag = (await copied(page, "Copy embed code")).replace(/<script.*/, "");
  const columns = [320, 560, 720].map((width) => `<div style="width: ${width}px">${tag}</div>`);
  await article(page, [], columns.join(""));
  const heights = () =>
    page.locator("body > div").evaluateAll((all) => all.map((each) => each.offsetHeight));
  const before = await heights();
  await page.addScriptTag({ url: LIGHT });
  for (const [at, height] of (await heights()).entries())
    expect(Math.abs(height - before[at])).toBeLessThan(height / 10);
});

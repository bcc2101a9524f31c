// What an author with no Rust needs: the files from a served site, and their own language.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.mjs";
import { ROOT, scratch } from "../support.js";
import {
  ALL_PANELS,
  assign,
  built,
  button,
  cell,
  copied,
  expect,
  expectAccessible,
  figure,
  openArticle,
  paste,
  press,
  property,
  sentence,
  status,
  sum,
  test,
  testAccessibility,
} from "./helpers.js";

const CHINESE = { path: `${ROOT}dist/translations/zh-CN.js` };

let site;
test.beforeAll(async () => {
  site = await serve(`${ROOT}dist`);
});
test.afterAll(() => site.close());

/** The English words in a figure's text and labels, apart from those of code. */
const englishIn = (page) =>
  page.locator(".app").evaluate((app) => {
    const copy = app.cloneNode(true);
    for (const code of copy.querySelectorAll("pre, code, [part=language]")) code.remove();
    const labels = [...copy.querySelectorAll("*")].flatMap((node) =>
      ["aria-label", "aria-valuetext", "title"].map((name) => node.getAttribute(name) ?? ""),
    );
    const words = [copy.textContent, ...labels].join(" ").match(/[a-z]{3,}/gi) ?? [];
    return words.filter((word) => !["move", "add", "row", "col"].includes(word));
  });

test("a translation covers all that a figure says, to screen readers too @quick", async ({
  page,
}) => {
  await figure(page, `lang="zh" moves="0,0 1,1" panels="${ALL_PANELS}" mistake="no-abs"`);
  expect(await englishIn(page)).toContain("Game");
  await page.addScriptTag(CHINESE);
  for (const act of [
    () => expect(button(page, "新游戏")).toBeVisible(),
    () => cell(page, 0, 0).click(),
    () => press(page, "上一行"),
    () => paste(page, "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,0]"),
    () => paste(page, "OOO/X../XXX"),
    () => assign(page, { n: 30, panels: "predict", split: true }),
  ]) {
    await act();
    expect(await englishIn(page)).toEqual([]);
  }
});

test("each figure follows its nearest lang, whenever that or the translation arrives @firefox", async ({
  page,
}) => {
  await openArticle(
    page,
    '<div id="part" lang="de"><tic-tac-toe></tic-tac-toe></div><tic-tac-toe></tic-tac-toe>',
  );
  await page.evaluate(() =>
    customElements.get("tic-tac-toe").registerTranslation("de", {
      controls: { newGame: "Neues Spiel" },
      board: { name: () => "<Brett> & Co" },
    }),
  );
  const newGame = page.locator(".new-game");
  await expect(newGame).toHaveText(["Neues Spiel", "New Game"]);
  await expect(status(page).first()).toContainText("Player 1");
  const svg = await page
    .locator("tic-tac-toe")
    .first()
    .evaluate((element) => element.toSVG());
  expect(svg).toContain("&lt;Brett> &amp; Co");
  await page.evaluate(() => {
    document.querySelector("#part").lang = "en";
    document.documentElement.lang = "de-AT";
  });
  await expect(newGame).toHaveText(["New Game", "Neues Spiel"]);
});

test("split shows each player's count, in a figure, its picture and its link", async ({ page }) => {
  await page.goto(`${site.address}#moves=0,0+0,1+0,2&split=&v=1`);
  await expect(sum(page, "R0")).toHaveText("2:1");
  await expect(sum(page, "R0")).toHaveAccessibleName("row 0: 2 X's and one O");
  await expect(sentence(page)).toContainText("adds 1 to X's count in row 0");
  expect(await page.locator("tic-tac-toe").evaluate((node) => node.toSVG())).toMatch(
    />2<.*?:.*?>1</,
  );
  expect(await copied(page, "Copy link")).toContain("&split=&v=1");
  await assign(page, { split: false });
  await expect(sum(page, "R0")).toHaveText("+1");
});

test("the host hears each prediction, with the round so far", async ({ page }) => {
  await figure(page, 'moves="0,1 1,0" panels="predict"');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("answer", ({ detail }) => heard.push(detail));
  });
  for (const line of ["R0", "C1"]) await sum(page, line).click();
  for (const name of ["It returns 0", "Next", "It returns 2"]) await press(page, name);
  expect(await page.evaluate(() => heard)).toEqual([
    { isRight: true, right: 1, asked: 1 },
    { isRight: false, right: 1, asked: 2 },
  ]);
});

test("a served site hands out the script, and embed code with its full address", async ({
  page,
}) => {
  await page.goto(`${site.address}#n=4&moves=0,0+1,1&v=1`);
  const code = await copied(page, "Copy embed code");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the script").click(),
  ]);
  expect(readFileSync(await download.path())).toEqual(
    readFileSync(`${ROOT}dist/tictactoe-viz.light.js`),
  );
  await page.goto(pathToFileURL(`${scratch({ "post.html": code })}/post.html`).href);
  await cell(page, 3, 3).waitFor();
  expect(code).toContain(`src="${site.address}tictactoe-viz.light.js"`);
  expect(code).not.toContain("ply=");
  expect([await property(page, "n"), await property(page, "moves")]).toEqual([4, "0,0 1,1"]);
});

test("the iframe code is as tall as its figure, in each kind of view", async ({ page }) => {
  for (const panels of ["controls+counts+sums", "sums", "controls+sums+timeline+code", "predict"]) {
    await page.goto(`${site.address}#moves=0,0+1,1&panels=${panels}&v=1`);
    const code = await copied(page, "Copy iframe code");
    await page.goto(`${site.address}counters.py.txt`);
    await page.setContent(code);
    const frame = page.frameLocator("iframe");
    await cell(frame, 0, 0).waitFor();
    const spare = await frame.locator("main").evaluate((main) => innerHeight - main.offsetHeight);
    expect(spare, panels).toBeGreaterThanOrEqual(0);
    expect(spare, panels).toBeLessThanOrEqual(30);
  }
});

testAccessibility("the guide for authors", async (page) => {
  await page.goto(built("learn.html"));
  await page.getByRole("link", { name: "guide for authors" }).click();
  await expect(page.locator(".example > pre")).toHaveCount(8);
  await expect(page.locator("tic-tac-toe").last()).toContainText("返回");
  const problems = await page
    .locator("tic-tac-toe")
    .evaluateAll((all) => all.flatMap((each) => each.problems));
  expect(problems).toEqual([]);
  await expectAccessible(page, "the guide");
});

// Uses each file of `npm run release` as an author would, with nothing else from the checkout.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { serve } from "../../scripts/serve.mjs";
import { expect, play, press, status, test } from "../browser/helpers.js";
import { counters, exec, outside, ROOT, scratch } from "../support.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const SCRIPTS = ["tictactoe-viz.js", "tictactoe-viz.light.js"];
const TARBALL = `tictactoe-viz-${version}.tgz`;
const SITE = `tictactoe-viz-site-${version}.zip`;
const NOTICES = "THIRD-PARTY.txt";

const released = (name = "") => join(ROOT, "release", name);

async function expectToWin(page) {
  await play(page, "0,0 1,0 0,1 1,1 0,2");
  await expect(status(page)).toContainText("(X) wins");
}

test.beforeAll(() => exec(ROOT, ["npm", "run", "release", "--", "--no-build"]));

test("a release is four files and their licences @release", () => {
  expect(readdirSync(released()).sort()).toEqual([...SCRIPTS, TARBALL, SITE, NOTICES].sort());
});

for (const script of SCRIPTS)
  test(`${script} plays beside one page @release`, async ({ page }) => {
    const folder = scratch({
      [script]: readFileSync(released(script)),
      "index.html": `<script src="${script}" defer></script><tic-tac-toe></tic-tac-toe>`,
    });
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await expectToWin(page);
  });

test("the tarball installs with its licences and manifest, and plays @release", () => {
  const project = outside({
    "package.json": '{ "private": true, "type": "module" }',
    "play.js": 'import { Game } from "tictactoe-viz"; console.log(new Game(1).make_move(0, 0));',
  });
  exec(project, ["npm", "install", released(TARBALL)]);
  expect(exec(project, ["node", "play.js"])).toContain("1");

  const installed = join(project, "node_modules/tictactoe-viz");
  const { customElements } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const file of [customElements, `dist/${NOTICES}`])
    expect(existsSync(join(installed, file)), file).toBe(true);
});

test("the site's zip plays and runs Python under a sub-path @release", async ({ page }) => {
  const files = Object.entries(unzipSync(readFileSync(released(SITE))));
  const paths = files.map(([path]) => path);
  expect(paths).toContain(NOTICES);
  expect(paths.filter((path) => /^(lib|types)\//.test(path))).toEqual([]);

  const root = scratch(Object.fromEntries(files.map(([path, bytes]) => [`site/${path}`, bytes])));
  const { address, close } = await serve(root);
  const missing = [];
  page.on("response", (response) => response.status() === 404 && missing.push(response.url()));

  await page.goto(`${address}site/`);
  await expectToWin(page);

  await page.goto(`${address}site/learn.html`);
  await expect(page.locator("[part~=cell]").first()).toBeVisible();

  await page.goto(`${address}site/check.html`);
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Python" });
  await page.getByRole("textbox", { name: "Your solution" }).fill(counters("python"));
  await press(page, "Check");
  await expect(page.locator("[data-verdict=passed]")).toBeVisible({ timeout: 90_000 });

  expect(missing).toEqual([]);
  close();
});

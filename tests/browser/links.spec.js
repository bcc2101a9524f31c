import { readFileSync } from "node:fs";
import { layoutShift } from "../../benches/measure.mjs";
import { serve } from "../../scripts/serve.mjs";
import { codeBlocks, longGame, ROOT } from "../support.js";
import {
  assign,
  badges,
  cell,
  copied,
  expect,
  INDEX,
  openArticle,
  paste,
  play,
  press,
  property,
  status,
  test,
} from "./helpers.js";

// People have stored links like these. Add to the list, and never change what is in it.
const STORED = {
  "#n=4&panels=controls+counts&strategy=counters&language=python&v=1": { n: 4, moves: "", ply: 0 },
  "#n=3&moves=1,1,2+0,0+2,2,1&ply=2&panels=controls+counts+timeline+code+compare&strategy=line-list&language=rust&v=1":
    {
      n: 3,
      moves: "1,1,2 0,0 2,2,1",
      ply: 2,
      panels: "controls counts timeline code compare",
      strategy: "line-list",
      language: "rust",
    },
  "#n=3&board=XO./.X./...&ply=1&panels=counts&strategy=scan&language=cpp&theme=dark&readonly=&v=1":
    { board: "XO./.X./...", ply: 1, theme: "dark", readonly: true },
  "#n=20&moves=10,10&ply=1&panels=controls+counts&strategy=counters&language=python&v=1": {
    n: 20,
    moves: "10,10",
  },
  "#n=3&board=OOO/.../XXX&ply=6&panels=controls+counts&strategy=counters&language=java&v=1": {
    board: "OOO/.../XXX",
  },
};
const notice = (page) => page.locator("#link-notice");

for (const [link, state] of Object.entries(STORED)) {
  test(`a stored link opens whole: ${link.slice(0, 30)} @quick`, async ({ page }) => {
    await page.goto(INDEX + link);
    for (const [name, value] of Object.entries(state))
      expect(await property(page, name)).toBe(value);
    await expect(notice(page)).toBeEmpty();
    expect(await copied(page, "Copy link")).toBe(INDEX + link);
  });
}

test("the URL is written once, after a pause", async ({ page }) => {
  await page.clock.install();
  await page.goto(INDEX);
  await page.clock.pauseAt(Date.now() + 60_000);
  const entries = await page.evaluate(() => history.length);
  await play(page, "0,0 1,1 2,2");
  expect(page.url()).toBe(INDEX);
  await page.clock.runFor(500);
  await expect(page).toHaveURL(/moves=0,0\+1,1\+2,2&ply=3/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a reload or Back loses nothing, even before the URL is written @quick", async ({ page }) => {
  const { address, close } = await serve(ROOT);
  await page.goto(`${address}dist/`);
  await press(page, "Paste a test");
  await page.getByRole("textbox").fill("half typed");
  await play(page, "0,0");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("half typed");
  await play(page, "1,1");
  await page.goto(`${address}dist/learn.html`);
  await page.goBack();
  await expect(page.locator("[part~=cell]:not(:empty)")).toHaveText(["X", "O"]);

  await page.evaluate(() => location.assign("#n=5&v=1"));
  await expect(badges(page)).toHaveCount(12);
  await page.goBack();
  await expect(cell(page, 1, 1)).toHaveText("O");
  close();
});

test("a reload or Back keeps a test's diagnosis, and the game behind a board", async ({ page }) => {
  const { address, close } = await serve(ROOT);
  await page.goto(`${address}dist/`);
  await press(page, "Paste a test");
  await paste(page, "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,0]");
  await page.reload();
  await expect(page.getByText("first goes wrong at move 3")).toBeVisible();

  await paste(page, "OOO/.../XXX");
  await expect(page).toHaveURL(/board=OOO/);
  await page.evaluate(() => location.assign("#n=5&v=1"));
  await expect(badges(page)).toHaveCount(12);
  await page.goBack();
  await press(page, "Back to the game");
  expect([await property(page, "n"), await property(page, "moves")]).toEqual([2, "0,1,2 1,0 1,1"]);
  close();
});

test("a reload on a slow server, or Back and Forward at once, loses no move @firefox", async ({
  page,
}) => {
  const { address, close } = await serve(ROOT);
  await page.goto(`${address}dist/`);
  await page.route("**/dist/", (route) => setTimeout(() => route.continue(), 700));
  await play(page, "0,0 0,1 0,2");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
  expect(await property(page, "moves")).toBe("0,0 0,1 0,2");

  await page.evaluate(() => location.assign("#n=5&v=1"));
  await play(page, "4,4");
  await page.evaluate(() => {
    addEventListener("popstate", () => history.forward(), { once: true });
    history.back();
  });
  await expect(page).toHaveURL(/n=5&moves=4,4&/);
  expect(await property(page, "moves")).toBe("4,4");
  close();
});

test("after a reload, a refused text has its refusal and no other text's verdict", async ({
  page,
}) => {
  await page.goto(`${INDEX}#panels=input&v=1`);
  await paste(page, "XO./.X./..O");
  await expect(page.getByText("A legal board")).toBeVisible();
  await page.getByRole("textbox").fill("hello");
  await expect(page.getByText("A legal board")).toHaveCount(0);
  await press(page, "Read it");
  await page.reload();
  await expect(page.getByText("No game was found")).toBeVisible();
  await expect(page.getByText("A legal board")).toHaveCount(0);
});

test("Board says that a game is rewound, and leads on to its end", async ({ page }) => {
  await page.goto(`${INDEX}#moves=0,0+1,1+2,2+0,1&ply=1&v=1`);
  await press(page, "Next move");
  await expect(page.getByText("Move 2 of 4")).toBeVisible();
  await press(page, "Last move");
  expect(await property(page, "ply")).toBe(4);
  await expect(page.getByText("of 4")).toHaveCount(0);
});

test("a closed menu is out of the layout, where it would slow a long selection", async ({
  page,
}) => {
  await page.goto(`${INDEX}#panels=input+timeline&v=1`);
  const displays = await page
    .locator("details")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each, "::details-content").display));
  expect(displays).toEqual(["none", "none"]);
});

test("a link that is cut anywhere in its moves shows only whole moves", async ({ page }) => {
  const moves = ["0,0", "3,15", "12,1,2", "7,7"];
  const written = moves.join("+");
  await page.goto(INDEX);
  const shown = [];
  for (let length = 1; length <= written.length; length++) {
    const fragment = `#n=20&moves=${written.slice(0, length)}`;
    await page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done());
          location.assign(hash);
        }),
      fragment,
    );
    expect(await property(page, "problems"), fragment).toEqual([]);
    shown.push(await property(page, "moves"));
  }
  expect([...new Set(shown)]).toEqual(["", "0,0", "0,0 3,15", "0,0 3,15 12,1,2", moves.join(" ")]);
});

test("the embed code keeps the theme and readonly", async ({ page }) => {
  await page.goto(`${INDEX}#theme=dark&readonly=&v=1`);
  expect(await copied(page, "Copy embed code")).toContain(' theme="dark" readonly="">');
});

test("a 10,000-move game survives its link", async ({ page }) => {
  await page.goto(INDEX);
  await assign(page, { n: 100, moves: longGame().join(" ") });
  const link = await copied(page, "Copy link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(status(page)).toContainText("draw");
});

for (const link of [
  "#n=3&moves=0,0+1,1",
  "#%E0%A4%A",
  "#n=3&moves=0,0+1&v=1",
  "#n=900&v=1",
  "#moves=0,0&ply=7&v=1",
  "#n=3&v=2",
  "#moves=<b>&onclick=x&v=1",
]) {
  test(`a damaged link gets a message and a working page: ${link}`, async ({ page }) => {
    await page.goto(INDEX + link);
    await expect(notice(page)).toContainText("This link is damaged");
    await play(page, "2,1");
    await expect(cell(page, 2, 1)).not.toBeEmpty();
    await expect(notice(page)).toBeEmpty();
  });
}

test("the embed code gives back the position and panels on screen @quick", async ({ page }) => {
  await page.goto(INDEX);
  await play(page, "0,0 1,1");
  await press(page, "Step through");
  await press(page, "Previous move");
  await openArticle(page, await copied(page, "Copy embed code"));
  for (const [name, value] of Object.entries({
    moves: "0,0 1,1",
    ply: 1,
    panels: "controls sums timeline code",
  })) {
    expect(await property(page, name)).toBe(value);
  }
  expect(await property(page, "textContent")).toBe(
    "Board, 3 by 3. Player 2 (O) turn. Rows from the top: X.. / ... / ... (a dot is empty). An X adds +1 and an O adds -1. Row sums: 1, 0, 0. Column sums: 1, 0, 0. Main diagonal: 1. Anti-diagonal: 0.",
  );
});

test("Save image downloads the picture on show", async ({ page }) => {
  await page.goto(INDEX);
  await play(page, "0,0 1,1");
  await page.getByText("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save image")]);
  const svg = await page.locator("tic-tac-toe").evaluate((element) => element.toSVG());
  expect(readFileSync(await download.path(), "utf8")).toBe(svg);
});

test("a link keeps bare and predict", async ({ page }) => {
  await page.goto(`${INDEX}#moves=0,0+1,1&ply=1&panels=predict&bare=&v=1`);
  await expect(notice(page)).toBeEmpty();
  expect(await copied(page, "Copy link")).toMatch(/ply=1&panels=predict&.*&bare=&v=1$/);
});

test("the manual's iframe shows the element alone", async ({ page }) => {
  const { code } = codeBlocks("docs/embedding.md").find((block) =>
    block.code.includes("embed.html"),
  );
  const { address, close } = await serve(ROOT);
  await page.goto(`${address}dist/counters.py.txt`);
  await page.setContent(code);
  const frame = page.frameLocator("iframe");
  await play(frame, "0,1");
  await expect(frame.locator("[part~=cell]:not(:empty)")).toHaveCount(3);
  await expect(frame.locator("h1")).toHaveCount(0);
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  close();
});

test("a damaged visit counts as none, and the link is read", async ({ page }) => {
  await page.goto(`${INDEX}#moves=0,0&v=1`);
  for (const damaged of [
    "{",
    "{}",
    '{"fragment":7}',
    '{"fragment":"#moves=0,0&v=1","state":"{"}',
  ]) {
    await page.evaluate(
      (text) => sessionStorage.setItem(`tictactoe-viz:visit:${history.state.id}`, text),
      damaged,
    );
    await page.reload();
    expect(await property(page, "moves"), damaged).toBe("0,0");
  }
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
])
  test(`a link to a view does not move the page at ${viewport.width} px`, async ({ page }) => {
    const { address, close } = await serve(`${ROOT}dist`);
    await page.setViewportSize(viewport);
    const link = `${address}#moves=0,0&panels=controls+sums+timeline+code&v=1`;
    expect(await layoutShift(page, link)).toBeLessThan(0.02);
    close();
  });

// The board, its sums and the words about them, in sight together in any view and any host.

import {
  ALL_PANELS,
  assign,
  button,
  cell,
  chooseSize,
  copied,
  currentLine,
  expect,
  figure,
  INDEX,
  openArticle,
  openView,
  paste,
  play,
  press,
  property,
  sentence,
  sum,
  test,
  type,
} from "./helpers.js";

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const expectInSight = async (...locators) => {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.9 });
};
const SCREENS = [
  [390, 720],
  [1024, 768],
  [1280, 720],
];

test("each sum stands at the end of its line @firefox", async ({ page }) => {
  await figure(page, 'moves="0,0 0,2 2,2 1,1 2,0" panels="sums"');
  const sums = {
    R0: "0",
    R1: "-1",
    R2: "+2",
    C0: "+2",
    C1: "-1",
    C2: "0",
    diag: "+1",
    antiDiag: "-1",
  };
  for (const [line, count] of Object.entries(sums)) await expect(sum(page, line)).toHaveText(count);
  for (const index of [0, 1, 2]) {
    const { x, y } = await middle(cell(page, index, index));
    expect((await middle(sum(page, `R${index}`))).y).toBeCloseTo(y, -0.5);
    expect((await middle(sum(page, `C${index}`))).x).toBeCloseTo(x, -0.5);
  }
  await expect(sum(page, "R2")).toHaveAccessibleName("row 2: +2");
});

test("a move's worth travels to each of its sums, unless motion is reduced", async ({ page }) => {
  await figure(page, 'panels="sums"');
  await play(page, "0,0");
  await expect(page.locator(".traveller:visible")).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await play(page, "1,1");
  await page.locator(".traveller").evaluateAll((nodes) => {
    for (const animation of nodes.map((node) =>
      node.animate({ translate: "var(--way)" }, { fill: "forwards" }),
    ))
      animation.finish();
  });
  for (const [index, line] of ["R1", "C1", "diag", "antiDiag"].entries()) {
    const [end, target] = [
      await middle(page.locator(".traveller").nth(index)),
      await middle(sum(page, line)),
    ];
    expect(Math.hypot(end.x - target.x, end.y - target.y)).toBeLessThan(12);
  }
});

for (const [width, height] of SCREENS) {
  test(`every view makes its point on one screen of ${width}×${height} @firefox`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [view, subject, main] of [
      ["Board", ".frame", "New Game"],
      ["Step through", "[part~=code]", "Next line"],
      ["Why it works", ".equation", "Next move"],
      ["Compare", ".chart", "Next move"],
      ["Paste a test", "textarea", "Read it"],
      ["Mistakes", ".pair", "Play it"],
    ]) {
      await page.goto("about:blank");
      await page.goto(INDEX);
      await openView(page, view);
      await expectInSight(
        page.locator(".frame"),
        sentence(page),
        page.locator(`tic-tac-toe ${subject}`),
        button(page, main),
      );
      expect((await property(page, "ply")) > 0, view).toBe(
        !["Board", "Paste a test"].includes(view),
      );
    }
  });

  test(`no button moves while stepping at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(INDEX);
    await openView(page, "Step through");
    const before = await button(page, "Next line").boundingBox();
    for (let step = 0; step < 32; step++) {
      await type(page, "PageDown");
      await expect(currentLine(page)).toBeInViewport({ ratio: 0.5 });
      expect(
        await sentence(page).evaluate((node) => node.scrollHeight - node.clientHeight),
      ).toBeLessThan(3);
    }
    await expect(currentLine(page)).toContainText("return player");
    await press(page, "New Game");
    expect(await button(page, "Next line").boundingBox()).toEqual(before);
  });
}

test("12×12 is whole on a laptop, and a larger board says that it scrolls and follows the line", async ({
  page,
}) => {
  await page.goto(INDEX);
  await chooseSize(page, 12);
  await press(page, "Why it works");
  await expectInSight(cell(page, 0, 0), cell(page, 11, 11), sum(page, "C11"));
  await expect(page.locator(".extent")).toBeEmpty();

  await chooseSize(page, 100);
  await expect(page.locator(".extent")).toContainText("Scroll");
  await page.getByRole("combobox", { name: "Look at" }).selectOption("column 60");
  await expectInSight(cell(page, 0, 60), sum(page, "C60"));
  await expect(cell(page, 0, 60)).toHaveAttribute("aria-colindex", "61");
  expect(await page.locator("[part~=cell]").count()).toBeLessThan(500);
});

test("a scrolled board plays the cell under its labels @firefox", async ({ page }) => {
  await figure(page, 'n="60" panels="sums"');
  await page.locator(".frame").evaluate((frame) => frame.scrollTo(1e5, 1e5));
  const { x } = await middle(page.locator(".ruler.top").getByText("57"));
  const { y } = await middle(page.locator(".ruler.left").getByText("55"));
  await page.mouse.click(x, y);
  expect(await property(page, "moves")).toBe("55,57");
});

test("a click pins a line, and pointing does not @quick", async ({ page }) => {
  await figure(page, 'moves="0,0 0,1" panels="sums why"');
  await expect(sentence(page)).toContainText("Row 0 has one X and one O, so its sum is 0. Blocked");
  await sum(page, "antiDiag").click();
  await sum(page, "C1").hover();
  await expect(sentence(page)).toContainText(
    "The anti-diagonal has no X and no O, so its sum is 0. Empty",
  );
  const notes = () =>
    page
      .locator("[part~=cell]")
      .evaluateAll((cells) => cells.map(({ dataset }) => dataset.note).join());
  expect(await notes()).toBe("0,1,2,1,2,3,2,3,4");
  await assign(page, { line: "diag" });
  expect(await notes()).toBe("0,-1,-2,1,0,-1,2,1,0");
  await expect(sentence(page)).toContainText("only X can fill it, with 2 more");

  await assign(page, { moves: "0,0 1,0 0,1 1,1 0,2", line: "R1" });
  await expect(sentence(page)).toContainText("Play is over");
  await assign(page, { n: 30, moves: "0,29 0,20", line: "R0" });
  await expect(page.locator(".equation")).toHaveText("O-1X+1and 28 empty cells= 0");
  await assign(page, { line: "R20" });
  await expect(page.locator(".equation")).toHaveText("30 empty cells= 0");
});

test("Compare explains a lost race, shows the reads, and keeps its strategy to itself @quick", async ({
  page,
}) => {
  await page.goto(INDEX);
  await play(page, "0,1");
  await press(page, "Compare");
  await expect(sentence(page)).toContainText("“Through the move” stops sooner here");
  await expect(page.locator("tbody td:nth-child(2)")).toHaveText([
    "O(n²)",
    "O(n²)",
    "O(n)",
    "O(1)",
  ]);
  await page.getByRole("radio", { name: "Full scan" }).check();
  await expect(cell(page, 1, 1)).toHaveAttribute("data-note", "4×");
  await press(page, "Load near misses");
  expect(await property(page, "moves")).toMatch(/^1,0 \d,\d 0,1 \d,\d 1,1$/);
  await press(page, "Step through");
  expect(await property(page, "strategy")).toBe("counters");
});

test("a mistake stops where it parts from the right solution, and its wrong return is struck out @quick", async ({
  page,
}) => {
  await figure(
    page,
    'mistake="else-if" moves="0,2 0,1 2,0 2,1 1,1" panels="sums timeline mistakes"',
  );
  await expect(sum(page, "antiDiag")).toHaveText("+3 +2");
  await expect(page.locator("[part~=sum] s")).toHaveCount(1);
  await expect(sentence(page).locator("s")).toHaveText("0");

  const openers = await page.locator(".opener").all();
  for (const [index, length] of [5, 3, 3, 2, 9, 5].entries()) {
    await openers[index].click();
    await expect(page.locator(".wrong")).toHaveCount(1);
    await expect(page.locator("s").first()).toBeVisible();
    await type(page, "j");
    await expect(page.locator("s")).toHaveCount(0);
    await type(page, "e");
    await expect(sentence(page).locator("s")).toHaveCount(1);
    expect(await property(page, "ply")).toBe(length);
  }
  await openers[2].click();
  await expect(sentence(page)).toContainText("returns 0 where the answer is 2");
  await expect(page.locator(".wrong")).toContainText("cols[col] == n");
  await expect(sum(page, "C0")).toHaveAttribute("data-won");
});

test("a link and the embed code keep the line, the step and the mistake", async ({ page }) => {
  const link =
    "#n=3&moves=0,0+0,2&ply=2&panels=sums+code&strategy=counters&language=python&line=diag&step=2&mistake=no-sign&v=1";
  await page.goto(INDEX + link);
  await expect(sum(page, "C2")).toHaveText("0");
  expect(await copied(page, "Copy link")).toBe(INDEX + link);

  await openArticle(page, await copied(page, "Copy embed code"));
  for (const [name, value] of Object.entries({ line: "diag", step: 2, mistake: "no-sign" }))
    expect(await property(page, name)).toBe(value);
});

test("it fits a narrow column of any kind @firefox", async ({ page }) => {
  const tag = "<tic-tac-toe></tic-tac-toe>";
  const columns = [
    `<div style="display:flex"><aside style="flex:0 0 320px">${tag}</aside></div>`,
    `<table><tr><td style="width:320px">${tag}</td></tr></table>`,
    `<div style="display:grid;width:320px;place-items:center">${tag}</div>`,
    `<div style="width:320px"><fieldset>${tag}</fieldset></div>`,
  ];
  await openArticle(page, columns.join(""));
  await cell(page, 0, 0).last().waitFor();
  for (const width of await page
    .locator("tic-tac-toe")
    .evaluateAll((all) => all.map((each) => each.offsetWidth))) {
    expect(width).toBeGreaterThan(250);
    expect(width).toBeLessThanOrEqual(320);
  }
});

test("a host's properties hide and move nothing", async ({ page }) => {
  const style =
    "--ttt-surface: transparent; --ttt-board-size: 120px; --ttt-board: white; --row: 9; --column: 9; --down: 9; --across: 9";
  await figure(
    page,
    `n="5" moves="0,0,1 1,0,1 2,0,1 3,0,1 4,0,1" panels="sums timeline" style="${style}"`,
  );
  await expect(cell(page, 4, 4)).toBeInViewport({ ratio: 1 });
  const [band, centre] = [await middle(page.locator(".band.won")), await middle(cell(page, 2, 0))];
  expect(Math.hypot(band.x - centre.x, band.y - centre.y)).toBeLessThan(2);
  for (const label of [button(page, "Play"), sum(page, "C0")])
    await expect(label).toHaveCSS("color", "rgb(255, 255, 255)");
  // The cells of a large board scroll under its rulers, which must therefore stay opaque.
  await assign(page, { n: 30 });
  await expect(page.locator(".ruler").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("live regions are there before their first message", async ({ page }) => {
  await page.goto(INDEX);
  await press(page, "Paste a test");
  const regions = page.locator("tic-tac-toe [aria-live], [role=alert]");
  const displays = await regions.evaluateAll((all) =>
    all.map((node) => getComputedStyle(node).display),
  );
  expect(displays).toHaveLength(6);
  expect(displays).not.toContain("none");
  await paste(page, "0,0");
  await expect(regions).toHaveCount(6);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 1 of 1");
});

test("the current line shows in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await figure(page, 'moves="0,0" panels="code"');
  await expect(currentLine(page)).toHaveCSS("outline-style", "solid");
});

test("Mistakes opens on its card's game, and Undo brings back the reader's @quick", async ({
  page,
}) => {
  await page.goto(INDEX);
  await play(page, "0,0 0,1");
  await press(page, "Mistakes");
  await expect(sum(page, "antiDiag").locator("s")).toBeVisible();
  await press(page, "Undo example: back to 2 moves on 3×3");
  await expect(sentence(page)).toContainText("does not expose the mistake");
});

test("the diagonals' sums have arrows, and beside the code each group has the listing's name", async ({
  page,
}) => {
  await figure(page, 'panels="sums"');
  await expect(page.locator(".corner > .icon:visible")).toHaveCount(2);
  const svg = await page.locator("tic-tac-toe").evaluate((node) => node.toSVG());
  expect(svg.match(/(?<=data-arrow=")\w+/g)).toEqual(["diag", "antiDiag"]);

  const names = page.locator(".board code");
  await expect(names).toHaveCount(0);
  for (const language of ["python", "rust", "java", "cpp", "javascript"]) {
    await assign(page, { panels: "sums code", language });
    const anti = ["python", "rust"].includes(language) ? "anti_diag" : "antiDiag";
    await expect(names).toHaveText(["rows", anti, "cols", "diag"]);
  }
  await assign(page, { strategy: "scan" });
  await expect(names).toHaveCount(0);
});

test("a count of reads is printed only where it clears the mark", async ({ page }) => {
  await figure(page, 'moves="0,0" strategy="scan" panels="compare"');
  const size = () =>
    cell(page, 0, 0).evaluate((node) =>
      Number.parseFloat(getComputedStyle(node, "::after").fontSize),
    );
  expect(await size()).toBeGreaterThanOrEqual(9);
  await page.setViewportSize({ width: 320, height: 640 });
  await assign(page, { n: 7 });
  expect(await size()).toBe(0);
  await assign(page, { n: 12 });
  const content = cell(page, 0, 0).evaluate((node) => getComputedStyle(node, "::after").content);
  expect(await content).toBe("none");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("every list and text box is at least 16 px, or iOS would zoom in", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await figure(page, `panels="${ALL_PANELS}"`);
    await page.getByText("More", { exact: true }).click();
    const sizes = await page
      .locator("select, textarea")
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).fontSize));
    expect(sizes).toEqual(Array(6).fill("16px"));
  });
});

// Whatever the sentence speaks of is in view, and nothing moves under the reader's hand.

import {
  assign,
  button,
  cell,
  currentLine,
  expect,
  figure,
  INDEX,
  openView,
  play,
  press,
  property,
  sentence,
  sum,
  test,
  type,
} from "./helpers.js";

const PHONE = { width: 320, height: 640 };
const CODE = "panels=controls+sums+timeline+code&v=1";

/** The cell is not scrolled away, and not under the board's sticky edges. */
const expectUncovered = (page, row, col) =>
  expect
    .poll(() =>
      cell(page, row, col).evaluate((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.getRootNode().elementFromPoint(x + width / 2, y + height / 2) === node;
      }),
    )
    .toBe(true);

test("the played cell is in view at every step of a 12×12 game on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const moves = ["0,11", "11,1", "1,9", "10,10"];
  await page.goto(`${INDEX}#n=12&moves=${moves.join("+")}&ply=0&${CODE}`);
  while (await button(page, "Next line").isEnabled()) {
    await type(page, "PageDown");
    await expectUncovered(page, ...moves[(await property(page, "ply")) - 1].split(","));
  }
});

const CHANGES = {
  "a change of panels": (page) => assign(page, { panels: "code why", line: "R50" }),
  "turning the phone": (page) => page.setViewportSize(PHONE),
  "being hidden and shown": async (page) => {
    await assign(page, { hidden: true });
    await assign(page, { language: "rust" });
    await expect(page.locator(".frame")).toBeHidden();
    await assign(page, { hidden: false });
  },
  "a move within the page": (page) =>
    page.locator("tic-tac-toe").evaluate((node) => node.parentNode.prepend(node)),
};
for (const [name, change] of Object.entries(CHANGES)) {
  test(`the cell and the marked line are in view after ${name} @firefox`, async ({ page }) => {
    await page.setViewportSize({ width: 900, height: 500 });
    await figure(page, 'n="60" moves="50,45" step="9" panels="sums code"');
    await expectUncovered(page, 50, 45);
    await change(page);
    await page.locator("tic-tac-toe").evaluate((node) => node.scrollIntoView());
    await expectUncovered(page, 50, 45);
    await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
  });
}

test("the board follows the line that is explained, but never slides from under a click", async ({
  page,
}) => {
  await figure(page, 'n="60" moves="50,45" panels="sums"');
  await assign(page, { panels: "sums why" });
  await expect(sentence(page)).toContainText("Row 0");
  await expectUncovered(page, 0, 45);
  await page.locator(".frame").evaluate((frame) => frame.scrollTo(1e5, 1e5));
  await play(page, "57,57");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expectUncovered(page, 57, 57);
});

test("sums can be read while stepping n = 5 to 7 on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const n of [5, 6, 7]) {
    await page.goto(`${INDEX}#n=${n}&moves=0,0&${CODE}`);
    await expect(sum(page, `R${n - 1}`)).toBeVisible();
    const size = await sum(page, "R0").evaluate((node) => getComputedStyle(node).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(10);
  }
});

test("a cell played in Step through stops at the call, and the next click plays on", async ({
  page,
}) => {
  await page.goto(`${INDEX}#${CODE}`);
  for (const [move, said] of [
    ["0,0", "move(0, 0, 1): X takes"],
    ["1,1", "move(1, 1, 2): O takes"],
  ]) {
    await play(page, move);
    await expect(sentence(page)).toContainText(said);
    await expect(currentLine(page)).toContainText("def move");
  }
});

test("a button far down a phone brings the board that it changes into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto(INDEX);
  for (const [view, ...names] of [
    ["Mistakes", "Empty cells match", "Play it"],
    ["Compare", "Load near misses"],
  ]) {
    await openView(page, view);
    for (const name of names) await press(page, name);
    await expect(page.locator(".frame")).toBeInViewport({ ratio: 0.99 });
  }
});

for (const width of [320, 1280]) {
  for (const bare of ["", "bare"]) {
    test(`a double tap in a ${bare} exercise acts once, at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 900 });
      await figure(page, `${bare} panels="predict" moves="0,0 1,1 2,2"`);
      for (const [index, next] of ["Next", "Next", "New round"].entries()) {
        await button(page, `It returns ${index}`).dblclick({ delay: 20 });
        await expect(page.locator(".predict [aria-live]")).toContainText("Not quite");
        expect(await property(page, "ply")).toBe(index + 1);
        await button(page, next).dblclick({ delay: 20 });
        await expect(sentence(page)).toContainText("is about to play");
        await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
      }
    });
  }
}

import {
  built,
  cell,
  expect,
  expectAccessible,
  INDEX,
  play,
  press,
  status,
  sum,
  test,
  testAccessibility,
} from "./helpers.js";

const figureWith = (page, text) => page.locator("figure", { hasText: text });
const shadedReads = (scope) =>
  scope
    .locator("[data-reads]")
    .evaluateAll((all) => all.reduce((sum, node) => sum + Number(node.dataset.reads), 0));

test("the three pages lead to each other @quick", async ({ page }) => {
  await page.goto(INDEX);
  for (const [link, heading] of [
    ["Learn", "Find the winner"],
    ["Check my code", "Check my code"],
    ["Explore", "Design Tic-Tac-Toe"],
    ["Check my code", "Check my code"],
    ["Learn", "Find the winner"],
  ]) {
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: link }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(heading);
  }
});

test("what the lesson says of each figure is what the figure shows @quick @firefox", async ({
  page,
}) => {
  await page.goto(built("learn.html"));
  await press(page.locator("#opening"), "Next move");
  await expect(status(page.locator("#opening"))).toContainText("(X) wins");
  await expect(cell(page.locator("#opening"), 0, 3)).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await page.getByLabel("Show the marks").check();
  await expect(cell(page.locator("#opening"), 0, 3)).toHaveCSS("color", "rgb(21, 96, 212)");
  expect(
    (
      await page.locator("tic-tac-toe").evaluateAll((all) => all.map((each) => each.problems))
    ).flat(),
  ).toEqual([]);

  const winning = page.locator("#winning-move");
  await play(winning, "1,1");
  await expect(winning.locator("[data-reply]:visible")).toContainText(
    "row 1, column 1 fills no line",
  );
  await expect(cell(winning, 1, 1)).toBeEmpty();
  await play(winning, "3,2");
  await expect(winning.locator("[data-reply]:visible")).toContainText("✓");

  const lines = page.locator("#which-lines");
  expect(await shadedReads(lines)).toBe(0);
  for (const [choice, mark] of Object.entries({ "Its row": "✗", both: "✗", "one diagonal": "✓" })) {
    await lines.getByRole("radio", { name: choice }).check();
    await expect(lines.locator("[data-reply]:visible")).toContainText(mark);
  }
  expect(await shadedReads(lines)).toBe(15);

  const playable = figureWith(page, "Finish the top row");
  await play(playable, "0,2");
  await expect(status(playable)).toContainText("(X) wins");

  const followed = figureWith(page, "The top row is empty");
  for (const [line, count] of [
    ["R0", "+1"],
    ["R0", "0"],
    ["R0", "+1"],
    ["C1", "-2"],
    ["C1", "-2"],
    ["C1", "-3"],
  ]) {
    await press(followed, "Next move");
    await expect(followed.locator("[part~=sum][data-lit]")).toHaveAttribute("data-line", line);
    await expect(sum(followed, line)).toHaveText(count);
    await expect(followed.locator("[data-ply]:visible")).toContainText(count);
  }
});

for (const width of [320, 1280]) {
  test(`the three costs follow the slider and a chosen cell at ${width} px @firefox`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(built("learn.html"));
    const boards = await page.locator(".costs tic-tac-toe").all();
    const expectCosts = async (n, last, scan, through) => {
      await expect(page.locator(".costs output")).toHaveText(
        [scan, through, 4].map((reads) => `${reads.toLocaleString("en")} reads`),
      );
      await expect(page.locator(".costs [part=cell]")).toHaveCount(3 * n * n);
      expect([await shadedReads(boards[0]), await shadedReads(boards[1])]).toEqual([scan, through]);
      await expect(boards[2].locator("[part=read]")).toHaveCount(4);
      for (const board of boards) {
        await expect(cell(board, ...last)).toHaveAttribute("data-last");
        const hidden = await board
          .locator(".frame")
          .evaluate(
            (node) => node.scrollHeight - node.clientHeight + node.scrollWidth - node.clientWidth,
          );
        expect(hidden).toBeLessThanOrEqual(2);
      }
    };
    const slider = page.getByRole("slider", { name: "Board size" });
    await expectCosts(5, [2, 2], 60, 12);
    await slider.fill("30");
    await expectCosts(30, [15, 15], 1860, 61);
    await slider.fill("9");
    for (const [index, board] of boards.entries()) {
      await play(board, `4,${index + 1}`);
      await expectCosts(9, [4, index + 1], 180, 18);
    }
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expectCosts(9, [2, 3], 180, 18);
  });
}

test("the contents name every section, and a phone shows the three solutions whole", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(built("learn.html"));
  const links = await page
    .getByRole("navigation", { name: "Contents" })
    .getByRole("link")
    .evaluateAll((all) => all.map((link, index) => [link.hash, `${index + 1}. ${link.text}`]));
  const headings = page.locator("main > h2");
  expect(links).toEqual(
    await headings.evaluateAll((all) => all.map((node) => [`#${node.id}`, node.textContent])),
  );

  for (const summary of await page.getByText(/^The code|^All of that code/).all())
    await summary.click();
  const listings = page.locator("details > .listing:visible");
  await expect(listings).toContainText(["zip(*board)", "def fills", "self.anti_diag += add"]);
  const isWhole = (node) =>
    node.scrollHeight <= node.clientHeight && node.scrollWidth <= node.clientWidth;
  for (const listing of await listings.all()) expect(await listing.evaluate(isWhole)).toBe(true);
});

// Playwright cannot follow Firefox back to a page that it kept in memory.
test("one list sets every listing, and Back leaves the list and the slider true", async ({
  page,
}) => {
  await page.goto(built("learn.html"));
  const list = page.getByRole("combobox", { name: "Language" });
  const listings = page.locator(".listing");
  for (const [label, sign] of Object.entries({
    Java: "public int move",
    "C++": "#include",
    JavaScript: "constructor(",
    Python: "def move",
    Rust: "fn make_a_move",
  })) {
    await list.selectOption({ label });
    await expect(listings).toContainText(Array(7).fill(sign));
  }
  await expect(page.locator("[data-name=draw] .new").first()).toHaveText("free: i32,");

  const slider = page.getByRole("slider", { name: "Board size" });
  await slider.fill("12");
  await page.getByRole("main").getByRole("link", { name: "Check my code" }).click();
  await expect(page.getByRole("textbox", { name: "Your solution" })).toContainText("make_a_move");
  await list.selectOption("java");
  await page.evaluate(() => history.back());
  await expect(listings).toContainText(Array(7).fill("public int move"));
  await expect(list).toHaveValue("java");
  await expect(page.locator(".size b")).toHaveText(`n = ${await slider.inputValue()}`);
});

testAccessibility("the lesson", async (page) => {
  await page.goto(built("learn.html"));
  for (const summary of await page.locator("main > details > summary:visible").all())
    await summary.click();
  await expectAccessible(page, "every answer open");
});

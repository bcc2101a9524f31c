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

test("the three pages lead to each other, and the article's address to the lesson", async ({
  page,
}) => {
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

test("what the lesson says of each figure is what the figure shows @firefox", async ({ page }) => {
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

  for (const reads of [60, 12]) {
    const places = page.locator("figure:not(.costs), .costs > div", { hasText: `${reads} reads` });
    await expect(places).toHaveCount(2);
    for (const place of await places.all()) {
      const total = await place
        .locator("[data-reads]")
        .evaluateAll((all) => all.reduce((sum, node) => sum + Number(node.dataset.reads), 0));
      expect(total).toBe(reads);
    }
  }
  await expect(page.locator(".costs [part~=sum][data-changed]")).toHaveCount(4);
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

testAccessibility("the lesson", async (page) => {
  await page.goto(built("learn.html"));
  for (const summary of await page.locator("main > details > summary").all()) await summary.click();
  await expectAccessible(page, "every answer open");
});

import {
  ALL_PANELS,
  assign,
  expect,
  expectAccessible,
  INDEX,
  paste,
  press,
  test,
} from "./helpers.js";

// 640×360 is what 1280×720 becomes at 200% zoom.
for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 1280, 720],
  ["light", 320, 640],
  ["dark", 640, 360],
]) {
  test(`axe finds nothing and nothing overflows: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await page.goto(INDEX);
    await expectAccessible(page, "first screen");
    await assign(page, { panels: ALL_PANELS });
    await paste(page, "[[2],[0,1,2],[1,0,1],[1,1,2],[0,0,1]] Output: [null,0,0,0,0]");
    await expectAccessible(page, "a diagnosed test");
    await press(page, "Previous line");
    await page.getByRole("radio", { name: "Full scan" }).check();
    await press(page, "Next line", 4);
    await paste(page, "[[0,0],[1,1]]");
    await expectAccessible(page, "a step, and ambiguous text");
    await paste(page, "OOO/X../XXX");
    await expectAccessible(page, "an impossible board");
    await assign(page, { n: 14, moves: "0,0 13,13", language: "cobol" });
    await expectAccessible(page, "a large board, and a wrong attribute");
  });
}

test("Tab reaches every control of every panel, each in view, at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(INDEX);
  await assign(page, { panels: ALL_PANELS, moves: "0,0" });
  const element = page.locator("tic-tac-toe");
  const controls = element.locator(
    ":is(button, summary, select, textarea, [type=range], :checked[type=radio], [tabindex='0']):visible",
  );
  const count = await controls.count();
  expect(count).toBeGreaterThan(25);
  await controls.first().focus();
  for (let index = 0; index < count; index++) {
    await expect(controls.nth(index)).toBeFocused();
    await expect(controls.nth(index)).toBeInViewport();
    await page.keyboard.press("Tab");
  }
});

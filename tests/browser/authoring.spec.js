// What an author needs for a lesson: bare figures, captions, pictures, print and prediction.

import {
  ALL_PANELS,
  assign,
  button,
  cell,
  chooseSize,
  expect,
  expectAccessible,
  figure,
  play,
  press,
  property,
  sentence,
  status,
  sum,
  test,
  type,
} from "./helpers.js";

const marks = (page) => page.locator("[part~=cell][data-player]");
const feedback = (page) => page.locator(".predict [aria-live]");

/** The words of ours that a sighted reader can see. */
const wordsOnScreen = (page) =>
  page.locator(".app").evaluate((app) => {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) {
      const { parentElement: parent, data } = walker.currentNode;
      if (parent.checkVisibility() && parent.offsetWidth > 1)
        words.push(...(data.match(/[a-z]{3,}/gi) ?? []));
    }
    return words;
  });

for (const attributes of [
  'moves="0,0 1,1" ply="1" panels="sums timeline"',
  'board="XXX/OOO/..." panels="sums"',
  'n="30" line="diag" panels="sums"',
  'moves="0,2 0,1 2,0 2,1 1,1" mistake="else-if" panels="sums" language="cobol"',
]) {
  test(`a bare figure has no words on screen, but keeps them for a screen reader: ${attributes}`, async ({
    page,
  }) => {
    await figure(page, `bare ${attributes}`);
    await cell(page, 2, 2).click();
    expect(await wordsOnScreen(page)).toEqual([]);
    await expect(status(page)).toHaveText(/[a-z]{3}/);
    expect(await page.locator("tic-tac-toe").ariaSnapshot()).toContain(
      await status(page).textContent(),
    );
    await assign(page, { bare: false });
    expect(await wordsOnScreen(page)).not.toEqual([]);
  });
}

test("a bare figure is about its one line, mistake or strategy", async ({ page }) => {
  await figure(page, 'bare moves="0,0 0,1" line="R0" panels="why"');
  await expect(page.locator(".equation")).toContainText("= 0");
  expect(await wordsOnScreen(page)).toEqual([]);
  await assign(page, { line: null, mistake: "no-abs", panels: "mistakes" });
  await expect(page.locator(".card:visible")).toHaveCount(1);
  await assign(page, { mistake: null, strategy: "scan", panels: "" });
  await expect(cell(page, 1, 1)).toHaveAttribute("data-note", "4×");
});

test("captions follow the move, whenever they are added, and move no button @firefox", async ({
  page,
}) => {
  const long = "Una frase larga. ".repeat(30);
  await figure(
    page,
    'moves="0,0 1,1" ply="0" panels="timeline"',
    `Fallback<p data-ply="1">Esquina</p><p data-ply="2">${long}</p><p>More fallback</p>`,
  );
  const shown = () => page.locator("tic-tac-toe > :is(p, b):visible");
  // From the top of the document, because a click may scroll it.
  const place = () =>
    button(page, "Next move").evaluate((node) => node.getBoundingClientRect().y + scrollY);
  const first = await place();
  await expect(shown()).toHaveCount(0);
  await press(page, "Next move");
  await expect(shown()).toHaveText(["Esquina"]);
  await press(page, "Next move");
  await expect(shown()).toHaveText([long]);
  expect(await place()).toBeCloseTo(first, 1);
  await page.locator("tic-tac-toe").evaluate((element) => {
    element.firstElementChild.dataset.ply = 2;
    element.insertAdjacentHTML("beforeend", '<b data-ply="2">Nueva</b>');
  });
  await expect(shown()).toHaveText(["Esquina", long, "Nueva"]);
});

/** The picture's width and title, and each mark and label with its row and column. */
const pictureOf = (page) =>
  page.locator("tic-tac-toe").evaluate(async (element) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(element.toSVG())}`;
    await image.decode();
    const picture = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml");
    const all = (selector) => [...picture.querySelectorAll(selector)];
    const place = (x, y) => `${Math.round(y / 60 - 1.5)},${Math.round(x / 60 - 1.5)}`;
    return {
      width: image.naturalWidth,
      title: picture.querySelector("title").textContent,
      marks: all("[data-mark]").map(
        (node) => `${place(...node.getAttribute("transform").match(/\d+/g))} ${node.dataset.mark}`,
      ),
      sums: all("g text").map(
        (node) => `${place(node.getAttribute("x"), node.getAttribute("y"))} ${node.textContent}`,
      ),
      bands: all("[opacity]").map((node) => node.getAttribute("stroke")),
    };
  });

test("toSVG has each mark and sum in its place, and decodes by itself @firefox", async ({
  page,
}) => {
  await figure(page, 'moves="0,2 0,1 2,0 2,1 1,1"');
  await cell(page, 0, 0).waitFor();
  const { width, title, marks, sums, bands } = await pictureOf(page);
  expect([width, title]).toEqual([300, "Board, 3 by 3. 🎉 Player 1 (X) wins!"]);
  expect(marks.join("; ")).toBe("0,1 O; 0,2 X; 1,1 X; 2,0 X; 2,1 O");
  expect(sums.join("; ")).toBe("0,3 0; 1,3 +1; 2,3 0; 3,0 +1; 3,1 -1; 3,2 +1; 3,3 +1; 3,-1 +3");
  expect(bands).toHaveLength(1);

  await assign(page, { mistake: "else-if", line: "R0" });
  const explained = await pictureOf(page);
  expect([explained.sums.at(-1), explained.bands.length]).toEqual(["3,-1 ✗ +2", 2]);
  await assign(page, { board: "OOO/.../XXX" });
  expect((await pictureOf(page)).bands).not.toContain(bands[0]);
});

test("in print the sums keep their colour, no button shows, and no code is clipped", async ({
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await figure(page, `theme="dark" moves="0,0" language="rust" panels="${ALL_PANELS}"`);
  await page.emulateMedia({ media: "print" });
  await expect(sum(page, "R0")).toHaveCSS("print-color-adjust", "exact");
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("button:not(.opener):visible, [type=range]:visible")).toHaveCount(0);
  const clipped = await page
    .locator(".side, .listing")
    .evaluateAll((nodes) =>
      nodes.map(
        (node) => node.scrollHeight - node.clientHeight + node.scrollWidth - node.clientWidth,
      ),
    );
  expect(clipped).toEqual([0, 0]);
});

test("predict hides the marks, marks each answer, and scores the round @quick", async ({
  page,
}) => {
  await figure(page, 'panels="predict" moves="0,2 0,1 2,0 2,1 1,1" ply="3"');
  await expect(sentence(page)).toContainText("O is about to play move(2, 1, 2).");
  await expect(marks(page)).toHaveCount(0);
  await expect(cell(page, 0, 2)).toHaveAccessibleName("Row 0, column 2: hidden");
  await expect(sum(page, "antiDiag")).toHaveText("+2");
  await play(page, "2,1");
  await expect(page.locator("[part~=sum][data-lit], [part~=sum][data-changed]")).toHaveCount(0);
  expect(await property(page, "ply")).toBe(3);

  for (const line of ["R2", "diag", "C0", "C0"]) await sum(page, line).click();
  await press(page, "It returns 2");
  await expect(feedback(page)).toHaveText(
    "✗ Not quite. You left out column 1. The cell is not on the main diagonal. No sum is ±n, so it returns 0.",
  );
  await expect(marks(page)).toHaveText(["O"]);
  await expect(sentence(page)).toContainText("O at (2, 1) adds -1 to row 2 and column 1.");

  await press(page, "Next");
  for (const line of ["R1", "C1", "diag", "antiDiag"]) await sum(page, line).click();
  await press(page, "It returns 1");
  await expect(feedback(page)).toHaveText(
    "✓ Right. A sum has reached ±n, so it returns 1. 1 of 2 right.",
  );
  await expect(marks(page)).toHaveCount(5);
  await press(page, "New round");
  await expect(feedback(page)).toHaveText("");
  await expect(marks(page)).toHaveCount(0);
});

test("predict works by keyboard alone @firefox", async ({ page }) => {
  await figure(page, 'panels="predict" n="2" moves="0,0 0,1" readonly');
  await cell(page, 0, 0).focus();
  await type(page, "Tab Space Tab Tab Enter Tab Tab Space");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await expectAccessible(page, "a question");
  await type(page, "Tab Tab Enter");
  await expect(feedback(page)).toContainText("✓ Right.");
  await expectAccessible(page, "an answer");
  await expect(button(page, "Next")).toBeFocused();
  await type(page, "Enter");
  await expect(sentence(page)).toContainText("move(0, 1, 2)");
});

test("predict always has a question: with no moves, at a new size, and after New Game", async ({
  page,
}) => {
  await figure(page, 'panels="controls predict"');
  for (const change of [
    async () => {},
    () => chooseSize(page, 40),
    () => press(page, "New Game"),
  ]) {
    await change();
    await expect(sentence(page)).toContainText("is about to play");
    await expect(page.locator("[part~=cell][data-current]")).toBeInViewport();
  }
});

test("a bare prediction says whose move it is", async ({ page }) => {
  await figure(page, 'bare panels="predict" moves="0,0 1,1" ply="1"');
  await expect(page.locator(".predict")).toContainText("O is about to play move(1, 1, 2).");
});

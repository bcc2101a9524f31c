import { codeBlocks } from "../support.js";
import {
  ALL_PANELS,
  assign,
  badges,
  button,
  cell,
  chooseSize,
  error,
  expect,
  openArticle,
  play,
  press,
  pressInMenu,
  property,
  status,
  test,
  type,
} from "./helpers.js";

const TAG = "<tic-tac-toe></tic-tac-toe>";
const policy = (scripts) => ({
  "content-security-policy": `default-src 'none'; img-src data:; script-src ${scripts}; require-trusted-types-for 'script'`,
});

test("instances are independent, with the script loaded twice", async ({ page }) => {
  await openArticle(
    page,
    `<script src="again.js"></script>${TAG}<tic-tac-toe n="2" moves="1,1"></tic-tac-toe>`,
  );
  const [first, second] = await page.locator("tic-tac-toe").all();
  await play(first, "0,1");
  await expect(badges(first)).toContainText(["R0: 1", "R1: 0"]);
  await expect(badges(second)).toContainText(["R0: 0", "R1: 1"]);
});

test("attributes can change at any time and in any order @quick", async ({ page }) => {
  await openArticle(page, `${TAG}<script>document.querySelector("tic-tac-toe").n = 4</script>`);
  await expect(badges(page)).toHaveCount(10);
  await assign(page, { ply: 1, moves: "4,4 0,0", n: 5 });
  await expect(page.locator("[part~=cell]:not(:empty)")).toHaveText(["X"]);
  await assign(page, { ply: null });
  await play(page, "1,1");
  await assign(page, { language: "rust", theme: "dark", panels: "code" });
  expect(await property(page, "moves")).toBe("4,4 0,0 1,1");
  await expect(badges(page)).toHaveCount(0);
  await assign(page, { board: "X./.." });
  expect(await property(page, "n")).toBe(2);
  await assign(page, { ply: 1, board: null, moves: "[[4],[3,3,2]]" });
  await assign(page, { moves: "" });
  expect([await property(page, "n"), await property(page, "problems")]).toEqual([5, []]);
});

test("a wrong attribute is explained as text, until it is mended @quick", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe moves="<img id=made>" theme="blue"></tic-tac-toe>');
  await expect(error(page)).toContainText('moves="<img id=made>"');
  await expect(error(page)).toContainText("auto, light, dark");
  await expect(cell(page, 2, 2)).toBeVisible();
  await page.locator("tic-tac-toe").evaluate((element) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
  });
  await expect(error(page)).toHaveCount(0);
});

test("readonly can be stepped but not changed", async ({ page }) => {
  await openArticle(
    page,
    `<tic-tac-toe moves="0,0 1,1" panels="${ALL_PANELS}" readonly></tic-tac-toe>`,
  );
  await play(page, "2,2");
  for (const name of ["New Game", "Read it", "Set up a board"])
    await button(page, name).click({ force: true });
  await button(page, "Load near misses").click({ force: true });
  await press(page, "Previous move");
  expect([await property(page, "moves"), await property(page, "ply")]).toEqual(["0,0 1,1", 1]);
});

test("events reach the host, which may remove the element as it hears them @quick", async ({
  page,
}) => {
  await openArticle(page, '<tic-tac-toe n="2" moves="0,0 0,1"></tic-tac-toe>');
  const heard = await cell(page, 1, 1).evaluate((target) => {
    const seen = [];
    document.addEventListener("move", ({ detail }) => seen.push(detail));
    document.addEventListener("gameover", ({ detail, target: element }) => {
      seen.push(detail);
      element.remove();
    });
    target.click();
    return seen;
  });
  expect(heard).toEqual([
    { row: 1, col: 1, player: 1, winner: 1 },
    { status: "x-wins", winner: 1 },
  ]);
});

test("a game and a half-finished step survive being moved", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe panels="counts code"></tic-tac-toe>');
  await play(page, "0,0");
  await assign(page, { step: 0 });
  await page.locator("tic-tac-toe").evaluate(async (element) => {
    element.remove();
    await new Promise((later) => setTimeout(later));
    document.body.append(element);
  });
  await expect(badges(page).first()).toHaveText("R0: 0");
  await assign(page, { panels: "counts" });
  await play(page, "1,0");
  await expect(badges(page)).toContainText(["R0: 1", "R1: -1"]);
});

test("moved into a frame, it keeps its game and its look @firefox", async ({ page }) => {
  await openArticle(
    page,
    '<tic-tac-toe moves="0,0"></tic-tac-toe><iframe title="Frame" width="800" height="600"></iframe>',
  );
  // Asked of the page, because Firefox's driver loses its hold on a node that changes document.
  const look = () =>
    page.evaluate(() => {
      window.figure ??= document.querySelector("tic-tac-toe");
      return [figure.shadowRoot.querySelector("[part~=cell]").offsetHeight, figure.moves];
    });
  const [height] = await look();
  await page.locator("tic-tac-toe").evaluate((element) => frames[0].document.body.append(element));
  const frame = page.frameLocator("iframe");
  await play(frame, "1,0");
  await expect(badges(frame)).toContainText(["R0: 1", "R1: -1"]);
  expect(await look()).toEqual([height, "0,0 1,0"]);
});

test("a listener that sets what is already there hears no more of it", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe moves="0,0 1,1" panels="timeline"></tic-tac-toe>');
  await cell(page, 0, 0).waitFor();
  await page.locator("tic-tac-toe").evaluate((element) => {
    window.heard = 0;
    element.addEventListener("statechange", () => {
      const { panels, moves, language, strategy, draft } = element;
      if (++heard < 10) Object.assign(element, { panels, moves, language, strategy, draft });
    });
  });
  await press(page, "Previous move");
  expect([await page.evaluate(() => heard), await property(page, "ply")]).toEqual([1, 1]);
});

test("the source set last is the one meant, and null asks for the default", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe board="XO./.X./..O" panels="timeline"></tic-tac-toe>');
  await assign(page, { moves: "2,0" });
  await assign(page, { n: 4 });
  await expect(page.locator("[part~=cell]")).toHaveCount(16);
  await expect(page.locator("[part~=cell]:not(:empty)")).toHaveText(["X"]);

  await openArticle(page, '<tic-tac-toe panels="timeline"></tic-tac-toe>');
  await play(page, "0,0 1,1");
  await pressInMenu(page, "First move");
  await assign(page, { ply: null });
  expect(await property(page, "ply")).toBe(2);
  await assign(page, { moves: null });
  expect(await property(page, "moves")).toBe("");
});

test("properties set before the script loads act as they do after", async ({ page }) => {
  await openArticle(
    page,
    '<tic-tac-toe id="a" panels="input" moves="1,1"></tic-tac-toe><script>a.draft = "0,0"; a.board = "XO./.../..."</script>',
  );
  await expect(page.getByRole("textbox")).toHaveValue("0,0");
  expect([await property(page, "board"), await property(page, "problems")]).toEqual([
    "XO./.../...",
    [],
  ]);
  await assign(page, { draft: "2,2" });
  await expect(page.getByRole("textbox")).toHaveValue("2,2");
});

test("the manual's script adds a move", async ({ page }) => {
  const [tag, script] = codeBlocks("docs/embedding.md").filter(({ code }) => /corner/.test(code));
  await openArticle(page, `${tag.code}<script type="module">${script.code}</script>`);
  await chooseSize(page, 4);
  await play(page, "3,3");
  await press(page, "Take the corner");
  expect([await property(page, "n"), await property(page, "moves")]).toEqual([4, "3,3 0,0"]);
});

test("the keys that it handles stop at it, and the others do not @firefox", async ({ page }) => {
  await openArticle(page, `<tic-tac-toe moves="0,0" panels="${ALL_PANELS}"></tic-tac-toe>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["keydown", "keypress", "keyup"])
      document.addEventListener(name, ({ key }) => heard.push(key));
  });
  for (const [target, keys] of [
    [cell(page, 0, 0), "ArrowLeft ArrowRight Enter j ,"],
    [page.getByRole("textbox"), "n s ? ArrowLeft Enter"],
    [page.getByRole("slider").first(), "ArrowLeft End"],
    [page.getByRole("radio").last(), "ArrowLeft"],
    [page.getByRole("combobox", { name: "Strategy" }), "ArrowRight 4"],
    [page.locator("[part~=code]"), "ArrowRight"],
  ]) {
    await target.focus();
    await type(page, keys);
  }
  expect(await page.evaluate(() => heard)).toEqual([]);
  await cell(page, 0, 0).focus();
  await type(page, "s Alt+j Tab");
  expect(await page.evaluate(() => [...new Set(heard)])).toEqual(["s", "Alt", "j", "Tab"]);
});

test("it leaves the host's URL, focus and scroll alone @firefox", async ({ page }) => {
  await openArticle(
    page,
    `<input autofocus aria-label="Search"><p style="height: 2000px"></p><tic-tac-toe n="50" panels="${ALL_PANELS}"></tic-tac-toe>`,
  );
  await page.getByRole("textbox", { name: "Search" }).focus();
  await assign(page, { moves: "49,49 30,2", line: "R30" });
  await expect(page.locator(".frame")).not.toHaveJSProperty("scrollTop", 0);
  expect(
    await page.evaluate(() => [location.href, document.activeElement.localName, scrollY]),
  ).toEqual(["http://127.0.0.1/post/", "input", 0]);
});

test("the host's styles stay out, but for its colour scheme and our properties @firefox", async ({
  page,
}) => {
  await openArticle(page, `<div style="width: 700px">${TAG}</div>`);
  const measure = () =>
    page
      .locator("[part]")
      .evaluateAll((parts) =>
        parts.map((part) => [part.offsetWidth, part.offsetHeight, getComputedStyle(part).color]),
      );
  const plain = await measure();
  await page.addStyleTag({
    content:
      "html { font-size: 10px } main div * { font: italic 40px/3 serif; color: red; letter-spacing: 1em; text-align: right; text-transform: uppercase; direction: rtl }",
  });
  await expect(status(page)).toHaveCSS("text-transform", "none");
  expect(await measure()).toEqual(plain);

  await page.addStyleTag({ content: "html { color-scheme: dark }" });
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(23, 28, 43)");
  await assign(page, { theme: "light" });
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.addStyleTag({ content: "html { --ttt-surface: #102030 }" });
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(16, 32, 48)");
});

test("every panel works under a strict policy, without a violation @firefox", async ({ page }) => {
  const violations = [];
  page.on("console", (message) => message.type() === "error" && violations.push(message.text()));
  await openArticle(
    page,
    `<tic-tac-toe panels="${ALL_PANELS}"><p>Fallback</p></tic-tac-toe>`,
    policy("'self' 'wasm-unsafe-eval'"),
  );
  await pressInMenu(page, "Two lines at once");
  expect((await page.locator(".band.won").first().boundingBox()).width).toBeGreaterThan(200);
  await expect(page.getByText("Fallback")).toBeHidden();
  expect(violations).toEqual([]);
});

// Firefox reports the refusal as an uncaught error, although it is caught.
test("a policy that forbids WebAssembly gets the cause and the remedy", async ({ page }) => {
  await openArticle(page, '<tic-tac-toe moves="0,0"></tic-tac-toe>', policy("'self'"));
  await expect(error(page)).toContainText("Add 'wasm-unsafe-eval' to script-src");
  await assign(page, { n: 4 });
  expect(await property(page, "moves")).toBe("");
});

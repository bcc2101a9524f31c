import { serve } from "../../scripts/serve.mjs";
import { counters, inShell, ROOT, scratch } from "../support.js";
import { editor, list, result, servedSite } from "./check-page.js";
import {
  built,
  button,
  copied,
  expect,
  expectAccessible,
  INDEX,
  paste,
  press,
  property,
  test,
  testAccessibility,
} from "./helpers.js";

const FROM_FILE = built("check.html");
const [JS, PYTHON] = [counters("javascript"), counters("python")];
const SLOW = { timeout: 90_000 };

const site = servedSite();

const choose = (page, label) => list(page, "Language").selectOption({ label });

async function open(page, language, address = `${site.address}check.html`) {
  await page.goto(address);
  await choose(page, language);
}

async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page).evaluate((node, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    node.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, code);
}

async function submit(page, code, verdict, ...words) {
  await write(page, code);
  await press(page, "Check");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict, SLOW);
  for (const each of words) await expect(result(page)).toContainText(each, SLOW);
}

test("JavaScript runs from a file, and each kind of fault is told truly @quick @firefox", async ({
  page,
}) => {
  await open(page, "JavaScript", FROM_FILE);
  await submit(page, `export default ${JS}`, "passed", "stay level as n grows: O(1)");
  await submit(
    page,
    JS.replace("if (row + col", 'console.log("<b>", [row]); if (row !== col && row + col'),
    "failed",
    "It misses a win on the anti-diagonal when n is odd",
    "move(2, 0, 1) returned 0, and should return 1",
    "<b> [2]",
    "Else-if between the diagonals",
  );
  await expect(result(page), "a Python snippet").not.toContainText("elif");
  expect([await property(page, "n"), await property(page, "ply")]).toEqual([3, 5]);
  await expect(page.locator("figure .never")).toHaveCount(2);
  await expect(page.locator("figure .never[data-line=antiDiag]")).toHaveCount(2);

  await submit(
    page,
    JS.replace("this.cols[col] +=", "this.col[col] +="),
    "failed",
    "TypeError",
    "Line 13 this.col[col]",
  );
  await press(page, "Line 13");
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe("this.col[col] += add;");
  await submit(page, JS.replace("? 1 : -1", "? 1 -1"), "error", "SyntaxError", "Line 11");
  await submit(page, "class Solution {}", "error", "No class with a method named move");
  await write(page, JS);
  await expect(result(page)).toContainText("You have changed the code");
});

test("an endless loop is named, Stop stops, and Check works after each @firefox", async ({
  page,
}) => {
  await open(page, "JavaScript");
  const endless = JS.replace("const add", "while (row === 3 && col === 1); const add");
  await submit(page, endless, "timed-out", /move\(3, 1, \d\) at n = 4 had not finished/);
  expect(await property(page, "moves")).toMatch(/3,1(,\d)?$/);
  await press(page, "Check");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  await expect(result(page)).toContainText("n = 4");
  await press(page, "Stop");
  await expect(result(page)).toContainText("You stopped the run");
  await press(page, "Check");
  await submit(page, JS, "passed");
});

test("Python starts, passes a right solution, and shows an exception's line and prints @quick @firefox", async ({
  page,
}) => {
  await open(page, "Python");
  await write(page, PYTHON);
  await press(page, "Check");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "passed", SLOW);
  await expect(page.locator("[data-growth=level]")).toBeVisible(SLOW);
  await expect(page.locator(".bars")).toHaveCount(0);
  const raising = PYTHON.replace("self.rows[row] +=", "print('at', row); self.rows[row + 1] +=");
  await submit(page, raising, "failed", "IndexError", "Line 11", "at 1");
});

test("a scan gets its chart and its busiest line, and shared state is explained", async ({
  page,
}) => {
  await open(page, "JavaScript");
  const scan = JS.replace("const add", "this.rows.includes(999); const add");
  await submit(page, scan, "passed", "The line that takes the most steps");
  await expect(page.locator(".bars span")).toHaveCount(8);
  const shared = `const rows = Array(100).fill(0);\n${JS.replace(/this.rows = .*/, "this.rows = rows;")}`;
  await submit(page, shared, "failed", "different answers to the same moves", "Played by itself");
});

test("on a phone, a wrapped line hangs deeper than the block under it @firefox", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "Python");
  const lefts = (text) =>
    page
      .locator(".cm-line", { hasText: text })
      .last()
      .evaluate((line) => {
        const range = new Range();
        range.selectNodeContents(line);
        const boxes = [...range.getClientRects()];
        const wrapped = boxes.filter(({ top }) => top > boxes[0].bottom - 2);
        return [line.querySelector(".tok-keyword").getBoundingClientRect().left, wrapped[0]?.left];
      });
  const [[, rest], [body]] = [await lefts("def move"), await lefts("pass")];
  expect(rest).toBeGreaterThan(body);
});

test("a download that fails is said to, and is tried again", async ({ page }) => {
  await page.context().route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await open(page, "Python");
  await press(page, "Check");
  await expect(result(page)).toContainText("could not be loaded");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  await submit(page, `import missing\n${PYTHON}`, "error", "ModuleNotFoundError", "Line 1");
});

test("each language's code is kept through a reload, and runs only on Check @quick", async ({
  page,
}) => {
  await open(page, "Java");
  await write(page, "// mine");
  await choose(page, "JavaScript");
  await write(page, "for (;;);");
  await page.reload();
  await expect(editor(page)).toHaveText("for (;;);");
  await expect(button(page, "Stop")).toBeDisabled();
  await choose(page, "Java");
  await expect(editor(page)).toHaveText("// mine");
  expect(page.url()).toBe(`${site.address}check.html#task=winner&language=java`);
});

test("from a file, Python goes by the test file and its result line", async ({ page }) => {
  await open(page, "Python", FROM_FILE);
  await write(page, PYTHON.replace("self.n - 1", "self.n"));
  await expect(page.getByText("Run npm start")).toBeVisible();
  const commands = await page.locator("[data-command]").allTextContents();
  const folder = scratch({ [commands[0].split(" ")[1]]: await copied(page, "Copy test file") });
  const printed = inShell(folder, commands).stdout;
  const box = page.getByRole("textbox", { name: "Result line" });
  await box.fill(printed.slice(0, -20));
  await expect(result(page)).toContainText("cut short");
  await box.fill(printed);
  await expect(page.locator("[data-verdict=failed]")).toContainText(
    "It never finds a win on the anti-diagonal",
  );
});

const field = (page, name) => page.locator(`[data-field=${name}]`);
const markedLine = (page) => page.locator(".current-line");
const cell = (page, row, col) => page.locator(`[part~=cell][data-row="${row}"][data-col="${col}"]`);
const ELSE_IF = JS.replace("if (row + col", "else if (row + col");

test("a failing game is stepped through both ways, until an edit makes it stale @quick", async ({
  page,
}) => {
  await open(page, "JavaScript");
  await submit(page, ELSE_IF, "failed");
  await expect(field(page, "antiDiag")).toHaveAttribute("data-value", "2");
  await expect(markedLine(page)).toHaveText("return 0;");
  await expect(button(page, "Next line")).toBeDisabled();

  await press(page, "1,1 X → 0");
  await expect(field(page, "diag").locator("mark")).toHaveText("0");
  await expect(field(page, "antiDiag").locator("mark")).toHaveCount(0);
  await expect(page.locator(".faded-line", { hasText: "antiDiag +=" })).toHaveCount(1);
  expect(await property(page, "ply")).toBe(3);
  await press(page, "Start of this call");
  await press(page, "Next line");
  await expect(markedLine(page)).toContainText("const add");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-current-line", "11");

  await write(page, JS);
  await expect(result(page)).toContainText("You have changed the code");
  await expect(markedLine(page)).toHaveCount(0);
});

test("playing against the code marks a wrong answer, and follows an edit @quick", async ({
  page,
}) => {
  await open(page, "JavaScript");
  await write(page, ELSE_IF);
  await press(page, "Play against my code");
  for (const move of ["02", "00", "11", "01", "20"]) await cell(page, ...move).click();
  const headline = result(page).getByRole("heading").first();
  await expect(headline).toHaveText("✗ move(2, 0, 1) returned 0, and should return 1");

  await write(page, JS);
  await press(page, "0,1 O → 0");
  await cell(page, 2, 0).click();
  await expect(headline).toHaveText("✓ move(2, 0, 1) returned 1, which is right");
  await page.getByRole("combobox", { name: "Board size" }).selectOption("8");
  await expect(field(page, "n")).toHaveAttribute("data-value", "8");
  expect(await property(page, "ply")).toBe(0);
});

test("a call that breaks Python or never ends is named, and the next run works", async ({
  page,
}) => {
  await open(page, "Python");
  const cached = `@cache\ndef f(x): return f(x + 1)\n${PYTHON.replace("add = 1", "f(0); add = 1")}`;
  await submit(page, cached, "failed", /move\(0, 0, 1\)/, /ran out of stack|RecursionError/);
  const hungry = PYTHON.replace("add = 1", "[0] * 2**30; add = 1");
  await submit(page, hungry, "failed", "move(0, 0, 1) at n = 2 ran out of memory");
  const endless = PYTHON.replace("add = 1", "while True: print(row)\n        add = 1");
  await submit(page, endless, "timed-out", "move(");
  await write(page, PYTHON);
  await press(page, "Play against my code");
  await cell(page, 0, 0).click();
  await expect(result(page)).toContainText("which is right", SLOW);
});

test("Python that cannot be instantiated is said not to have loaded", async ({ page }) => {
  await page.context().route("**/*.wasm", (route) => route.fulfill({ body: "not WebAssembly" }));
  await open(page, "Python");
  await press(page, "Check");
  await expect(result(page)).toContainText("could not be loaded", SLOW);
});

for (const saveData of [false, true]) {
  test(`typing ${saveData ? "spares a browser that saves data" : "starts Python"}`, async ({
    page,
  }) => {
    await page.addInitScript((saveData) => {
      Object.defineProperty(navigator, "connection", { value: { saveData } });
      window.workers = 0;
      window.Worker = class {
        postMessage() {
          window.workers++;
        }
      };
    }, saveData);
    await open(page, "Python");
    expect(await page.evaluate("workers")).toBe(0);
    await editor(page).pressSequentially("# a");
    expect(await page.evaluate("workers")).toBe(saveData ? 0 : 1);
  });
}

test("on a Mac Ctrl+Enter checks, and Esc and Tab leave a selection as it is", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "platform", { value: "MacIntel" }),
  );
  await open(page, "JavaScript");
  const before = await editor(page).textContent();
  await editor(page).focus();
  for (const key of ["Meta+a", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Check")).toBeFocused();
  expect(await editor(page).textContent()).toBe(before);
  await editor(page).fill("class {");
  await editor(page).press("Control+Enter");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "error");
});

testAccessibility("Check my code", async (page) => {
  await open(page, "Java");
  await expectAccessible(page, "another language");
  await choose(page, "JavaScript");
  await submit(
    page,
    JS.replace("const add", "console.log(this); const add").replace("- 1", ""),
    "failed",
  );
  await expect(result(page).getByRole("heading").first()).toBeInViewport();
  await expectAccessible(page, "a failure");
  await submit(page, JS, "passed", "stay level as n grows: O(1)");
  await expectAccessible(page, "a pass");
  await press(page, "Play against my code");
  await cell(page, 1, 1).click();
  await expect(result(page)).toContainText("which is right");
  await expectAccessible(page, "a game against the code");
});

test("a wrong Output on the main page leads here", async ({ page }) => {
  await page.goto(`${INDEX}#panels=input&v=1`);
  const link = page.getByRole("link", { name: "check your code" });
  await expect(link).toBeHidden();
  await paste(page, "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,0]");
  await link.click();
  await expect(editor(page)).toContainText("class TicTacToe");
});

test("Start over and a paste are taken back from Earlier versions @quick @firefox", async ({
  page,
}) => {
  await open(page, "JavaScript");
  await submit(page, `${ELSE_IF} (`, "error");
  await write(page, "// something else");
  await press(page, "Start over");
  await page.reload();
  const versions = list(page, "Earlier versions");
  await expect(versions.locator("option")).toHaveText([
    /Earlier/,
    /no verdict, 1 line/,
    /did not load/,
  ]);
  await versions.selectOption({ index: 2 });
  await expect(editor(page)).toContainText("else if (row + col");
});

test("a typing mistake leaves the game against the code on the board", async ({ page }) => {
  await open(page, "JavaScript");
  await write(page, JS);
  await press(page, "Play against my code");
  await cell(page, 0, 0).click();
  await write(page, `${JS} (`);
  await cell(page, 1, 1).click();
  await expect(result(page)).toContainText("SyntaxError");
  await write(page, JS);
  await cell(page, 2, 2).click();
  await expect(result(page)).toContainText("move(2, 2, 1) returned 0, which is right");
  expect(await property(page, "moves")).toBe("0,0 1,1 2,2");
});

test("a server that sends scripts as text is named as the reason that Python cannot start", async ({
  page,
}) => {
  await page.route("**/python-worker.js", (route) =>
    route.fulfill({ contentType: "text/plain", body: "" }),
  );
  await open(page, "Python");
  await press(page, "Check");
  await expect(result(page)).toContainText("sends scripts as text/plain");
});

test("a paste over a selection is a version, however little it replaces", async ({ page }) => {
  await open(page, "JavaScript");
  await write(page, JS);
  await editor(page).pressSequentially("// idea");
  await write(page, JS);
  await page.reload();
  await list(page, "Earlier versions").selectOption({ index: 1 });
  await expect(editor(page)).toContainText("// idea");
});

test("a tab keeps its own language over a reload", async ({ page, context }) => {
  await page.goto(`${site.address}check.html`);
  await write(page, "# mine");
  await open(await context.newPage(), "Java");
  await page.reload();
  await expect(list(page, "Language")).toHaveValue("python");
});

for (const [where, sandbox, policy, cause] of [
  ["a sandbox @firefox", 'sandbox="allow-scripts"', "", "allow-same-origin"],
  // Firefox reports the refusal as an uncaught error, which would fail any test.
  ["a policy", "", "worker-src 'none'", "security policy forbids it"],
])
  test(`Python keeps its code and offers the test file under ${where}`, async ({ page }) => {
    const frame = `<iframe ${sandbox} src="exercise.html#language=python" width="700" height="700"></iframe>`;
    const host = await serve(`${ROOT}dist`, 0, (request, response, next) => {
      response.setHeader("content-security-policy", policy);
      if (request.url === "/article") response.setHeader("content-type", "text/html").end(frame);
      else next();
    });
    await page.goto(`${host.address}article`);
    const exercise = page.frameLocator("iframe");
    await editor(exercise).pressSequentially("# mine");
    await expect(exercise.getByText(cause)).toBeVisible();
    await expect(exercise.getByText("may block downloads")).toHaveCount(sandbox ? 1 : 0);
    await press(exercise, "Copy test file");
    await expect(editor(exercise)).toContainText("# mine");
    host.close();
  });

import { longGame } from "../support.js";
import {
  badges,
  button,
  cell,
  error,
  expect,
  openArticle,
  paste,
  play,
  press,
  pressInMenu,
  property,
  status,
  test,
  type,
} from "./helpers.js";

test.beforeEach(({ page }) =>
  openArticle(page, '<tic-tac-toe moves="2,2" panels="counts timeline input"></tic-tac-toe>'),
);
const shown = (page) => page.locator(".app");

test("a failing test goes to its first wrong answer, and says what is known @quick", async ({
  page,
}) => {
  await paste(page, "[[3],[0,0,1],[1,1,2],[2,2,1],[0,1,1]]\nOutput: [null,0,0,1,1]");
  await expect(shown(page)).toContainText("Read as 4 moves on a 3×3 board");
  await expect(shown(page)).toContainText(
    "Your Output first goes wrong at move 3. It has 1, but the answer is 0, because nobody has a whole line yet. The fullest line through that move, the main diagonal, has 2 X, 1 O and 0 empty cells.",
  );
  await expect(shown(page)).toContainText("One test cannot show which bug this is");
  await expect(shown(page)).toContainText("Both players add 1");
  await expect(shown(page)).toContainText("One player moves twice running at move 4");
  expect(await property(page, "ply")).toBe(3);

  await paste(page, "[[2],[0,0,2]] Output: [null,1] Expected: [null,2]");
  await expect(shown(page)).toContainText("None of our six mistakes gives this output.");
  await expect(shown(page)).toContainText("The Expected first goes wrong at move 1");
  await pressInMenu(page, "A draw");
  await expect(shown(page)).not.toContainText("Your Output");
});

test("an answer to LeetCode 1275 is checked too", async ({ page }) => {
  await paste(
    page,
    'moves = [[0,0],[0,1],[1,0],[0,2],[1,2],[1,1],[2,1],[2,2],[2,0]]\nOutput: "Draw"',
  );
  await expect(shown(page)).toContainText(
    'Your Output is wrong. It has "Draw", but the answer is "A", because the last move fills column 0.',
  );
  await expect(shown(page)).toContainText("Draw checked first");
});

test("a missed win names its line, and the snippet is about that kind of line", async ({
  page,
}) => {
  await paste(page, "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,0]");
  await expect(shown(page)).toContainText("fills column 1");
  await expect(shown(page)).toContainText("cols[col] == n");
  await paste(page, '[[2],[0,1,2]] Output: [null,"*in*valid"]');
  await expect(shown(page)).toContainText('It has "*in*valid", but');
  await paste(page, "XO./.X./...");
  await expect(shown(page)).toContainText("A legal board: in progress.");
});

test("text with no game in it leaves the game alone", async ({ page }) => {
  for (const [text, message] of [
    ["Why does my code fail on a 3x3 board?", "No game was found"],
    ["n = 4", "no moves and no board"],
    ["[]", "no moves and no board"],
    [
      "class TicTacToe:\n    def __init__(self, n):\n        self.rows = [0] * n",
      "a solution's code",
    ],
  ]) {
    await paste(page, text);
    await expect(error(page)).toContainText(message);
    expect([await property(page, "n"), await property(page, "moves")]).toEqual([3, "2,2"]);
  }
});

test("two boards are both offered", async ({ page }) => {
  await paste(page, "  X  \n     \n     ");
  await expect(button(page, "Read as a board")).toHaveCount(2);
  await button(page, "Read as a board").last().click();
  expect(await property(page, "board")).toBe(".X./.../...");
});

test("a refusal keeps the game and the text, and shows it only as text @firefox", async ({
  page,
}) => {
  const text = "0,0 <img id=made src=x>";
  await page.getByRole("textbox").fill(text);
  await type(page, "Control+Enter");
  await expect(error(page)).toContainText("Line 1, column 5");
  await expect(page.getByRole("textbox")).toHaveValue(text);
  await expect(page.locator("#made")).toHaveCount(0);
  await paste(page, "[[101],[0,0,1]]");
  await expect(error(page)).toContainText("n must be from 1 to 100, not 101");
  expect(await property(page, "moves")).toBe("2,2");
});

test("a 10,000-move game shows that it is being read, and then itself", async ({ page }) => {
  const hadProgress = await page.getByRole("textbox").evaluate(
    async (box, value) => {
      box.value = value;
      box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
      await Promise.resolve();
      return box.parentElement.querySelector("progress") !== null;
    },
    `n = 100\n${longGame().join(" ")}`,
  );
  expect(hadProgress).toBe(true);
  await expect(status(page)).toContainText("draw");
  await expect(cell(page, 99, 97)).toHaveAttribute("data-last");
});

test("two readings are both offered @quick", async ({ page }) => {
  for (const [choice, rows] of [
    ["Read as moves", "R0: 0"],
    ["Read as a board", "R0: 1"],
  ]) {
    await page.getByRole("textbox").fill("[[0,0,1],[0,1,2],[1,1,1]]");
    await press(page, "Read it");
    await expect(error(page)).toContainText("in more than one way");
    await press(page, choice);
    await expect(badges(page).first()).toHaveText(rows);
  }
});

test("an illegal move is named, and 1-based coordinates can be mended", async ({ page }) => {
  await paste(page, "1,1 2,2 3,3");
  await expect(error(page)).toContainText(
    "Move 3, move(3, 3, 1), is illegal. (3, 3) is off the board",
  );
  expect(await property(page, "moves")).toBe("1,1 2,2");
  await press(page, "Count from 1");
  expect(await property(page, "moves")).toBe("0,0 1,1 2,2");
});

test("a legal board is reconstructed, and can be stepped and played on", async ({ page }) => {
  await paste(page, '["XX ", "OO ", "   "]');
  await expect(shown(page)).toContainText("Reconstructed");
  await press(page, "Previous move");
  await press(page, "Next move");
  expect(await property(page, "board")).toBe("XX./OO./...");
  await play(page, "0,2");
  await expect(status(page)).toContainText("(X) wins");
  expect(await property(page, "board")).toBeNull();
});

test("an impossible board shows every reason, its counts and its lines @quick", async ({
  page,
}) => {
  await paste(page, "OOO/X../XXX");
  await expect(status(page)).toContainText("Impossible");
  await expect(page.locator(".verdict p")).toContainText([
    "Both players have a line",
    "O has a line",
  ]);
  await expect(page.locator(".band.illegal")).toHaveCount(2);
  await expect(badges(page)).toContainText(["R0: -3", "R2: 3"]);
  await press(page, "Back to the game");
  await expect(page.locator("[part~=cell]:not(:empty)")).toHaveText(["X"]);

  await paste(page, "OOO/XX./...");
  await expect(shown(page)).toContainText("It would be legal had O started: O wins.");
  await press(page, "Load with O first");
  await expect(status(page)).toContainText("(O) wins");
});

test("a board can be set up by clicking @firefox", async ({ page }) => {
  await press(page, "Set up a board");
  await play(page, "0,0");
  await expect(shown(page)).toContainText("X has too many marks: 2 against 0");
  await expect(button(page, "Load as a game")).toHaveCount(0);
  await play(page, "0,0 1,1 1,1 1,1");
  await expect(cell(page, 1, 1)).toBeEmpty();
  await press(page, "Load as a game");
  expect(await property(page, "moves")).toBe("2,2 0,0");
  await expect(cell(page, 1, 1)).toBeFocused();
});

test("a text that cannot be read gets its error, and no verdict on the board before it", async ({
  page,
}) => {
  for (const board of ["XO./.X./...", "OOO/.../XXX"]) {
    await paste(page, board);
    await expect(page.locator(".verdict")).toBeVisible();
    await paste(page, "XO./.X");
    await expect(error(page)).toBeVisible();
    await expect(page.locator(".verdict")).toHaveCount(0);
  }
  await press(page, "Set up a board");
  await expect(button(page, "Back to the game")).toBeVisible();
});

test("a text whose game has gone from the board says so", async ({ page }) => {
  await paste(page, "0,0 1,1");
  await pressInMenu(page, "A draw");
  await expect(shown(page)).toContainText("to see this text on the board");
});

import { Game } from "tictactoe-viz";
import { seeded } from "../support.js";
import { ALL_PANELS, expect, openArticle, test } from "./helpers.js";

const TEXTS = [
  "0,0 1,1 0,0",
  "XO./.X./..O",
  "OOO/.../XXX",
  "O./..",
  "[[0,0],[1,1]]",
  "1,1 3,3",
  "[[9],[8,8,2]] Output: [null,2]",
  "[[3],[",
  "X",
];
const VALUES = {
  n: ["1", "2", "4", "9", "0", null],
  moves: [...TEXTS, "0,0 1,0 0,1 1,1 0,2", null],
  board: [...TEXTS, null, null, null],
  ply: ["0", "1", "3", "x", null],
  panels: [ALL_PANELS, ALL_PANELS, ALL_PANELS, "counts timeline code", "", null],
  language: ["java", "rust", "go", null],
  strategy: ["scan", "line-list", "through-move", null],
  line: ["R1", "C8", "diag", null],
  step: ["0", "3", "99", null],
  mistake: ["else-if", "empty-match", null],
  theme: ["dark", null],
  readonly: ["", null, null, null],
};

/** Runs in the page: one random act, then a report of what is on screen. */
async function act(element, { kind, pick, detail, texts, values }) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const choose = (list, by = pick) => list[by % list.length];
  const fire = (node, name, init) =>
    node.dispatchEvent(new (init ? InputEvent : Event)(name, { bubbles: true, ...init }));
  const acts = [
    () => choose(all("[part~=cell]")).click(),
    () => choose(all("[part~=cell]")).click(),
    () => choose(all("[part~=cell]")).focus(),
    () => choose(all("button:not([hidden], [hidden] *), [type=radio]"))?.click(),
    () => choose(all("button:not([hidden], [hidden] *), [type=radio]"))?.click(),
    () => root.querySelector(".play")?.click(),
    () => choose(all("[data-line]"))?.dispatchEvent(new Event("pointerover", { bubbles: true })),
    () =>
      choose(all("[part~=cell]")).dispatchEvent(
        new KeyboardEvent("keydown", { key: choose([..."fjkle+++,....."], detail), bubbles: true }),
      ),
    (control = choose(all("select:enabled, [type=range]:enabled"))) => {
      if (!control) return;
      control.value = control.options
        ? choose([...control.options].slice(0, 10), detail).value
        : detail % (Number(control.max) + 1);
      fire(control, control.options ? "change" : "input");
    },
    (box = root.querySelector("textarea:not([readonly])")) => {
      if (!box) return;
      box.value = choose(texts);
      fire(box, "input", { inputType: "insertFromPaste" });
    },
    (name = choose(Object.keys(values))) => {
      const value = choose(values[name], detail);
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    },
    () => pick % 4 === 0 && element.parentNode.append(element),
  ];
  choose(acts, kind)();
  await Promise.resolve();
  const { n, moves, ply, board } = element;
  const cells = all("[part~=cell]").map((node) => node.textContent);
  const isEditing = /Impossible|Setting up/.test(root.querySelector("[part~=status]").textContent);
  return { n, moves, ply, board, cells, isEditing };
}

test("a monkey at every control throws nothing, and the cells match the properties", async ({
  page,
}) => {
  await page.clock.install();
  await openArticle(page, `<tic-tac-toe panels="${ALL_PANELS}"></tic-tac-toe>`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const figure = await page.locator("tic-tac-toe").elementHandle();
  const random = seeded(348);
  for (let step = 0; step < 600; step++) {
    if (random(6) === 0) await page.clock.runFor(1000);
    const [kind, pick, detail] = [random(1e4), random(1e4), random(1e4)];
    const choice = { kind, pick, detail, texts: TEXTS, values: VALUES };
    const { n, moves, ply, board, isEditing, cells } = await figure.evaluate(act, choice);
    const game = Game.from_notation(isEditing ? 100 : n, isEditing ? "" : moves);
    game.seek(isEditing ? 0 : ply);
    const rows = isEditing
      ? board.split("/")
      : Array.from({ length: n }, (_, row) => game.row(row));
    expect(cells.map((mark) => mark || ".").join(""), `step ${step}`).toBe(rows.join(""));
  }
});

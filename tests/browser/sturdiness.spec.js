import { Game, judge, parse } from "tictactoe-viz";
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
    () => root.querySelector("[aria-label=Play]")?.click(),
    () => choose(all(".slot"))?.dispatchEvent(new Event("pointerenter")),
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
  const texted = (selector) => all(selector).map((node) => node.textContent);
  const { n, moves, ply, board, strategy, panels } = element;
  return {
    n,
    moves,
    ply,
    board,
    strategy,
    panels,
    cells: texted("[part~=cell]"),
    badges: texted("[part~=badge]"),
    status: texted("[part~=status]")[0],
  };
}

/** What the engine, run afresh in Node, says should be on screen. */
function expected({ n, moves, ply, board, status }) {
  const isSetup = /Impossible|Setting up/.test(status);
  const marks = isSetup
    ? [...board.replaceAll("/", "")].flatMap((mark, i) =>
        mark === "." ? [] : { row: Math.floor(i / n), col: i % n, player: mark === "X" ? 1 : 2 },
      )
    : parse(`n = ${n}\n${moves}`, { as: "moves" }).moves.slice(0, ply);
  const cells = Array(n * n).fill("");
  for (const { row, col, player } of marks) cells[row * n + col] = " XO"[player];
  if (isSetup)
    return {
      cells,
      says: judge(board.split("/")).verdict === "impossible" ? "Impossible" : "Setting up",
    };

  const game = new Game(n);
  const counts = () => Object.values(game.counts()).flat();
  for (const { row, col, player } of marks) game.make_move(row, col, player);
  const last = marks.at(-1)?.player ?? 2;
  const outcome =
    { "x-wins": "(X) wins", "o-wins": "(O) wins", draw: "draw" }[game.status()] ??
    `Player ${3 - last} `;
  const after = counts();
  game.undo();
  // Inside a move it is still the mover's turn, and each counter has its old or its new value.
  const isInside = marks.length > 0 && status.startsWith(`Player ${last} `);
  return {
    cells,
    says: isInside ? `Player ${last} ` : outcome,
    after,
    before: isInside ? counts() : after,
  };
}

for (const seed of [348, 794]) {
  test(`a random walk over every control always agrees with the engine: seed ${seed}`, async ({
    page,
  }) => {
    await page.clock.install();
    await openArticle(page, `<tic-tac-toe panels="${ALL_PANELS}"></tic-tac-toe>`);
    await page.clock.pauseAt(Date.now() + 60_000);
    const random = seeded(seed);
    for (let step = 0; step < 900; step++) {
      if (random(6) === 0) await page.clock.runFor(1000);
      const choice = {
        kind: random(1e4),
        pick: random(1e4),
        detail: random(1e4),
        texts: TEXTS,
        values: VALUES,
      };
      const screen = await page.locator("tic-tac-toe").evaluate(act, choice);
      const { cells, says, before, after } = expected(screen);
      const where = `step ${step}: ${JSON.stringify(screen)}`;
      const wrongBadges = screen.badges.filter(
        (badge, index) =>
          after && ![before[index], after[index]].includes(Number(badge.split(": ")[1])),
      );
      expect(
        { cells: screen.cells, hasStatus: screen.status.includes(says), wrongBadges },
        where,
      ).toEqual({ cells, hasStatus: true, wrongBadges: [] });
    }
  });
}

test("1,000 new games and 1,000 mounts leave no memory and no timer behind", async ({ page }) => {
  await page.addInitScript(() => {
    // Without finalizers, only an explicit free gives memory back.
    delete window.FinalizationRegistry;
    const { Instance } = WebAssembly;
    WebAssembly.Instance = class extends Instance {
      constructor(...args) {
        super(...args);
        window.memory = this.exports.memory;
      }
    };
    window.timers = new Set();
    const [start, stop] = [setTimeout, clearTimeout];
    window.setTimeout = (run, delay) => {
      const id = start(() => timers.delete(id) && run(), delay);
      timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => timers.delete(id) && stop(id);
  });
  await openArticle(page, '<tic-tac-toe n="40"></tic-tac-toe>');
  const { sizes, whileMounted, left } = await page
    .locator("tic-tac-toe")
    .evaluate(async (resident) => {
      const sizes = [];
      let whileMounted = 0;
      for (let round = 1; round <= 1000; round++) {
        resident.shadowRoot.querySelector(".new-game").click();
        const visitor = Object.assign(document.createElement("tic-tac-toe"), {
          n: 12,
          moves: "0,0 1,1 2,2",
          ply: 0,
          panels: "timeline",
        });
        document.body.append(visitor);
        await Promise.resolve();
        visitor.shadowRoot.querySelector("[aria-label=Play]").click();
        whileMounted += timers.size;
        visitor.remove();
        // Reading a removed element must not bring its engine back for good.
        if (visitor.moves !== "0,0 1,1 2,2") throw new Error("The moves were lost.");
        if (round === 50 || round === 1000) sizes.push(memory.buffer.byteLength);
      }
      return { sizes, whileMounted, left: timers.size };
    });
  expect({ size: sizes[1], whileMounted, left }).toEqual({
    size: sizes[0],
    whileMounted: 1000,
    left: 0,
  });
});

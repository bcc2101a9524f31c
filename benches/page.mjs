// `npm run bench [-- BASELINE.html]`. docs/performance.md explains each figure.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { Game, judge, parse } from "tictactoe-viz";
import { gzippedSize, LIGHT_SCRIPT, SCRIPT } from "../scripts/bundle.mjs";
import { listingSource } from "../scripts/listings.mjs";
import { serve } from "../scripts/serve.mjs";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/toolchain.mjs";
import { longGame } from "./games.mjs";
import {
  callTime,
  checkTime,
  clickCosts,
  layoutShift,
  mainThreadTime,
  median,
  pasteTime,
  settle,
  startTime,
} from "./measure.mjs";
import { responses } from "./responses.mjs";

const ROUNDS = 5;
/** Eight moves that end no game. */
const OPENING = [0, 1, 2, 4, 3, 5, 7, 6].map((index) => [Math.floor(index / 3), index % 3]);
const LONG = longGame();
const INDEX = pathToFileURL("index.html").href;
const BASELINE =
  process.argv[2] && pathToFileURL(resolve(process.env.INIT_CWD ?? "", process.argv[2])).href;

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });

/** @param {string} name @param {string} figure */
const report = (name, figure) => console.log(`${name.padEnd(51)} ${figure}`);
/** @param {number} top @param {number} bottom @param {string} [unit] */
const ratio = (top, bottom, unit = "ms") =>
  `${(top / bottom).toFixed(2)} times (${top.toFixed(2)} against ${bottom.toFixed(2)} ${unit})`;

/**
 * @template T
 * @param {(page: import("playwright-core").Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function withPage(use) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  const result = await use(page);
  await page.close();
  return result;
}

/** @param {number} n @param {number[][]} played @param {number[][]} timed */
function ourMoves(n, played, timed) {
  return withPage(async (page) => {
    await page.goto(`${INDEX}#n=${n}&moves=${played.join("+")}&v=1`);
    await settle(page);
    // A large board has only the cells near the view, so the view goes to the first timed one.
    await page.locator(".frame").evaluate(
      (frame, [down, across]) =>
        frame.scrollTo(across * frame.scrollWidth, down * frame.scrollHeight),
      timed[0].map((index) => index / n),
    );
    const costs = await clickCosts(
      page,
      timed.map(([row, col]) => `[data-row="${row}"][data-col="${col}"]`),
    );
    const ply = await page.evaluate('document.querySelector("tic-tac-toe").ply');
    if (ply !== played.length + timed.length) throw new Error("The clicks made no moves.");
    return costs;
  });
}

/** Setting properties of the page's figure. @param {object} properties @param {string} [link] */
function showing(properties, link = "") {
  return withPage(async (page) => {
    await page.goto(INDEX + link);
    const figure = await page.locator("tic-tac-toe").elementHandle();
    return mainThreadTime(page, async () =>
      figure?.evaluate((node, values) => void Object.assign(node, values), properties),
    );
  });
}

/**
 * The first check, ten seconds after the learner began to type, and the median of the next three.
 * @param {string} strategy
 * @param {string} language
 */
async function checking(strategy, language) {
  const source = listingSource(strategy, language);
  const site = await serve("dist");
  const [first, ...later] = await withPage(async (page) => {
    await page.goto(`${site.address}check.html`);
    await page.getByRole("combobox", { name: "Language" }).selectOption(language);
    const times = [await checkTime(page, source, 10_000)];
    for (let round = 0; round < 3; round++) times.push(await checkTime(page, source));
    return times;
  });
  site.close();
  report(
    `Checking ${strategy} in ${language}`,
    `${median(later).toFixed(0)} ms, and ${first.toFixed(0)} ms the first time (${(first / median(later)).toFixed(1)} times)`,
  );
}

/** The baseline is the original LC 348 page, whose own functions set its size. @param {number} n */
function baselineMoves(n) {
  return withPage(async (page) => {
    await page.goto(BASELINE);
    await page.evaluate(`boardSize.replaceChildren(new Option(${n})); reset();`);
    return clickCosts(
      page,
      OPENING.map(([row, col]) => `#boardDisplay > :nth-child(${row * n + col + 1})`),
    );
  });
}

/**
 * Takes the measurements in turn, round after round, so that noise falls on all alike.
 * @param {(() => Promise<number | number[]>)[]} measures
 */
async function interleaved(...measures) {
  /** @type {number[][]} */
  const samples = measures.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of measures.entries())
      samples[index].push(...[await measure()].flat());
  }
  return samples.map(median);
}

/** @param {number} count */
function startWith(count) {
  const path = `target/start-${count}.html`;
  writeFileSync(
    path,
    `<!doctype html><script src="../${SCRIPT}" defer></script>${"<tic-tac-toe></tic-tac-toe>".repeat(count)}`,
  );
  return withPage((page) => startTime(page, pathToFileURL(path).href));
}

/** In nanoseconds, with its undo. @param {number} n */
function engineMove(n) {
  const game = new Game(n);
  let index = 0;
  return (
    1e3 *
    callTime(() => {
      for (let i = 0; i < 1000; i++) {
        index = (index + 7919) % (n * n);
        game.make_move(Math.floor(index / n), index % n);
        game.undo();
      }
    })
  );
}

/** @param {number} n */
function parseAndJudge(n) {
  const text = Array.from({ length: n }, (_, row) =>
    (row % 2 ? "OX" : "XO").repeat(n / 2 - 1).concat(".."),
  ).join("\n");
  return callTime(() => {
    const read = parse(text);
    if (read.kind !== "board" || judge(read.rows).moves.length === 0)
      throw new Error("The board was not judged legal.");
  });
}

for (const path of [SCRIPT, LIGHT_SCRIPT]) {
  const script = readFileSync(path, "utf8");
  const engine = gzippedSize(script) - gzippedSize(script.replace(/[\w+/]{10000,}/, ""));
  report(`${path}, gzipped`, `${gzippedSize(script)} bytes, of which the engine ${engine}`);
}

for (const contents of [
  ...["Game", "parse", "check"].map((name) => `export { ${name} } from "tictactoe-viz"`),
  'import "tictactoe-viz/define"',
]) {
  const stdin = { contents, resolveDir: "." };
  const built = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
  report(`${contents}, minified and gzipped`, `${gzippedSize(built.outputFiles[0].text)} bytes`);
}

/** A click that does nothing. Its cost is that of the measuring, and is taken off each move's. */
const idleClicks = () =>
  withPage(async (page) => {
    await page.goto(INDEX);
    return clickCosts(
      page,
      OPENING.map(() => "body"),
    );
  });
const baselines = BASELINE ? [() => baselineMoves(3), () => baselineMoves(100)] : [];
const [idle, ...gross] = await interleaved(
  idleClicks,
  () => ourMoves(3, [], OPENING),
  () => ourMoves(100, [], OPENING),
  () => ourMoves(100, [], LONG.slice(0, 8)),
  () => ourMoves(100, LONG.slice(0, -8), LONG.slice(-8)),
  ...baselines,
);
const [small, large, early, late, theirSmall, theirLarge] = gross.map((cost) => cost - idle);
report("A move and its frame, n = 100 against n = 3", ratio(large, small));
if (BASELINE) {
  report("The baseline against ours, n = 100", ratio(theirLarge, large));
  report("Ours against the baseline, n = 3", ratio(small, theirSmall));
}
report("The last moves of 10,000 against the first", ratio(late, early));
const [shown20, shown100, shownFull, inScan] = await interleaved(
  () => showing({ n: 20 }),
  () => showing({ n: 100 }),
  () => showing({ n: 100, moves: LONG.join(" ") }),
  () => showing({ step: 20_000 }, "#n=100&moves=0,0&panels=sums+code&strategy=scan&v=1"),
);
report("Showing n = 100 against n = 20", ratio(shown100, shown20));
report("Showing 10,000 moves against an empty n = 20", ratio(shownFull, shown20));
report("Stepping back into a scan at n = 100", `${inScan.toFixed(0)} ms`);
const [slowest] = await withPage((page) => responses(page, INDEX));
report("The slowest click or key at n = 100", `${slowest.time.toFixed(0)} ms (${slowest.name})`);
const [engineSmall, engineLarge, textSmall, textLarge] = await interleaved(
  async () => engineMove(10),
  async () => engineMove(1000),
  async () => parseAndJudge(100),
  async () => parseAndJudge(316),
);
report("An engine move and undo, n = 1,000 against n = 10", ratio(engineLarge, engineSmall, "ns"));
report("Parsing and judging 99,856 cells against 10,000", ratio(textLarge, textSmall));

const [pasted, one, twenty] = await interleaved(
  () =>
    withPage(async (page) => {
      await page.goto(`${INDEX}#panels=counts+timeline+input&v=1`);
      return pasteTime(
        page,
        JSON.stringify([[100], ...LONG.map((cell, ply) => [...cell, 1 + (ply % 2)])]),
      );
    }),
  () => startWith(1),
  () => startWith(20),
);
report("From pasting 10,000 moves to seeing them", `${pasted.toFixed(0)} ms`);
report(
  "From navigation to a playable board",
  `${one.toFixed(0)} ms with one element, ${twenty.toFixed(0)} ms with twenty`,
);
const site = await serve("dist");
const stepping = "index.html#moves=0,0&panels=controls+sums+timeline+code&v=1";
for (const path of [
  "index.html",
  "learn.html",
  "check.html",
  "authors.html",
  "exercise.html",
  "minimal/",
  stepping,
]) {
  const shifts = [];
  for (const size of [
    { width: 390, height: 844 },
    { width: 1280, height: 720 },
  ])
    shifts.push(
      await withPage(async (page) => {
        await page.setViewportSize(size);
        return (await layoutShift(page, site.address + path)).toFixed(3);
      }),
    );
  report(
    `Layout shift of ${path === stepping ? "a link to Step through" : path}`,
    `${shifts[0]} on a phone, ${shifts[1]} on a laptop`,
  );
}
site.close();
await checking("counters", "javascript");
await checking("counters", "python");
await checking("scan", "python");
await browser.close();

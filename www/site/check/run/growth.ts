// How many steps a move takes as the board grows, beside the counters counted the same way.

import listings from "built:listings";
import {
  fit_blocks,
  fit_growth,
  growth_samples,
  type Sample,
  type Shape,
} from "../../../engine/wasm.js";
import type { Language } from "../../../listings/languages.js";
import { sourceOf } from "../../../listings/source.js";
import { SUPPORT } from "../languages/index.js";
import type { LineCost, Source } from "../languages/jobs.js";
import { printingLines } from "../languages/printing.js";
import type { TestFile } from "../languages/support.js";
import { Interrupted, type Runner } from "./runner.js";

/** The costliest move of one size, in the games that cost the most. */
export interface Bar {
  n: number;
  steps: number;
  /** The same for the O(1) counters, where they can be run and are charted. */
  counters?: number;
}

export interface Growth {
  shape: Shape;
  /** The steps were seen to grow at least like this, even if `shape` is unclear. */
  atLeast: Shape;
  bars: Bar[];
  /** The line that takes the most steps in the last bar. */
  busiest?: LineCost;
  /** The line whose cost is most in doubt. */
  doubted?: number;
  /** The shape without the lines that only print, if that is a better one. */
  withoutPrints?: Shape;
  /** Whether a test file had no means to count. */
  isUnmeasured?: boolean;
}

/** The counted moves of one of the engine's samples. */
type Moves = LineCost[][];

/** Counting gives up at a move of more steps than this. */
const MOST_STEPS = 500_000;

/** Counts in a Worker, for as long as the result `isWanted`. */
export async function countSteps(
  runner: Pick<Runner, "run">,
  language: Language,
  source: Source,
  isWanted: () => boolean,
): Promise<Growth> {
  /** Stops at the first game that cannot be counted. The samples before it still stand. */
  async function count(subject: Source, samples: Sample[]): Promise<Moves[]> {
    const all: Moves[] = [];
    for (const { games, counted } of samples) {
      const moves: Moves = [];
      for (const game of games) {
        const costs =
          isWanted() &&
          (await runner.run("count", subject, game, counted, MOST_STEPS).catch(giveUp));
        if (!costs || costs.length === 0) return all;
        moves.push(...costs);
      }
      all.push(moves);
    }
    return all;
  }
  let isGone = false;
  const giveUp = (error: unknown): undefined => {
    if (!(error instanceof Interrupted)) throw error;
    isGone = true;
  };

  const samples = growth_samples();
  const counted = await count(source, samples);
  const { growth, charted } = growthOf(counted, samples);
  const code = sourceOf(listings.counters[language] ?? []);
  // The counters are counted only for the chart, which is drawn only for steps that grow.
  const reference =
    isGone || growth.atLeast === "level"
      ? []
      : await count({ code, className: "TicTacToe", methodName: "move" }, charted);
  const bars = growth.bars.map((bar, at) => ({
    ...bar,
    counters: reference[at] && stepsOf(costliest(reference[at])),
  }));

  const prints = printingLines(SUPPORT[language], source.code);
  const quiet = counted.map((moves) =>
    moves.map((move) => move.filter(({ line }) => !prints.includes(line))),
  );
  const { shape } = growthOf(quiet, samples).growth;
  return {
    ...growth,
    bars,
    withoutPrints: shape === growth.shape || shape === "unclear" ? undefined : shape,
  };
}

/** Fits a test file's counts. src/check/result_line/mod.rs describes the numbers of each sample. */
export function growthOfCost(
  file: TestFile | undefined,
  code: string,
  cost: number[][] | undefined,
): Growth {
  if (!cost) return { shape: "unclear", atLeast: "level", bars: [], isUnmeasured: true };
  const doubted = file?.uncountedLine?.(code);
  if (file?.counts === "blocks") return { ...fit_blocks(cost, doubted !== undefined), doubted };
  const counted = cost.map(([most = 0, doubted = 0, unknown = 0, ...pairs]): Moves => {
    const lines = pairs.flatMap((line, at) =>
      at % 2 ? [] : { line, steps: pairs[at + 1] ?? 0, doubt: 0, isUnknown: false },
    );
    const doubt = most - stepsOf(lines);
    return [[...lines, { line: unknown || doubted, steps: 0, doubt, isUnknown: unknown > 0 }]];
  });
  return growthOf(counted, growth_samples()).growth;
}

/** Has the engine fit the moves that were `counted` of each of `samples`. */
function growthOf(counted: Moves[], samples: Sample[]): { growth: Growth; charted: Sample[] } {
  const worst = counted.map(costliest);
  const mostOf = (move: LineCost[]): number =>
    move.reduce((sum, { steps, doubt }) => sum + steps + doubt, 0);
  const lines = counted.flat(2);
  const unknown = lines.find(({ isUnknown }) => isUnknown);
  const {
    shape,
    atLeast,
    samples: indices,
  } = fit_growth(
    Float64Array.from(worst, stepsOf),
    Float64Array.from(counted, (moves) => Math.max(...moves.map(mostOf))),
    unknown !== undefined,
  );
  const charted = indices.map((index) => samples[index] as Sample);
  const moves = indices.map((index) => worst[index] ?? []);
  const bars = charted.map(({ n }, at) => ({ n, steps: stepsOf(moves[at] ?? []) }));
  const busiest = largest(moves.at(-1) ?? [], ({ steps }) => steps);
  // A doubt of a few steps, as over a search of four sums, cannot be what left the shape open.
  const doubted = largest(
    lines.filter(({ doubt }) => doubt >= (samples[0]?.n ?? 0)),
    ({ doubt }) => doubt,
  );
  return {
    growth: { shape, atLeast, bars, busiest, doubted: (unknown ?? doubted)?.line },
    charted,
  };
}

const stepsOf = (move: LineCost[]): number => move.reduce((sum, { steps }) => sum + steps, 0);
const costliest = (moves: Moves): LineCost[] => largest(moves, stepsOf) ?? [];

function largest<Item>(items: Item[], sizeOf: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

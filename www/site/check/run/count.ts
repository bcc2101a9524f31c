// How many steps a move takes as the board grows, beside the counters counted the same way.

import { type Calls, type Shape, shape, step_games } from "../../../engine/wasm.js";
import type { MoveCost, Source } from "../languages/jobs.js";
import { Interrupted, type Runner } from "./runner.js";

/** The costliest move on a board of side `n`. */
export interface Sample {
  n: number;
  learner: MoveCost;
  counters: MoveCost;
}

export interface Growth {
  samples: Sample[];
  /** It is undefined until the counting is over. */
  shape?: Shape;
}

/** The move before the win is counted too, because some code scans only when nobody has won. */
const COUNTED_MOVES = 2;
/** Counting gives up at a move of more steps than this. */
const MOST_STEPS = 500_000;

/** Yields the figures so far after each game, and last of all with their shape. */
export async function* countSteps(
  runner: Pick<Runner, "run">,
  source: Source,
  countersCode: string,
): AsyncGenerator<Growth> {
  const reference: Source = { code: countersCode, className: "TicTacToe", methodName: "move" };
  const count = (subject: Source, game: Calls): Promise<MoveCost[]> =>
    runner.run("count", subject, game, COUNTED_MOVES, MOST_STEPS);

  const games = step_games();
  const samples: Sample[] = [];
  try {
    sizes: for (const n of new Set(games.map((game) => game.n))) {
      const [learner, counters]: [MoveCost[], MoveCost[]] = [[], []];
      for (const game of games.filter((each) => each.n === n)) {
        const costs = await count(source, game);
        if (costs.length === 0) break sizes;
        learner.push(...costs);
        counters.push(...(await count(reference, game)));
        yield { samples };
      }
      samples.push({ n, learner: costliest(learner), counters: costliest(counters) });
    }
  } catch (error) {
    // The sizes that were counted still stand.
    if (!(error instanceof Interrupted)) throw error;
  }
  const column = (key: "steps" | "doubtful"): Uint32Array =>
    Uint32Array.from(samples, ({ learner }) => learner[key]);
  yield { samples, shape: shape(column("steps"), column("doubtful")) };
}

/** The move with the most steps. It takes the most doubt of any move, so that none is lost. */
function costliest(costs: MoveCost[]): MoveCost {
  const most = costs.reduce((most, cost) => (cost.steps > most.steps ? cost : most));
  return { ...most, doubtful: Math.max(...costs.map(({ doubtful }) => doubtful)) };
}

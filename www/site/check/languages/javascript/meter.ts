// Counts the steps of a move: lines, loop turns, and the items that built-ins read.

import type { Calls, Move } from "../../../../engine/wasm.js";
import type { LineCost, Source } from "../jobs.js";
import type { Step } from "../recording.js";
import { type Meter, metered, meteredLodash, type Price } from "./built-ins.js";
import { type Class, consoleWith, creator, define, lodashOf } from "./load.js";
import { Probe } from "./probe.js";
import { instrument, PROBE } from "./rewriter.js";
import { deepSizeOf, sizeOf } from "./sizes.js";

export function count(
  source: Source,
  { n, calls }: Calls,
  counted: number,
  limit: number,
  onCall: () => void,
): LineCost[][] {
  const moves = calls.slice(1) as Move[];
  const meter = new StepMeter(limit);
  const console = consoleWith((...values) => meter.charge(() => [deepSizeOf(values)]));
  const { script } = instrument(source.code);
  const Class = define(script, source, {
    [PROBE]: meter,
    console,
    _: meteredLodash(meter, lodashOf(source)),
    Math: Object.create(Math, { random: { value: seededRandom() } }),
  });
  const costs: LineCost[][] = [];
  try {
    const game = creator(Class as Class, source.methodName)(n);
    for (const [index, { row, col, player }] of moves.entries()) {
      const left = moves.length - index;
      const move = (): unknown => game.move(row, col, player);
      const reply = left > counted ? move() : meter.measure(move, costs);
      if (reply !== (left === 1 ? player : 0)) return [];
      onCall();
    }
  } catch {
    return [];
  }
  return costs;
}

/** The Park-Miller generator. It stands in for `Math.random`, so that a count never varies. */
function seededRandom(): () => number {
  let state = 348;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

class StepMeter extends Probe implements Meter {
  /** The cost of each line in the move that is being counted, if one is. */
  #lines: Map<number, LineCost> | undefined;
  #steps = 0;

  constructor(readonly limit: number) {
    super();
  }

  /** Makes a move, adds its cost to `costs`, and returns its reply. */
  measure(move: () => unknown, costs: LineCost[][]): unknown {
    const lines = new Map<number, LineCost>();
    [this.#lines, this.#steps] = [lines, 0];
    const reply = metered(this, move);
    this.#lines = undefined;
    // The learner's own `catch` may have swallowed the exception that `charge` throws.
    if (this.#steps > this.limit) throw new RangeError("There are too many steps to count.");
    costs.push([...lines.values()]);
    return reply;
  }

  charge(price: () => Price): void {
    const [lines, line] = [this.#lines, this.stack.at(-1)?.line];
    if (!lines || line === undefined) return;
    this.#lines = undefined;
    const [steps, doubt = 0, isUnknown = false] = price();
    this.#lines = lines;
    const cost = lines.get(line) ?? { line, steps: 0, doubt: 0, isUnknown };
    lines.set(line, {
      line,
      steps: cost.steps + steps,
      doubt: cost.doubt + doubt,
      isUnknown: cost.isUnknown || isUnknown,
    });
    this.#steps += steps;
    if (this.#steps > this.limit) throw new RangeError("There are too many steps to count.");
  }

  override whole(value: unknown): unknown {
    if (!this.#lines) return value;
    this.charge(() => [sizeOf(value)]);
    const isIterator = typeof value === "object" && value !== null && Symbol.iterator in value;
    return isIterator && "next" in value ? this.#counting(value as Iterable<unknown>) : value;
  }

  /** An operator may read the whole of a string or a huge integer. */
  override operand(value: unknown): unknown {
    if (this.#lines && (typeof value === "string" || typeof value === "bigint"))
      this.charge(() => [0, sizeOf(value)]);
    return value;
  }

  protected onStep(kind: Step["kind"]): void {
    if (this.#lines && kind !== "call" && kind !== "return") this.charge(() => [1]);
  }

  *#counting(items: Iterable<unknown>): Iterable<unknown> {
    for (const item of items) {
      this.charge(() => [1]);
      yield item;
    }
  }
}

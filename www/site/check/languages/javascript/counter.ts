// Counts the steps of a move: lines, loop turns, and the items that built-ins read.

import type { Calls, Move } from "../../../../engine/wasm.js";
import type { MoveCost, Source } from "../jobs.js";
import type { Step } from "../recording.js";
import { deepSizeOf, type Meter, metered, meteredLodash, sizeOf } from "./built-ins.js";
import { instrument, PROBE } from "./instrument.js";
import { type Class, consoleWith, creator, define, lodashOf } from "./load.js";
import { Probe } from "./probe.js";

/** An integer of up to this many bits is taken to cost no more than a small one. */
const WORD_BITS = 128;
/** A string is free up to this length, so that building a key such as "row 12" is no scan. */
const KEY_LENGTH = 32;
const hexOf = Function.prototype.call.bind(BigInt.prototype.toString);

export function count(
  source: Source,
  { n, calls }: Calls,
  counted: number,
  limit: number,
  onCall: () => void,
): MoveCost[] {
  const moves = calls.slice(1) as Move[];
  const counter = new Counter(limit);
  const console = consoleWith((...values) => counter.print(values));
  const { script } = instrument(source.code);
  const Class = define(script, source, {
    [PROBE]: counter,
    console,
    _: meteredLodash(counter, lodashOf(source)),
    Math: Object.create(Math, { random: { value: seededRandom() } }),
  });
  const costs: MoveCost[] = [];
  try {
    const game = creator(Class as Class, source.methodName)(n);
    for (const [index, { row, col, player }] of moves.entries()) {
      const left = moves.length - index;
      const move = (): unknown => game.move(row, col, player);
      const reply = left > counted ? move() : counter.measure(move, costs);
      if (reply !== (left === 1 ? player : 0)) return [];
      onCall();
    }
  } catch {
    return [];
  }
  return costs.every(({ steps }) => steps <= limit) ? costs : [];
}

/** The Park-Miller generator. It stands in for `Math.random`, so that a count never varies. */
function seededRandom(): () => number {
  let state = 348;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

class Counter extends Probe implements Meter {
  /** The move that is being counted, if one is. */
  #cost: { steps: number; doubtful: number; byLine: Map<number, number> } | undefined;

  constructor(readonly limit: number) {
    super();
  }

  /** Makes a move, adds its cost to `costs`, and returns its reply. */
  measure(move: () => unknown, costs: MoveCost[]): unknown {
    const cost = { steps: 0, doubtful: 0, byLine: new Map<number, number>() };
    this.#cost = cost;
    const reply = metered(this, move);
    this.#cost = undefined;
    costs.push({ ...cost, byLine: [...cost.byLine] });
    return reply;
  }

  read(items: number): void {
    const [cost, line] = [this.#cost, this.stack.at(-1)?.line];
    if (!cost || line === undefined) return;
    cost.steps += items;
    cost.byLine.set(line, (cost.byLine.get(line) ?? 0) + items);
    if (cost.steps > this.limit) throw new RangeError("There are too many steps to count.");
  }

  doubt(items: number): void {
    if (this.#cost) this.#cost.doubtful += items;
  }

  print(values: unknown[]): void {
    if (this.#cost) this.read(deepSizeOf(values.filter((value) => typeof value !== "string")));
  }

  override whole(value: unknown): unknown {
    if (!this.#cost) return value;
    this.read(sizeOf(value));
    const isIterator = typeof value === "object" && value !== null && Symbol.iterator in value;
    if (isIterator && "next" in value) return this.#counting(value as Iterable<unknown>);
    if (value?.constructor === Object) for (const _ in value) this.read(1);
    return value;
  }

  /** An operator may read the whole of a long string or a huge integer. */
  override operand(value: unknown): unknown {
    if (!this.#cost) return value;
    if (typeof value === "string") this.doubt(Math.floor(value.length / KEY_LENGTH));
    if (typeof value === "bigint")
      this.doubt(Math.floor((4 * hexOf(value, 16).length) / WORD_BITS));
    return value;
  }

  protected onStep(kind: Step["kind"]): void {
    if (this.#cost && kind !== "call" && kind !== "return") this.read(1);
  }

  *#counting(items: Iterable<unknown>): Iterable<unknown> {
    for (const item of items) {
      this.read(1);
      yield item;
    }
  }
}

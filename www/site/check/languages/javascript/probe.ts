// What instrumented code calls as it runs. The tracer and the meter each extend it.

import type { Step } from "../recording.js";

/** The variables in reach at some place, and `this`. Reading one that is not set yet throws. */
export type Scope = () => Record<string, () => unknown>;

/** One running call of one of the learner's functions. */
export interface Frame {
  name: string;
  line: number;
  scope: Scope;
  /** How many frames lie under this one. */
  depth: number;
}

export abstract class Probe {
  /** The calls that are running. After an exception, these are the calls that it left. */
  protected readonly stack: Frame[] = [];

  protected abstract onStep(kind: Step["kind"], frame: Frame, returned?: unknown): void;

  enter(name: string, line: number, scope: Scope): Frame {
    const frame = { name, line, scope, depth: this.stack.length };
    this.#reach(frame, line, scope);
    this.onStep(name ? "call" : "line", frame);
    return frame;
  }

  /** Comes before a statement. Statements that share a line are one step. */
  line(frame: Frame, line: number, scope: Scope): void {
    const isNew = line !== frame.line;
    this.#reach(frame, line, scope);
    if (isNew) this.onStep("line", frame);
  }

  /** Comes at the start of each turn of a loop. */
  turn(frame: Frame, line: number, scope: Scope): void {
    this.#reach(frame, line, scope);
    this.onStep("turn", frame);
  }

  leave(frame: Frame, line: number, scope: Scope, returned?: unknown): unknown {
    this.#reach(frame, line, scope);
    this.onStep("return", frame, returned);
    this.stack.pop();
    return returned;
  }

  /** Sees a value that is spread, put in a new Set or Map, or made by `new`. */
  whole(value: unknown): unknown {
    return value;
  }

  /** Sees each side of an operator. */
  operand(value: unknown): unknown {
    return value;
  }

  /** Takes a reader for each private field of a class, because only the class can read them. */
  privates(_readers: Record<string, (object: object) => unknown>): void {}

  /** Puts `frame` on top, which drops the frames that a caught exception left above it. */
  #reach(frame: Frame, line: number, scope: Scope): void {
    frame.line = line;
    frame.scope = scope;
    if (this.stack.length !== frame.depth + 1) this.stack.length = frame.depth + 1;
    this.stack[frame.depth] = frame;
  }
}

// Records the steps of some calls, with the values at each.

import { make, show } from "../../../../engine/replies.js";
import type { Call, Calls } from "../../../../engine/wasm.js";
import type { Source } from "../jobs.js";
import {
  LIMITS,
  type Print,
  type RecordedCall,
  type Recording,
  type Step,
  type Variable,
} from "../recording.js";
import { textOf } from "../values.js";
import { type Class, consoleWith, define, toRaised } from "./load.js";
import { type Frame, Probe } from "./probe.js";
import { instrument, PROBE } from "./rewriter.js";
import { propertiesOf, Snapshot, WatchedProxy } from "./snapshot.js";

export function record(
  source: Source,
  { n, calls }: Calls,
  limits: number[],
  onCall: () => void,
): Recording {
  const { script, lines } = instrument(source.code);
  const tracer = new Tracer();
  const console = consoleWith((...values) => tracer.print(values));
  const Class = define(script, source, { [PROBE]: tracer, console, Proxy: WatchedProxy }) as Class;
  const recorded = limits.map((limit, index) => {
    onCall();
    const call = calls[index] as Call;
    return call === "new"
      ? tracer.construct(Class, n, limit)
      : tracer.call(call, source.methodName, limit);
  });
  return { calls: recorded, lines };
}

class Tracer extends Probe {
  #Class: Class | undefined;
  #game: InstanceType<Class> | undefined;
  readonly #privates: [string, (object: object) => unknown][] = [];
  /** The call that is being recorded. There is none while the code loads. */
  #call: RecordedCall | undefined;
  #limit = 0;
  #prints: Print[] = [];
  #printRoom = 0;
  #lastReturned: Frame | undefined;

  construct(Class: Class, n: number, limit: number): RecordedCall {
    this.#Class = Class;
    return this.#record(limit, () => {
      this.#game = new Class(n);
      return "";
    });
  }

  call(call: Exclude<Call, "new">, methodName: string, limit: number): RecordedCall {
    return this.#record(limit, () => show(make(this.#game as object, call, methodName)));
  }

  print(values: unknown[]): void {
    if (this.#printRoom <= 0) return;
    const printable = (value: unknown): string =>
      typeof value === "string" ? value : textOf(new Snapshot().of(value));
    const whole = `${values.map(printable).join(" ")}\n`;
    const text = whole.length < this.#printRoom ? whole : `${whole.slice(0, this.#printRoom)}…`;
    this.#printRoom -= text.length;
    this.#prints.push({ line: this.stack.at(-1)?.line, text });
  }

  override privates(readers: Record<string, (object: object) => unknown>): void {
    this.#privates.push(...Object.entries(readers));
  }

  protected onStep(kind: Step["kind"], frame: Frame, returned?: unknown): void {
    const call = this.#call;
    if (!call) return;
    if (kind === "return") this.#lastReturned = frame;
    // The outermost return is added by #record. A callback's return would only double its steps.
    if (kind === "return" && (frame.depth === 0 || !frame.name)) return;
    if (call.steps.length >= this.#limit) call.isCut = true;
    else if (kind !== "return") call.steps.push(this.#step(kind, frame));
    else call.steps.push({ ...this.#step(kind, frame), returned: new Snapshot().of(returned) });
  }

  #record(limit: number, run: () => string): RecordedCall {
    const call: RecordedCall = { steps: [], isCut: false, returned: null };
    this.#call = call;
    this.#limit = limit;
    this.#printRoom = LIMITS.printed;
    this.#lastReturned = undefined;
    this.stack.length = 0;
    try {
      call.returned = run();
      call.steps.push(this.#step("return", this.#lastReturned));
    } catch (error) {
      const step = this.#step("raise", this.stack.at(-1));
      // The stack trace knows the very line, where a statement has several.
      call.steps.push({ ...step, line: toRaised(error).line ?? step.line });
    }
    return call;
  }

  #step(kind: Step["kind"], frame: Frame | undefined): Step {
    const scope = readable(Object.entries(frame?.scope() ?? {}));
    const self = scope.find(([name]) => name === "this")?.[1];
    // While the constructor runs, the object can be reached only as its `this`.
    if (!this.#game && this.#Class && self instanceof this.#Class) this.#game = self;
    const game = this.#game;
    const fields = game
      ? [
          ...propertiesOf(game),
          ...readable(this.#privates.map(([name, read]) => [name, () => read(game)])),
        ]
      : [];
    const locals = scope.filter(([name, value]) => name !== "this" && (!game || value !== game));

    const snapshot = new Snapshot();
    const shown = (variables: [string, unknown][]): Variable[] =>
      variables
        .filter(([, value]) => typeof value !== "function")
        .map(([name, value]) => [name, snapshot.of(value)]);
    return {
      kind,
      line: frame?.line,
      within: frame?.name ?? "",
      fields: shown(fields),
      locals: shown(locals),
      prints: this.#prints.splice(0),
    };
  }
}

/** Reads each variable, and leaves out those that are not set yet. */
function readable(readers: [string, () => unknown][]): [string, unknown][] {
  return readers.flatMap(([name, read]): [string, unknown][] => {
    try {
      return [[name, read()]];
    } catch {
      return [];
    }
  });
}

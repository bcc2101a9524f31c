// A recorded run of a learner's class. It has the same shape for Python and JavaScript.

/** Where a recording is cut. The page states these numbers when it has used one. */
export const LIMITS = {
  /** The items of one collection. */
  items: 100,
  /** The values inside one variable, at any depth. */
  values: 400,
  /** The collections that may lie inside one another. */
  depth: 4,
  /** The characters of one value. */
  text: 60,
  /** The characters that one call prints. */
  printed: 2000,
};

/**
 * A value that is shown as one piece of text, such as a number or a string. `json` is present if
 * JSON can hold the value exactly.
 */
export interface Scalar {
  text: string;
  json?: string | number | boolean | null;
  isCut?: boolean;
}

export interface Collection {
  form: "list" | "set" | "map" | "object";
  /** The language's own word for it, such as `list`, `Map` or a class's name. */
  type: string;
  /** Within one step, the same id means the same object. What cannot change has no id. */
  id?: number;
  items: Value[];
  /** The key of each item, in a map or an object. */
  keys?: Value[];
  /** In JavaScript, what an array or a Map holds under names that are not its indices or keys. */
  properties?: Variable[];
  /** How many items were cut off the end. */
  more: number;
}

export type Value = Scalar | Collection;
export type Variable = [name: string, value: Value];

export interface Print {
  line?: number;
  text: string;
}

/** One moment of a call. At a `line`, the values are those from before that line runs. */
export interface Step {
  kind: "call" | "line" | "turn" | "return" | "raise";
  /** The line is missing if none of the learner's code ran, as with an inherited constructor. */
  line?: number;
  /** The name of the function that is running. It is empty for a lambda or a callback. */
  within: string;
  fields: Variable[];
  locals: Variable[];
  /** What a helper returns. The call's own return is its reply. */
  returned?: Value;
  /** What was printed since the step before. */
  prints: Print[];
}

export interface RecordedCall {
  /** The last step is always the call's end, even if steps before it were cut. */
  steps: Step[];
  isCut: boolean;
  /** What the call returned. It is null if the call raised an exception. */
  returned: string | null;
}

export interface Recording {
  /** The constructor and then, unless it raised an exception, each call. */
  calls: RecordedCall[];
  /** The lines that cannot run without making a step. Only these are known not to have run. */
  lines: number[];
}

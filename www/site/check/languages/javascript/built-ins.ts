// What JavaScript's built-ins cost, by the steps that the ECMAScript specification gives for them.
// A built-in that is not listed here has an unknown cost.

import { deepSizeOf, sizeOf } from "./sizes.js";

/** A call that has returned. `size` is the size of `self` before it. */
interface Made {
  self: unknown;
  size: number;
  args: unknown[];
  result: unknown;
}

/** The items that a call certainly read, and the further ones that it may have. */
export type Price = [steps: number, doubt?: number, isUnknown?: boolean];
type Pricing = (made: Made) => Price;

export interface Meter {
  /** Charges the line that is running. The built-ins that `price` uses are not charged. */
  charge(price: () => Price): void;
}

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** The place that an index such as -1 or undefined stands for, in a list of `size` items. */
function place(index: unknown, size: number, otherwise: number): number {
  const wanted = index === undefined ? otherwise : Number(index);
  return Math.max(0, Math.min(size, wanted < 0 ? size + wanted : wanted));
}

const readsItself: Pricing = ({ size }) => [size];
const buildsResult: Pricing = ({ result }) => [sizeOf(result)];
const mayReadAll: Pricing = ({ size, args, result }) => [0, size + deepSizeOf([args, result])];
const isUnknown: Pricing = ({ self, args, result }) => [0, deepSizeOf([self, args, result]), true];
const otherSize = ({ args }: Made): number => sizeOf(args[0]);

/** A search stops at its first match, so only the items up to there are certain. */
const searches: Pricing = ({ self, size, args: [wanted, start] }) => {
  const from = place(start, size, 0);
  const found = (self as unknown[]).indexOf(wanted, from);
  return found < 0 ? [size - from] : [found + 1 - from, size - found - 1];
};

/** The items after the cut move only if it puts in another number of items than it takes out. */
const splices: Pricing = ({ size, args: [start, _, ...added], result }) => {
  const moves = added.length === sizeOf(result) ? 0 : size - place(start, size, 0) - sizeOf(result);
  return [added.length + sizeOf(result) + moves];
};

const TypedArray = Object.getPrototypeOf(Int8Array);
const LISTS = [Array.prototype, TypedArray.prototype];
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const [STRING, SET] = [[String.prototype], [Set.prototype]];
const OWNERS: object[] = [
  ...[Array, TypedArray, Object, String, Set, Map, RegExp, BigInt].flatMap((each) => [
    each,
    each.prototype,
  ]),
  ...[JSON, ITERATOR],
];

/** These take the same time at any size. `toString` calls `join`, which has its own price. */
const FREE = `constructor at push pop keys values entries subarray isArray of get set has add delete
  toString valueOf hasOwn hasOwnProperty is create getPrototypeOf charAt charCodeAt fromCharCode`.split(
  /\s+/,
);
/** These call a test on items until one decides, and are charged for each such call. */
const TESTS = "every some find findIndex findLast findLastIndex".split(" ");

/** The owners of some methods, the methods' names, and their price. */
const PRICES: [object[], string, Pricing][] = [
  [LISTS, "reverse toReversed map filter forEach reduce reduceRight flatMap", readsItself],
  [LISTS, "shift unshift toSpliced with", readsItself],
  [LISTS, "slice concat flat", buildsResult],
  [LISTS, "join", ({ size, result }) => [size, sizeOf(result)]],
  [[...LISTS, ...STRING], "includes indexOf", searches],
  [LISTS, "lastIndexOf", ({ size, result }) => [0, size - Number(result)]],
  [LISTS, "splice", splices],
  [
    LISTS,
    "fill",
    ({ size, args }) => [Math.max(0, place(args[2], size, size) - place(args[1], size, 0))],
  ],
  [LISTS, "sort toSorted", ({ size }) => [size, Math.ceil(size * Math.log2(size + 1))]],
  [[TypedArray.prototype], "set", (made) => [otherSize(made)]],
  [[ITERATOR], "toArray", buildsResult],
  [[Array, TypedArray], "from", buildsResult],
  [[Object], "keys values entries getOwnPropertyNames fromEntries", buildsResult],
  [[JSON], "stringify parse", ({ args }) => [deepSizeOf(args[0])]],
  [[globalThis], "structuredClone", ({ args }) => [deepSizeOf(args[0])]],
  [STRING, "split replaceAll toLowerCase toUpperCase", readsItself],
  [STRING, "repeat padStart padEnd", buildsResult],
  [STRING, "slice substring substr concat startsWith endsWith replace trim", mayReadAll],
  [[BigInt.prototype], "toString", buildsResult],
  [[Function.prototype], "apply", ({ args }) => [sizeOf(args[1])]],
  [[Set.prototype, Map.prototype], "forEach", readsItself],
  [SET, "union symmetricDifference", (made) => [made.size + otherSize(made)]],
  [SET, "difference", readsItself],
  [SET, "intersection isDisjointFrom", (made) => [Math.min(made.size, otherSize(made))]],
  [SET, "isSubsetOf", (made) => [made.size <= otherSize(made) ? made.size : 0]],
  [SET, "isSupersetOf", (made) => [made.size >= otherSize(made) ? otherSize(made) : 0]],
];

/** The stand-in for a built-in method, or none if the method is free. */
function standIn(meter: Meter, owner: object, name: string, original: Method): Method | undefined {
  const listed = PRICES.find(
    ([owners, names]) => owners.includes(owner) && names.split(" ").includes(name),
  );
  if (TESTS.includes(name))
    return function (test, thisArg) {
      return Reflect.apply(original, this, [
        (...item: unknown[]) => {
          meter.charge(() => [1]);
          return Reflect.apply(test as Method, thisArg, item);
        },
      ]);
    };
  if (!listed && FREE.includes(name)) return undefined;
  return function (...args) {
    let size = 0;
    meter.charge(() => {
      size = sizeOf(this);
      return [0];
    });
    const result = Reflect.apply(original, this, args);
    meter.charge(() => (listed?.[2] ?? isUnknown)({ self: this, size, args, result }));
    return result;
  };
}

/** Calls `run`, with each built-in charging `meter` until it returns. */
export function metered<T>(meter: Meter, run: () => T): T {
  const methods: [object, string][] = [
    ...OWNERS.flatMap((owner) =>
      Object.getOwnPropertyNames(owner).map((name): [object, string] => [owner, name]),
    ),
    [Function.prototype, "apply"],
    [globalThis, "structuredClone"],
  ];
  const swaps = methods.flatMap(([owner, name]) => {
    const original = Object.getOwnPropertyDescriptor(owner, name)?.value;
    const other = typeof original === "function" && standIn(meter, owner, name, original);
    return other ? [{ owner, name, original, other }] : [];
  });
  for (const { owner, name, other } of swaps) Reflect.set(owner, name, other);
  try {
    return run();
  } finally {
    for (const { owner, name, original } of swaps) Reflect.set(owner, name, original);
  }
}

/**
 * A stand-in for lodash's `_`, and for each function or chain that is got from it. Their costs are
 * not known.
 */
export function meteredLodash(meter: Meter, lodash: unknown): unknown {
  const isLodash = (value: unknown): value is Method =>
    typeof value === "function" || (typeof lodash === "function" && value instanceof lodash);
  const proxied = (value: unknown): unknown =>
    isLodash(value) ? new Proxy(value, handler) : value;
  const handler: ProxyHandler<Method> = {
    get: (target, name) => proxied(Reflect.get(target, name)),
    apply(target, self, args) {
      const result = Reflect.apply(target, self, args);
      meter.charge(() => isUnknown({ self, size: 0, args, result }));
      return proxied(result);
    },
  };
  return proxied(lodash);
}

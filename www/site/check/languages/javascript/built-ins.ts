// Counts the items that JavaScript's built-ins read, by standing in for them.

export interface Meter {
  read(items: number): void;
  /** Takes items that a built-in may or may not have read. */
  doubt(items: number): void;
}

type Method = (this: unknown, ...args: unknown[]) => unknown;
/** Runs a built-in through `call`, and charges `meter` for it. */
type Charge = (meter: Meter, call: Method, self: unknown, args: unknown[]) => unknown;

export function sizeOf(value: unknown): number {
  if (typeof value === "string" || Array.isArray(value)) return value.length;
  if (value instanceof Set || value instanceof Map) return value.size;
  return ArrayBuffer.isView(value) ? ((value as Uint8Array).length ?? 0) : 0;
}

/** The items of some values, and of the collections inside them. */
export function deepSizeOf(values: unknown[], depth = 4): number {
  let size = 0;
  for (const value of values) {
    const inside = itemsOf(value);
    size += Math.max(sizeOf(value), inside.length);
    if (depth > 0) size += deepSizeOf(inside, depth - 1);
  }
  return size;
}

function itemsOf(value: unknown): unknown[] {
  if (value instanceof Set || value instanceof Map) return [...value.values()];
  const items: unknown[] = [];
  if (typeof value === "object")
    for (const key in value) items.push(Object.getOwnPropertyDescriptor(value, key)?.value);
  return items;
}

const readsItself: Charge = (meter, call, self, args) => {
  meter.read(sizeOf(self));
  return Reflect.apply(call, self, args);
};

const buildsResult: Charge = (meter, call, self, args) => {
  const result = Reflect.apply(call, self, args);
  meter.read(sizeOf(result));
  return result;
};

/** A search may leave early, so it is charged for each item that it tests. */
const searches: Charge = (meter, call, self, args) => {
  const test = args[0] as Method;
  const counted: Method = function (...item) {
    meter.read(1);
    return Reflect.apply(test, this, item);
  };
  return Reflect.apply(call, self, [counted, args[1]]);
};

const spreads: Charge = (meter, call, self, args) => {
  meter.read(sizeOf(args[1]));
  return Reflect.apply(call, self, args);
};

const readsDeeply: Charge = (meter, call, self, args) => {
  meter.read(deepSizeOf(args));
  return Reflect.apply(call, self, args);
};

const isDoubtful: Charge = (meter, call, self, args) => {
  meter.doubt(deepSizeOf(args));
  return Reflect.apply(call, self, args);
};

const TypedArray = Object.getPrototypeOf(Int8Array);
const LISTS = [Array.prototype, TypedArray.prototype];
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** The owners of some methods, the methods' names, and their cost. Other methods cost no step. */
const CHARGES: [object[], string, Charge][] = [
  [LISTS, "includes indexOf lastIndexOf join fill reverse toReversed sort toSorted", readsItself],
  [LISTS, "map filter forEach reduce reduceRight flatMap", readsItself],
  [LISTS, "shift unshift splice toSpliced with copyWithin", readsItself],
  [LISTS, "slice concat flat", buildsResult],
  [[...LISTS, ITERATOR], "every some find findIndex findLast findLastIndex", searches],
  [[ITERATOR], "toArray", buildsResult],
  [[Array, TypedArray], "from", buildsResult],
  [[Object], "keys values entries getOwnPropertyNames", buildsResult],
  [[JSON], "stringify", readsDeeply],
  [[String.prototype], "includes indexOf lastIndexOf split replace replaceAll", readsItself],
  [[String.prototype], "match matchAll search toLowerCase toUpperCase", readsItself],
  [[String.prototype], "slice substring substr concat repeat padStart padEnd", buildsResult],
  [[Set.prototype], "union intersection difference symmetricDifference", readsItself],
  [[BigInt.prototype], "toString", buildsResult],
  [[Function.prototype], "apply", spreads],
  [[Set.prototype], "isSubsetOf isSupersetOf isDisjointFrom", isDoubtful],
  [[String.prototype], "startsWith endsWith localeCompare", isDoubtful],
  [[RegExp.prototype], "test exec", isDoubtful],
  [[TypedArray.prototype], "set", isDoubtful],
  [[Object], "assign fromEntries groupBy", isDoubtful],
  [[JSON], "parse", isDoubtful],
  [[globalThis], "structuredClone", isDoubtful],
];

/** Calls `run`, with each built-in charging `meter` until it returns. */
export function metered<T>(meter: Meter, run: () => T): T {
  const replaced = CHARGES.flatMap(([owners, names, charge]) =>
    (owners as Record<string, Method>[]).flatMap((owner) =>
      names.split(" ").flatMap((name) => {
        const original = owner[name];
        return original ? [{ owner, name, original, charge }] : [];
      }),
    ),
  );
  for (const { owner, name, original, charge } of replaced) {
    owner[name] = function (...args) {
      return charge(meter, original, this, args);
    };
  }
  try {
    return run();
  } finally {
    for (const { owner, name, original } of replaced) owner[name] = original;
  }
}

/**
 * A stand-in for lodash's `_`, and for each function or chain that is got from it. Their costs are
 * not known, so all that they are handed or return is doubtful.
 */
export function meteredLodash(meter: Meter, lodash: unknown): unknown {
  const isLodash = (value: unknown): value is Method =>
    typeof value === "function" || (typeof lodash === "function" && value instanceof lodash);
  const standIn = (value: unknown): unknown =>
    isLodash(value) ? new Proxy(value, handler) : value;
  const handler: ProxyHandler<Method> = {
    get: (target, name) => standIn(Reflect.get(target, name)),
    apply(target, self, args) {
      const result = Reflect.apply(target, self, args);
      meter.doubt(deepSizeOf([self, result, ...args]));
      return standIn(result);
    },
  };
  return standIn(lodash);
}

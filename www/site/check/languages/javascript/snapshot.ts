// Copies a learner's values for show, without running any of their code or changing anything.

import { type Collection, LIMITS, type Scalar, type Value, type Variable } from "../recording.js";

/** Stands for a property that has a getter, which looking must not run. */
const GETTER = Symbol("a getter, not run");
const TypedArray: abstract new () => object = Object.getPrototypeOf(Int8Array);
const HUGE = 10n ** BigInt(LIMITS.text);
const proxies = new WeakSet<object>();

/** Replaces the learner's `Proxy`, because a proxy cannot be told from its target by looking. */
export const WatchedProxy: ProxyConstructor = new Proxy(Proxy, {
  construct(_, [target, handler]) {
    const proxy = new Proxy(target, handler);
    proxies.add(proxy);
    return proxy;
  },
});

/** The values at one moment. Objects are numbered, so that two names for one can be seen. */
export class Snapshot {
  readonly #ids = new Map<object, number>();
  #room = 0;

  of(value: unknown): Value {
    this.#room = LIMITS.values;
    return this.#copy(value, []);
  }

  #copy(value: unknown, within: object[]): Value {
    this.#room--;
    if (typeof value !== "object" || value === null) return scalar(value);
    if (proxies.has(value)) return { text: "a Proxy, not opened" };
    if (within.includes(value)) return { text: "↻ a cycle" };
    if (within.length === LIMITS.depth) return { text: "…", isCut: true };
    if (!this.#ids.has(value)) this.#ids.set(value, this.#ids.size);

    const { form, size, entries } = contentsOf(value);
    const [keys, items, inside]: [Value[], Value[], object[]] = [[], [], [...within, value]];
    for (const [key, item] of entries) {
      if (this.#room <= 0 || items.length === LIMITS.items) break;
      if (form === "map") keys.push(this.#copy(key, inside));
      if (form === "object") keys.push({ text: String(key), json: String(key) });
      items.push(this.#copy(item, inside));
    }
    const strays = form === "object" ? [] : straysOf(value);
    const properties = strays
      .slice(0, LIMITS.items)
      .map(([name, item]): Variable => [name, this.#copy(item, inside)]);
    const [type, id, more] = [typeOf(value), this.#ids.get(value), size - items.length];
    return {
      form,
      type,
      id,
      items,
      more,
      ...(properties.length > 0 ? { properties } : {}),
      ...(form === "map" || form === "object" ? { keys } : {}),
    };
  }
}

const isList = (value: object): boolean => Array.isArray(value) || value instanceof TypedArray;

/** The properties of an array, a Map or a Set that are not among its items, such as `map["a"]`. */
function straysOf(value: object): [string, unknown][] {
  const isItem = (name: string): boolean => isList(value) && /^(0|[1-9]\d*|length)$/.test(name);
  return Object.getOwnPropertyNames(value).flatMap((name) =>
    isItem(name) ? [] : [[name, own(value, name)]],
  );
}

/** An object's own properties, by name. */
export function propertiesOf(object: object): [string, unknown][] {
  if (proxies.has(object)) return [];
  return Object.getOwnPropertyNames(object).map((name) => [name, own(object, name)]);
}

function own(object: object, key: string | number): unknown {
  const property = Object.getOwnPropertyDescriptor(object, key);
  return property?.get ? GETTER : property?.value;
}

interface Contents {
  form: Collection["form"];
  size: number;
  entries: Iterable<[unknown, unknown]>;
}

/** Reads through the built-in prototypes, because a subclass may have replaced their methods. */
function contentsOf(value: object): Contents {
  if (value instanceof Map) {
    const size = Reflect.get(Map.prototype, "size", value);
    return { form: "map", size, entries: Map.prototype.entries.call(value) };
  }
  if (value instanceof Set) {
    const size = Reflect.get(Set.prototype, "size", value);
    return { form: "set", size, entries: Set.prototype.entries.call(value) };
  }
  if (!isList(value)) {
    const entries = propertiesOf(value);
    return { form: "object", size: entries.length, entries };
  }
  const size: number = Array.isArray(value)
    ? value.length
    : Reflect.get(TypedArray.prototype, "length", value);
  const length = Math.min(size, LIMITS.items);
  return { form: "list", size, entries: Array.from({ length }, (_, at) => [at, own(value, at)]) };
}

function typeOf(value: object): string {
  const prototype = Object.getPrototypeOf(value);
  const maker = prototype && !proxies.has(prototype) && own(prototype, "constructor");
  const name = typeof maker === "function" && own(maker, "name");
  if (name === "Array" || name === "Object") return name.toLowerCase();
  return typeof name === "string" && name ? name : "object";
}

function scalar(value: unknown): Scalar {
  if (value === GETTER) return { text: GETTER.description ?? "" };
  if (typeof value === "function") return { text: "a function" };
  if (typeof value === "bigint")
    return -HUGE < value && value < HUGE
      ? { text: `${value}n` }
      : { text: "a huge BigInt", isCut: true };
  if (typeof value === "string")
    return value.length > LIMITS.text
      ? { text: `${JSON.stringify(value.slice(0, LIMITS.text))}…`, isCut: true }
      : { text: JSON.stringify(value), json: value };
  const isJson = value === null || typeof value === "boolean" || Number.isFinite(value);
  return { text: String(value), ...(isJson ? { json: value as Scalar["json"] } : {}) };
}

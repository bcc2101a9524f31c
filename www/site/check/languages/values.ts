// Facts about recorded values: their text, their JSON, and which names share one object.

import type { Collection, Value, Variable } from "./recording.js";

export const isCollection = (value: Value | undefined): value is Collection =>
  value !== undefined && "items" in value;

/** A value on one line, such as `[1, 0, -1]`. */
export function textOf(value: Value): string {
  if (!isCollection(value)) return value.text;
  const { form, type, keys, items, more, properties = [] } = value;
  const parts = items.map((item, at) => (keys?.[at] ? `${textOf(keys[at])}: ` : "") + textOf(item));
  const named = properties.map(([name, item]) => `${name}: ${textOf(item)}`);
  const inside = [...parts, ...named, ...(more > 0 ? ["…"] : [])].join(", ");
  if (form !== "list") return `{${inside}}`;
  return type === "tuple" ? `(${inside})` : `[${inside}]`;
}

/** The value as JSON data, or `undefined` if it was cut or has no such form. */
export function jsonOf(value: Value): unknown {
  if (!isCollection(value)) return value.json;
  const items = value.items.map(jsonOf);
  if (value.more > 0 || value.properties || items.includes(undefined)) return undefined;
  const keys = value.keys?.map(jsonOf);
  if (!keys) return items;
  const isKey = (key: unknown): boolean => typeof key === "string" || typeof key === "number";
  return keys.every(isKey)
    ? Object.fromEntries(keys.map((key, at) => [key, items[at]]))
    : undefined;
}

export function isCut(value: Value): boolean {
  return isCollection(value) ? value.more > 0 || value.items.some(isCut) : value.isCut === true;
}

/**
 * The item of `earlier` that has the place of item `at` of `value`. It is `undefined` if there was
 * none, and `null` if that is not known because `earlier` was cut.
 */
export function counterpart(
  value: Collection,
  at: number,
  earlier?: Value,
): Value | undefined | null {
  if (!isCollection(earlier)) return undefined;
  const key = textOf((value.keys ?? value.items)[at] as Value);
  const isSameKey = (each: Value): boolean => textOf(each) === key;
  const place = value.form === "list" ? at : (earlier.keys ?? earlier.items).findIndex(isSameKey);
  return earlier.items[place] ?? (earlier.more > 0 ? null : undefined);
}

/** Several names for one object. */
export interface Alias {
  type: string;
  names: string[];
  /** The grid whose rows are all this object, if there is one. Its rows are not in `names`. */
  grid?: string;
}

/** Finds each object that can be reached by more than one name. */
export function aliasesIn(variables: Variable[]): Alias[] {
  const found = new Map<number, Alias>();
  const visit = (name: string, value: Value, isEveryRow = false): void => {
    if (!isCollection(value)) return;
    const known = value.id === undefined ? undefined : found.get(value.id);
    const alias = known ?? { type: value.type, names: [] };
    if (isEveryRow && !alias.grid) alias.grid = name;
    else alias.names.push(isEveryRow ? `${name}[0]` : name);
    // What lies inside a shared object is shared too, which needs no second mention.
    if (known) return;
    if (value.id !== undefined) found.set(value.id, alias);
    visitItems(isEveryRow ? `${name}[0]` : name, value);
  };
  const visitItems = (name: string, value: Collection): void => {
    if (value.form === "set") return;
    if (hasOneRow(value)) {
      visit(name, value.items[0] as Value, true);
      return;
    }
    for (const [at, item] of value.items.entries()) {
      const key = value.keys?.[at] ? textOf(value.keys[at]) : String(at);
      const isName = value.form === "object" && /^[a-z_$]/i.test(key);
      visit(isName ? `${name}.${key}` : `${name}[${key}]`, item);
    }
  };
  for (const [name, value] of variables) visit(name, value);
  return [...found.values()].filter(({ names, grid }) => grid || names.length > 1);
}

function hasOneRow({ form, items, more }: Collection): boolean {
  const [first] = items;
  if (form !== "list" || more > 0 || items.length < 2) return false;
  if (!isCollection(first) || first.id === undefined) return false;
  return items.every((item) => isCollection(item) && item.id === first.id);
}

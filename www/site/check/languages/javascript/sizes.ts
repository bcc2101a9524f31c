// How many items a built-in must read to go through a value.

/** An integer of up to this many bits is taken to cost no more than a small one. */
const WORD_BITS = 128;

/** A number in a text counts as one character, so that a key such as "row 12" has one size at any n. */
const SHORT_NUMBER = /(?<!\d)\d{1,5}(?!\d)/g;

export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.replace(SHORT_NUMBER, "0").length;
  if (typeof value === "bigint") return Math.floor((4 * value.toString(16).length) / WORD_BITS);
  if (Array.isArray(value)) return value.length;
  if (value instanceof Set || value instanceof Map) return value.size;
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).length ?? 0;
  return value?.constructor === Object ? Object.keys(value).length : 0;
}

/** The items of a value, and of the collections inside it. */
export function deepSizeOf(value: unknown, depth = 4): number {
  if (typeof value !== "object" || value === null || depth === 0) return sizeOf(value);
  const items =
    value instanceof Set || value instanceof Map
      ? [...value.values()]
      : Object.values(Object.getOwnPropertyDescriptors(value)).map((each) => each.value);
  return items.reduce((sum: number, item) => sum + 1 + deepSizeOf(item, depth - 1), 0);
}

// The only code that touches the browser's storage, which may be forbidden, full or damaged.

/** It is a function because a browser that forbids storage throws at its very name. */
export type Area = () => Pick<Storage, "getItem" | "setItem">;

export function readStored(area: Area, key: string): string | undefined {
  try {
    return area().getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether storage took the text. */
export function writeStored(area: Area, key: string, text: string): boolean {
  try {
    area().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function removeStored(area: () => Storage, prefix: string): void {
  try {
    for (const key of Object.keys(area())) if (key.startsWith(prefix)) area().removeItem(key);
  } catch {
    // Forbidden storage has nothing to remove.
  }
}

/** The value in a stored JSON text. A value that is damaged, or that fails `isValid`, is missing. */
export function decoded<Value>(
  json: string | undefined,
  isValid: (value: unknown) => value is Value,
): Value | undefined {
  try {
    const value: unknown = JSON.parse(json ?? "");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

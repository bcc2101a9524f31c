// The learner's work, kept in this browser and nowhere else.

const PREFIX = "tictactoe-viz:check:";

export class Saved {
  /** Holds what storage refused, so that nothing is lost while the page is open. */
  readonly #unsaved = new Map<string, string>();

  /** `storage` is a function because a browser that forbids storage throws at its very name. */
  constructor(readonly storage: () => Pick<Storage, "getItem" | "setItem">) {}

  /** Whether all that was written will survive a reload. */
  get isWhole(): boolean {
    return this.#unsaved.size === 0;
  }

  read(key: string): string | undefined {
    try {
      return this.#unsaved.get(key) ?? this.storage().getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Saves a value, and tries again with whatever was refused before. */
  write(key: string, value: string): void {
    for (const [name, text] of this.#unsaved.set(key, value)) {
      try {
        this.storage().setItem(PREFIX + name, text);
        this.#unsaved.delete(name);
      } catch {
        // Storage is full or forbidden, which `isWhole` now shows.
      }
    }
  }
}

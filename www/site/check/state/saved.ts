// The learner's work, kept in this browser and nowhere else. Other tabs write to the same storage.

import { LANGUAGES, type Language } from "../../../listings/languages.js";
import { type Area, readStored, writeStored } from "../../storage.js";
import type { Verdict } from "../run/outcome.js";
import { TASKS, type Task } from "./tasks.js";
import { merged, type Version, versionsIn, withVersion } from "./versions.js";

const PREFIX = "tictactoe-viz:check:";

/** The key of a task's code. The first task's is the language alone. */
export const codeKey = (language: Language, task: Task): string =>
  task === "winner" ? language : `${language}:${task}`;

const CODE_KEYS = LANGUAGES.flatMap((language) => TASKS.map((task) => codeKey(language, task)));

/** What storage refuses is held here, and is tried again at each later write. */
export class Saved {
  readonly #unsaved = new Map<string, string>();
  /** The unsaved lists of versions, by the key of their code. */
  readonly #unsavedVersions = new Map<string, Version[]>();
  /** For each unsaved code, the stored text that it may overwrite without keeping a version. */
  readonly #replaces = new Map<string, string>();

  constructor(readonly storage: Area) {}

  /** What a reload would lose. */
  get atRisk(): "code" | "history" | undefined {
    if (this.#replaces.size > 0) return "code";
    return this.#unsaved.size + this.#unsavedVersions.size > 0 ? "history" : undefined;
  }

  read(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#stored(key);
  }

  write(key: string, text: string): void {
    this.#unsaved.set(key, text);
    this.#flush();
  }

  /** Saves code that was edited from `before`. Any other stored text is another tab's, and is kept. */
  writeCode(key: string, code: string, before: string): void {
    if (!this.#replaces.has(key)) this.#replaces.set(key, before);
    this.write(key, code);
  }

  /** The newest is first. */
  versions(key: string): Version[] {
    const stored = versionsIn(this.#stored(`versions:${key}`));
    return merged(this.#unsavedVersions.get(key) ?? [], stored);
  }

  keep(key: string, code: string, verdict?: Verdict): void {
    this.#hold(key, code, verdict);
    this.#flush();
  }

  #hold(key: string, code: string, verdict?: Verdict): void {
    this.#unsavedVersions.set(key, withVersion(this.versions(key), code, verdict));
  }

  #flush(): void {
    for (const [key, text] of this.#unsaved) {
      const stored = this.#stored(key);
      const isOwn = [text, this.#replaces.get(key) ?? stored].includes(stored);
      if (stored?.trim() && !isOwn) this.#hold(key, stored);
      if (!this.#store(key, text)) {
        this.#takeOutVersions();
        if (!this.#store(key, text)) continue;
      }
      this.#unsaved.delete(key);
      this.#replaces.delete(key);
    }
    this.#storeVersions();
  }

  /** Makes room for the code itself. `#storeVersions` then puts back as many as still fit. */
  #takeOutVersions(): void {
    for (const key of CODE_KEYS) {
      const versions = this.versions(key);
      if (versions.length > 0 && this.#store(`versions:${key}`, "[]"))
        this.#unsavedVersions.set(key, versions);
    }
  }

  /** Where room is short, the oldest versions of the list that was used longest ago are left out. */
  #storeVersions(): void {
    const lists = [...this.#unsavedVersions.keys()]
      .map((key) => ({ key, versions: this.versions(key) }))
      .toSorted((a, b) => (b.versions[0]?.time ?? 0) - (a.versions[0]?.time ?? 0));
    for (const { key, versions } of lists) {
      const fits = (count: number): boolean =>
        this.#store(`versions:${key}`, JSON.stringify(versions.slice(0, count)));
      let count = versions.length;
      while (count > 0 && !fits(count)) count--;
      if (count === versions.length) this.#unsavedVersions.delete(key);
      else this.#unsavedVersions.set(key, versions);
    }
  }

  #stored(key: string): string | undefined {
    return readStored(this.storage, PREFIX + key);
  }

  #store(key: string, text: string): boolean {
    return writeStored(this.storage, PREFIX + key, text);
  }
}

// Earlier versions of the code: each text that was checked, or that an edit would have destroyed.

import { decoded } from "../../storage.js";
import { VERDICTS, type Verdict } from "../run/outcome.js";

const MOST_VERSIONS = 20;
/** An edit is large if it takes away over this many characters, or over half of all of them. */
const LARGE_EDIT = 40;

export interface Version {
  code: string;
  /** When it was kept or checked, in milliseconds since 1970. */
  time: number;
  verdict?: Verdict;
}

/** Reads a stored list. An entry with no code is left out, and any other damage loses only a label. */
export function versionsIn(json: string | undefined): Version[] {
  return (decoded(json, Array.isArray) ?? []).flatMap((entry): Version[] => {
    const { code, time, verdict } = Object(entry);
    if (typeof code !== "string") return [];
    const known = VERDICTS.find((each) => each === verdict);
    return [
      { code, time: (typeof time === "number" && new Date(time).getTime()) || 0, verdict: known },
    ];
  });
}

/** Joins the lists of two tabs. Of two entries with the same code, the newer is kept. */
export function merged(own: Version[], others: Version[]): Version[] {
  const all = [...own, ...others].toSorted((a, b) => b.time - a.time);
  const isNewest = ({ code }: Version, at: number): boolean =>
    all.findIndex((each) => each.code === code) === at;
  const kept = all.filter(isNewest);
  while (kept.length > MOST_VERSIONS) {
    // A run of small changes must not push out a whole solution, so near copies go first.
    const isNearCopy = ({ code, verdict }: Version, at: number): boolean =>
      at > 0 && !verdict && !losesMuch(code, kept[at - 1]?.code ?? "");
    kept.splice(kept.findLastIndex(isNearCopy), 1);
  }
  return kept;
}

/** Adds a text, newest first. One that is there already moves up only to take a new verdict. */
export function withVersion(versions: Version[], code: string, verdict?: Verdict): Version[] {
  if (!verdict && versions.some((each) => each.code === code)) return versions;
  // The clock may have been put back, and the new version must still come first.
  const time = Math.max(Date.now(), versions[0]?.time ?? 0);
  return merged([{ code, time, verdict }], versions);
}

export function losesMuch(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.min(LARGE_EDIT, before.length / 2 + 1);
}

// Earlier versions of the code: each text that was checked, or that an edit would have destroyed.

import type { Verdict } from "../run/outcome.js";

const MOST_VERSIONS = 20;
/** An edit is large if it takes away over this many characters, or over half of all of them. */
const LARGE_EDIT = 40;

export interface Version {
  code: string;
  /** When it was kept or checked, in milliseconds since 1970. */
  time: number;
  verdict?: Verdict;
}

/** Adds a text, newest first. One that is there already moves up only to take a new verdict. */
export function withVersion(versions: Version[], code: string, verdict?: Verdict): Version[] {
  const others = versions.filter((each) => each.code !== code);
  if (!verdict && others.length < versions.length) return versions;
  return [{ code, time: Date.now(), verdict }, ...others].slice(0, MOST_VERSIONS);
}

export function losesMuch(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.min(LARGE_EDIT, before.length / 2 + 1);
}

// Which line of a listing each step happens on, and the author's own listing.

import listings, { type ListingLine } from "built:listings";
import { lineNamed } from "../../engine/line.js";
import type { Step } from "../../engine/wasm.js";

/** The tags of our listing of the counters, such as `add:row`. */
export const TAGS = (listings.counters.python ?? []).flatMap(({ tags }) => tags);

/** A line that ends in tags: its code, its comment up to the tags, the tags, and the comment's end. */
const TAGGED = /^(.*?)((?:\/\/|#|--|\/\*|\(\*).*?|\s[;%']+\s*)((?:@[\w:-]+\s*)+)(\*[/)])?$/;
/** What is left of a comment that held only tags. */
const EMPTY_COMMENT = /\s*(\/\/+|#+|--|\s[;%']+|\/\*\s*\*\/|\(\*\s*\*\))$/;

/** A tag with no kind of line, such as `add`, stands for all four. */
export const isKnownTag = (tag: string): boolean =>
  TAGS.some((known) => tag === known || known.startsWith(`${tag}:`));

export function lineOf(listing: ListingLine[], step: Step): ListingLine | undefined {
  const exact = "line" in step ? `${step.name}:${lineNamed(step.line).kind}` : step.name;
  const tagged = (tag: string): ListingLine | undefined =>
    listing.find(({ tags }) => tags.includes(tag));
  return tagged(exact) ?? tagged(step.name);
}

/** Splits the tags from each line, and takes off the indentation that the page's HTML added. */
export function readListing(text: string): ListingLine[] {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n")
    .map((line) => line.replaceAll("\t", "    ").trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => readLine(line.slice(margin)));
}

function readLine(line: string): ListingLine {
  const [, code, comment, written = "", end = ""] = TAGGED.exec(line) ?? [];
  const tags = written.match(/[\w:-]+/g) ?? [];
  // A line with no known tag is shown whole, since its `@` may be the author's own code.
  if (!tags.some(isKnownTag)) return { tokens: [[line]], tags };
  return { tokens: [[`${code}${comment}${end}`.trimEnd().replace(EMPTY_COMMENT, "")]], tags };
}

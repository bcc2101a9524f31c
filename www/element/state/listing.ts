// The tags that say which line of a listing each step happens on, and how an author writes them.

import listings, { type ListingLine } from "built:listings";
import { lineNamed } from "../../engine/line.js";
import type { Step } from "../../engine/wasm.js";

/** The tags of our listing of the counters, such as `add:row`. */
export const TAGS = (listings.counters.python ?? []).flatMap(({ tags }) => tags);

/** The start of a comment, in any usual language. */
const COMMENT = /\/\/|#(?!\{)|--|\/\*|\(\*|\s[;%'](?!\s*\d)|\s!\s/;
/** A word such as `@add:row`, and the punctuation that sets it off from what follows. */
const TAG = /(?<!\w)@([\w-]+(?::[\w-]+)?)[\s,;:.]*/g;
/** What is left of a comment that held only tags. */
const EMPTY_COMMENT = /\s*(\/\/+|#+|--|\s[;%'!]+|\/\*+\s*\*\/|\(\*\s*\*\))$/;

/** A tag without its kind of line: `add` for `add:row`. That form stands for all four. */
const generalOf = (tag: string): string => tag.replace(/:.*/, "");

export const isKnownTag = (tag: string): boolean =>
  TAGS.some((known) => tag === known || tag === generalOf(known));

export const tagOf = (step: Step): string =>
  "line" in step ? `${step.name}:${lineNamed(step.line).kind}` : step.name;

/** The lines that have `tag`, or if none does, those that have its general form. */
export function linesTagged(listing: ListingLine[], tag: string): ListingLine[] {
  const exact = listing.filter(({ tags }) => tags.includes(tag));
  return exact.length > 0 ? exact : listing.filter(({ tags }) => tags.includes(generalOf(tag)));
}

/** Splits the tags from each line, and takes off the indentation that the page's HTML added. */
export function readListing(text: string): ListingLine[] {
  const lines = text
    .replace(/^\s*[\r\n]/, "")
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.replaceAll("\t", "    ").trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => readLine(line.slice(margin)));
}

function readLine(line: string): ListingLine {
  const start = COMMENT.exec(line)?.index ?? line.length;
  const tags: string[] = [];
  const comment = line.slice(start).replaceAll(TAG, (written, tag: string) => {
    // An unknown word is reported as a slip, unless it is like `@param` in `# @param row`.
    const isLikeOurs = TAGS.some((known) => tag.toLowerCase().startsWith(generalOf(known)));
    if (isLikeOurs || line.endsWith(written)) tags.push(tag);
    return isKnownTag(tag) ? "" : written;
  });
  const shown = (line.slice(0, start) + comment).trimEnd();
  return { tokens: [[tags.some(isKnownTag) ? shown.replace(EMPTY_COMMENT, "") : line]], tags };
}

import type { ListingLine } from "built:listings";
import { h } from "./dom.js";

export interface Listing {
  lines: HTMLElement[];
  /** The line for each step tag, such as `add:row`. */
  tagged: Map<string, HTMLElement>;
  /** The source without its tags. */
  source: string;
}

export function drawListing(listing: ListingLine[]): Listing {
  const tagged = new Map<string, HTMLElement>();
  const lines = listing.map(({ tokens, tags }) => {
    const node = h("div", "", ...tokens.map(({ text, kind }) => h("span", kind, text)), "\n");
    for (const tag of tags) tagged.set(tag, node);
    return node;
  });
  return { lines, tagged, source: lines.map((line) => line.textContent).join("") };
}

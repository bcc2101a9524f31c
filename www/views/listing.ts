import { h } from "./dom.js";

export interface Listing {
  lines: HTMLElement[];
  /** The line for each step tag, such as `add:row`. */
  tagged: Map<string, HTMLElement>;
  /** The source without its tags. */
  source: string;
}

/**
 * Draws a listing that scripts/listings.mjs has highlighted. In its text, ~k…~ is a token of
 * class k, and each @tag at the end of a line names a step.
 */
export function drawListing(highlighted: string): Listing {
  const tagged = new Map<string, HTMLElement>();
  const lines = highlighted.split("\n").map((line) => {
    const [code = "", ...tags] = line.split("@");
    const tokens = code
      .split("~")
      .map((part, index) => (index % 2 ? h("span", part[0], part.slice(1)) : part));
    const node = h("div", "", ...tokens, "\n");
    for (const tag of tags) tagged.set(tag, node);
    return node;
  });
  return { lines, tagged, source: lines.map((line) => line.textContent).join("") };
}

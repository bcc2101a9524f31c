import listings from "built:listings";
import { html, render } from "lit-html";
import { sourceOf } from "../../listings/source.js";
import { copyButton } from "../../ui/copy.js";
import { listingLines } from "../../ui/listing.js";
import * as text from "./wording.js";

/** Fills the Board view's card with the Python solution. */
export function showSolution(): void {
  const card = document.querySelector("#solution") as HTMLElement;
  const listing = listings.counters.python ?? [];
  render(
    copyButton(text.copyCode, () => sourceOf(listing)),
    card.firstElementChild as HTMLElement,
  );
  render(
    html`<pre
      class="listing"
      role="group"
      aria-label=${text.listing}
      tabindex="0"
    >${listingLines(listing)}</pre>`,
    card,
  );
  card.hidden = false;
}

import listings from "built:listings";
import type { TicTacToeElement } from "../element.js";
import { copyButton } from "../views/copy.js";
import { h, set } from "../views/dom.js";
import { drawListing } from "../views/listing.js";
import * as text from "./wording.js";

/** The Python solution under the figure, for as long as the figure shows no code of its own. */
export function showSolution(figure: TicTacToeElement): void {
  const card = document.querySelector("#solution") as HTMLElement;
  const { lines, source } = drawListing(listings.counters.python ?? []);
  card.firstElementChild?.append(copyButton(text.copyCode, () => source));
  card.append(
    h(
      "pre",
      { class: "listing", role: "group", "aria-label": text.listing, tabindex: 0 },
      h("code", "", ...lines),
    ),
  );
  const draw = (): void => {
    set(card, { hidden: figure.panels.split(" ").includes("code") });
  };
  figure.addEventListener("statechange", draw);
  draw();
}

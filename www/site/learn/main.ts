// The lesson is plain HTML. This adds its listings, its slider and the reader's language.

import listings from "built:listings";
import { render } from "lit-html";
import type { TicTacToeElement } from "../../element/index.js";
import type { Strategy } from "../../engine/wasm.js";
import { listingLines } from "../../ui/listing.js";
import { shareLanguage } from "../language.js";
import { bindCosts } from "./costs.js";

for (const block of document.querySelectorAll<HTMLElement>("pre[data-strategy]"))
  render(listingLines(listings[block.dataset.strategy as Strategy].python ?? []), block);
bindCosts(document.querySelector(".costs") as HTMLElement);
shareLanguage(document.querySelector("#solution tic-tac-toe") as TicTacToeElement);

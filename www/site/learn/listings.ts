// Shows every listing of the lesson in the language that the reader chooses.

import lessonListings from "built:lesson-listings";
import figureListings from "built:listings";
import { render } from "lit-html";
import type { TicTacToeElement } from "../../element/index.js";
import type { Language } from "../../listings/languages.js";
import { textOf } from "../../listings/source.js";
import { listingLines } from "../../ui/listing.js";
import { savedLanguage, saveLanguage } from "../language.js";

const listings: typeof lessonListings = { ...lessonListings, counters: figureListings.counters };

export function bindListings(list: HTMLSelectElement): void {
  list.addEventListener("change", () => {
    saveLanguage(list.value as Language);
    show(list.value as Language);
  });
  const showSaved = (): void => {
    list.value = savedLanguage();
    show(savedLanguage());
  };
  // Back can bring this page from memory, after another page has changed the language.
  addEventListener("pageshow", ({ persisted }) => persisted && showSaved());
  showSaved();
}

function show(language: Language): void {
  (document.querySelector("#solution tic-tac-toe") as TicTacToeElement).language = language;
  const counters = listings.counters?.[language]?.map((line) => textOf(line).trim()) ?? [];
  for (const block of document.querySelectorAll<HTMLElement>("pre[data-name]")) {
    render(listingLines(listings[block.dataset.name as string]?.[language] ?? []), block);
    if (!block.classList.contains("follow-up")) continue;
    for (const line of block.querySelectorAll("div"))
      line.classList.toggle("new", !counters.includes(line.textContent.trim()));
  }
}

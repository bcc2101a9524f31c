// The language that the reader last chose, kept from page to page.

import type { TicTacToeElement } from "../element/index.js";
import { LANGUAGES, type Language } from "../listings/languages.js";
import { readStored, writeStored } from "./storage.js";

const KEY = "tictactoe-viz:check:language";

export function savedLanguage(): Language {
  const saved = readStored(() => localStorage, KEY);
  return LANGUAGES.find((language) => language === saved) ?? "python";
}

export function saveLanguage(language: Language): void {
  writeStored(() => localStorage, KEY, language);
}

/** Starts a figure in the saved language, and saves the reader's choices from its list. */
export function shareLanguage(figure: TicTacToeElement): void {
  figure.language = savedLanguage();
  figure.shadowRoot?.addEventListener("change", ({ target }) => {
    if ((target as Element).matches("[part=language]")) saveLanguage(figure.language);
  });
}

// The language that the reader last chose, kept from page to page.

import type { TicTacToeElement } from "../element/index.js";
import { LANGUAGES, type Language } from "../listings/languages.js";

const KEY = "tictactoe-viz:check:language";

export function savedLanguage(): Language {
  try {
    return LANGUAGES.find((language) => language === localStorage.getItem(KEY)) ?? "python";
  } catch {
    return "python";
  }
}

export function saveLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // Where storage is forbidden, each page starts in Python.
  }
}

/** Starts a figure in the saved language, and saves the reader's choices from its list. */
export function shareLanguage(figure: TicTacToeElement): void {
  figure.language = savedLanguage();
  figure.shadowRoot?.addEventListener("change", ({ target }) => {
    if ((target as Element).matches("[part=language]")) saveLanguage(figure.language);
  });
}

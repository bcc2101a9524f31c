// Loads the translation that a link's `lang` asks for, so that a page in English never does.

import { besideScript, translationFor } from "./embed-code.js";

const script = document.createElement("script");

export function loadTranslation(lang: string): void {
  const name = translationFor(lang);
  if (script.isConnected || !name) return;
  script.src = besideScript(name);
  document.head.append(script);
}

// Loads the translation that a link's `lang` asks for, so that a page in English never does.

import { scriptAddress } from "./embed-code.js";

const script = document.createElement("script");

export function loadTranslation(lang: string): void {
  if (script.isConnected || !/^(zh|cmn)\b/i.test(lang)) return;
  script.src = new URL("translations/zh-CN.js", scriptAddress()).href;
  document.head.append(script);
}

// The lesson's page, with its Python highlighted.

import { readFileSync } from "node:fs";
import { tokenize } from "./listings.mjs";
import { ROOT } from "./shell.mjs";

const SNIPPET = /<pre><code class="python">([^<]*)<\/code><\/pre>/g;

/** @returns {string} */
export const lessonSource = () => readFileSync(`${ROOT}www/site/learn/learn.html`, "utf8");

/**
 * Each snippet, as the page has it and as Python reads it.
 * @returns {{ html: string, code: string }[]}
 */
export function lessonSnippets() {
  return [...lessonSource().matchAll(SNIPPET)].map(([html, code]) => ({
    html,
    code: code.replaceAll("&lt;", "<"),
  }));
}

/** @returns {string} */
export function lessonPage() {
  let page = lessonSource();
  /** @param {string[]} token @returns {string} */
  const span = ([text, kind]) => {
    const escaped = text.replaceAll("<", "&lt;");
    return kind ? `<span class="${kind}">${escaped}</span>` : escaped;
  };
  for (const { html, code } of lessonSnippets()) {
    const lines = tokenize(code, "python").map((tokens) => tokens.map(span).join(""));
    // It may scroll sideways, so the keyboard must be able to reach it.
    page = page.replace(html, () => `<pre tabindex="0"><code>${lines.join("\n")}</code></pre>`);
  }
  return page;
}

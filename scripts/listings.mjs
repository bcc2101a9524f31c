// The listings, highlighted once here so that the browser needs no highlighter.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { createHighlighter } from "shiki";
import { ROOT } from "./shell.mjs";

const FOLDER = join(ROOT, "www/listings");

/** @type {Record<string, import("shiki").BundledLanguage>} */
const LANGUAGES = {
  ".py": "python",
  ".java": "java",
  ".cpp": "cpp",
  ".js": "javascript",
  ".rs": "rust",
};

/** The classes of www/styles/code.css, and the TextMate scopes that get each. */
const CLASSES = {
  c: ["comment", "punctuation.definition.comment"],
  k: ["keyword", "storage", "keyword.operator.logical.python"],
  f: ["entity.name.function", "entity.name.type", "support.function"],
  n: ["constant.numeric"],
  "": ["keyword.operator", "storage.modifier.array"],
};

/** @typedef {{ strategy: string, language: import("shiki").BundledLanguage, source: string, tags: string[][] }} Listing */

/** Each listing as it is shown, and the step tags of each of its lines. @returns {Listing[]} */
export function readListings() {
  return readdirSync(FOLDER).flatMap((file) => {
    const language = LANGUAGES[extname(file)];
    if (!language) return [];
    const lines = readFileSync(join(FOLDER, file), "utf8").trimEnd().split(/\r?\n/);
    const parts = lines.map((line) => line.split(/ +(?:#|\/\/) (?=@)/));
    const tags = parts.map(([, comment]) => comment?.split(" ") ?? []);
    return {
      strategy: parse(file).name,
      language,
      source: parts.map(([code]) => code).join("\n"),
      tags,
    };
  });
}

/** In the format that www/views/listing.ts draws. @returns {Promise<Record<string, string>>} */
export async function highlightListings() {
  // Shiki colours tokens, so each class borrows a colour that holds its index.
  const names = Object.keys(CLASSES);
  const settings = Object.values(CLASSES).map((scope, index) => ({
    scope,
    settings: { foreground: `#00000${index}` },
  }));
  const theme = { name: "classes", fg: "#000009", settings };
  const shiki = await createHighlighter({ langs: Object.values(LANGUAGES), themes: [theme] });

  const entries = readListings().map(({ strategy, language, source, tags }) => {
    if (/[~@]/.test(source))
      throw new Error(
        `The ${language} listing of ${strategy} holds ~ or @, which mark tokens and tags.`,
      );
    const lines = shiki
      .codeToTokensBase(source, { lang: language, theme, tokenizeTimeLimit: 0 })
      .map((tokens, index) => {
        const marked = tokens.map(({ content, color }) => {
          const name = names[Number(color?.at(-1))];
          return name ? content.replace(/\S.*/, (code) => `~${name}${code}~`) : content;
        });
        return [...marked, ...(tags[index] ?? [])].join("");
      });
    return [`${strategy} ${language}`, lines.join("\n")];
  });
  return Object.fromEntries(entries);
}

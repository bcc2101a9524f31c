// The listings, highlighted once here so that the browser needs no highlighter.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { parser as cpp } from "@lezer/cpp";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { ROOT } from "./shell.mjs";

const FOLDER = join(ROOT, "www/listings");

const PARSERS = { python, java, cpp, javascript, rust };

/** @type {Record<string, keyof typeof PARSERS>} */
const LANGUAGES = {
  ".py": "python",
  ".java": "java",
  ".cpp": "cpp",
  ".js": "javascript",
  ".rs": "rust",
};

/** The classes of www/ui/tokens.css, and the kinds of token that get each. */
const HIGHLIGHTER = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.variableName, tags.propertyName].map(tags.function), class: "function" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.className, tags.typeName],
    class: "function",
  },
  { tag: tags.number, class: "number" },
]);

/**
 * A listing's `name` is a strategy or a task. Those in the folder lesson/ are only for the lesson.
 * @typedef {{ name: string, language: keyof typeof PARSERS, source: string, tags: string[][] }} Listing
 */

/**
 * Reads the listings of a folder, and splits step tags such as `# @add:row` from their lines.
 * @param {string} [folder] @returns {Listing[]}
 */
export function readListings(folder = ".") {
  return readdirSync(join(FOLDER, folder)).flatMap((file) => {
    const language = LANGUAGES[extname(file)];
    if (!language) return [];
    const lines = readFileSync(join(FOLDER, folder, file), "utf8")
      .trimEnd()
      .split(/\r?\n/);
    const parts = lines.map((line) => line.split(/ +(?:#|\/\/) @/));
    const tags = parts.map(([, comment]) => comment?.split(" @") ?? []);
    return {
      name: parse(file).name,
      language,
      source: parts.map(([code]) => code).join("\n"),
      tags,
    };
  });
}

/**
 * One listing, as it is shown.
 * @param {string} name @param {string} language @param {string} [folder] @returns {string}
 */
export function listingSource(name, language, folder) {
  const listing = readListings(folder).find(
    (each) => each.name === name && each.language === language,
  );
  if (!listing) throw new Error(`There is no listing of ${name} in ${language}.`);
  return listing.source;
}

/**
 * Splits each line into tokens: `[text]`, or `[text, className]` for one that is coloured.
 * @param {string} source @param {keyof typeof PARSERS} language @returns {string[][][]}
 */
function tokenize(source, language) {
  /** @type {string[][][]} */
  const lines = [[]];
  highlightCode(
    source,
    PARSERS[language].parse(source),
    HIGHLIGHTER,
    (text, kind) => lines.at(-1)?.push(kind ? [text, kind] : [text]),
    () => lines.push([]),
  );
  return lines;
}

/**
 * The listings of a folder, as www/built.d.ts declares them.
 * @param {string} [folder] @returns {Record<string, object>}
 */
export function highlightListings(folder) {
  /** @type {Record<string, object>} */
  const listings = {};
  for (const { name, language, source, tags } of readListings(folder)) {
    const lines = tokenize(source, language).map((tokens, index) => ({
      tokens,
      tags: tags[index],
    }));
    listings[name] = { ...listings[name], [language]: lines };
  }
  return listings;
}

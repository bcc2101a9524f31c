// Turns a learner's JavaScript or TypeScript into plain JavaScript. Every line keeps its number.

import { parse } from "acorn";
import lodash from "lodash/lodash.min.js" with { type: "text" };
import { transform } from "sucrase";
import type { Source } from "../jobs.js";
import type { SolutionClass, SourceError } from "../support.js";

/** Acorn and Sucrase both say where they stopped. */
type ParseError = SyntaxError & { loc?: { line: number }; pos?: number };

const MENTIONS_LODASH = /\b(_|lodash)\b/;

/** A wrong signature is no error here, because JavaScript calls a function whatever its parameters. */
export function prepare(code: string, chosen: SolutionClass): Source | { error: SourceError } {
  const libraries = MENTIONS_LODASH.test(code) ? lodash : "";
  const rest = { libraries, className: chosen.name, methodName: chosen.method };
  const source = code.replace(/^#!.*/, "");
  // Plain JavaScript is left alone, because TypeScript reads `a < b > (c)` as a call.
  const asJavaScript = parseError(source);
  if (!asJavaScript) return { code: source, ...rest };
  try {
    const body = stripTypesAndExports(source);
    const error = parseError(body);
    return error ? { error: describe(error) } : { code: body, ...rest };
  } catch (error) {
    // The parser that read further is the one that knew the language.
    const asTypeScript = error as ParseError;
    const isTypeScript = (asTypeScript.pos ?? 0) > (asJavaScript.pos ?? 0);
    return { error: describe(isTypeScript ? asTypeScript : asJavaScript) };
  }
}

function stripTypesAndExports(source: string): string {
  const { code } = transform(source, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  // LeetCode allows an undeclared variable, and an `export` should not take that away.
  return code.replace(/^"use strict";/, "");
}

/** Browsers do not say on which line `eval` met a syntax error, so a parser looks for it first. */
function parseError(script: string): ParseError | undefined {
  try {
    parse(script, { ecmaVersion: "latest" });
    return undefined;
  } catch (error) {
    return error as ParseError;
  }
}

function describe({ message, loc }: ParseError): SourceError {
  return { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc?.line };
}

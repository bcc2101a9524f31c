// The package's `parse`. Its engine is started by the first call.

import { type Kind, type Parsed, parse as parseInRust, start } from "./wasm.js";

/**
 * Reads a move list or a board as people paste them. Whether it is legal is not checked here.
 * Throws `unreadable`, `ambiguous`, `too-large` or `bad-argument`.
 */
export function parse(text: string, options?: { as?: Kind | undefined }): Parsed {
  start();
  return parseInRust(text, options);
}

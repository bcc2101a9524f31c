import { rust as editor } from "@codemirror/lang-rust";
import { parser } from "@lezer/rust";
import type { Support } from "../support.js";
import { rustClasses } from "./classes.js";
import driver from "./driver.rs" with { type: "text" };
import starter from "./starter.rs" with { type: "text" };

const COUNTING_FLAGS =
  "--cfg counted -C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3 -C llvm-args=-sanitizer-coverage-trace-pc";

/** Rust's library searches text and bytes in code that comes compiled, where no block is counted. */
function uncountedLine(code: string): number | undefined {
  const hasBytes = /[ui]8\b|\bb['"]/.test(code);
  const search = hasBytes ? /\.(contains|r?find)\((?!\|)/ : /\.(contains|r?find)\((?![&|])/;
  return code.split("\n").findIndex((line) => search.test(line)) + 1 || undefined;
}

export const rust: Support = {
  starter,
  editor,
  parser,
  declarations: rustClasses,
  moveName: "make_a_move",
  signatures: (_, move) => [
    "fn new(n: i32) -> Self",
    `fn ${move}(&mut self, row: i32, col: i32, player: i32) -> i32`,
  ],
  testFile: {
    name: ["check348", "rs"],
    needs: "Rust 1.85, for the 2024 edition that LeetCode uses",
    // LeetCode's build is optimised, so its arithmetic wraps where a debug build panics.
    commands: (stem, isWindows) => [
      `rustc --edition 2024 -C debug-assertions=off ${COUNTING_FLAGS} ${stem}.rs`,
      isWindows ? `.\\${stem}.exe` : `./${stem}`,
    ],
    driver,
    counts: "blocks",
    uncountedLine,
    fit: (code) => ({
      // The solution is a module of the test file, and no longer the crate's root.
      solution: code.replaceAll(/\bcrate(?=\s*::)/g, "crate::solution"),
      undo: "game.undo();",
      // In a `cfg`, `all()` is true and `any()` is false.
      allocates: code.includes("global_allocator") ? "all" : "any",
    }),
    errors: {
      error: /^error(?:\[E\d+\])?: (.+)(?=\s+--> )/m,
      place: /\bcheck348\w*\.rs:(\d+)/,
      detail: /^ *\|[ |_-]*\^+ (.+)/m,
    },
  },
};

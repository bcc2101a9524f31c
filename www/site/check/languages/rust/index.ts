import { rust as editor } from "@codemirror/lang-rust";
import { parser } from "@lezer/rust";
import type { Support } from "../support.js";
import { rustClasses } from "./classes.js";
import { counting } from "./counting.js";
import driver from "./driver.rs" with { type: "text" };
import starter from "./starter.rs" with { type: "text" };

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
    name: "check348.rs",
    // LeetCode's build is optimised, so its arithmetic wraps where a debug build panics.
    commands: (isWindows) => [
      "rustc --edition 2021 -C debug-assertions=off check348.rs",
      isWindows ? ".\\check348.exe" : "./check348",
    ],
    driver,
    counting,
    fit: (code) => ({ solution: code, undo: "game.undo();" }),
    errors: {
      error: /^error(?:\[E\d+\])?: (.+)(?=\s+--> )/m,
      place: /\bcheck348\.rs:(\d+)/,
      detail: /^ *\|[ |_-]*\^+ (.+)/m,
    },
  },
};

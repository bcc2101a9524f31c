import { java as editor } from "@codemirror/lang-java";
import { parser } from "@lezer/java";
import type { Support } from "../support.js";
import { javaClasses } from "./classes.js";
import driver from "./driver.java" with { type: "text" };
import { fit, problemIn } from "./fit.js";
import starter from "./starter.java" with { type: "text" };

export const java: Support = {
  starter,
  editor,
  parser,
  declarations: javaClasses,
  moveName: "move",
  signatures: (name, move) => [
    `public ${name}(int n)`,
    `public int ${move}(int row, int col, int player)`,
  ],
  testFile: {
    name: ["Check348", "java"],
    needs: "JDK 11",
    commands: (stem) => [`java ${stem}.java`],
    driver,
    counts: "steps",
    fit,
    problemIn,
    // `java FILE` reads the file in the system's own encoding, which is not always UTF-8.
    escape: (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    errors: {
      // These are the words for an error in the four languages that javac speaks.
      error: /\bCheck348\w*\.java:\d+: (?:error|Fehler|エラー|错误): (.+)/,
      place: /\bCheck348\w*\.java:(\d+)/,
      detail: /^ +symbol: +(.+)/m,
    },
  },
};

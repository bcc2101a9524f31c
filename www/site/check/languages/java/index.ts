import { java as editor } from "@codemirror/lang-java";
import { parser } from "@lezer/java";
import type { Support } from "../support.js";
import { javaClasses } from "./classes.js";
import driver from "./driver.java" with { type: "text" };
import { fit } from "./fit.js";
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
    name: "Check348.java",
    // Without `-cp .`, Java looks only where the reader's CLASSPATH says.
    commands: () => ["javac -encoding UTF-8 -cp . Check348.java", "java -cp . Check348"],
    driver,
    fit,
    errors: {
      // These are the words for an error in the four languages that javac speaks.
      error: /\bCheck348\.java:\d+: (?:error|Fehler|エラー|错误): (.+)/,
      place: /\bCheck348\.java:(\d+)/,
      detail: /^ +symbol: +(.+)/m,
    },
  },
};

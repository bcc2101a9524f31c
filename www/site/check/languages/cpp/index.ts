import { cpp as editor } from "@codemirror/lang-cpp";
import type { Support } from "../support.js";
import { cppClasses, cppParser, isInBody } from "./classes.js";
import { counting } from "./counting.js";
import driver from "./driver.cpp" with { type: "text" };
import { fit } from "./fit.js";
import starter from "./starter.cpp" with { type: "text" };

export const cpp: Support = {
  starter,
  editor,
  parser: cppParser,
  declarations: cppClasses,
  isHarmless: isInBody,
  moveName: "move",
  signatures: (name, move) => [`${name}(int n)`, `int ${move}(int row, int col, int player)`],
  testFile: {
    name: "check348.cpp",
    commands: (isWindows) => [
      // These two flags stop at an index out of a plain array's range, and need no run-time library.
      "g++ -std=c++20 -fsanitize=bounds -fsanitize-undefined-trap-on-error -o check348 check348.cpp",
      isWindows ? ".\\check348.exe" : "./check348",
    ],
    driver,
    counting,
    fit,
    errors: {
      error:
        /\b(?:your-solution|tester|check348\.cpp|include\/\S+?)(?::\d+)*: (?:fatal )?error: (.+)/,
      place: /\byour-solution:(\d+)/,
      context: /^.*: +required from here$/gm,
      unplaced: /undefined reference to .+|Undefined symbols for .+\s+".+"/,
    },
  },
};

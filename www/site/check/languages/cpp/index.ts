import { cpp as editor } from "@codemirror/lang-cpp";
import type { Support } from "../support.js";
import { cppClasses, cppParser, isInBody } from "./classes.js";
import driver from "./driver.cpp" with { type: "text" };
import { fit, hint } from "./fit.js";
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
    name: ["check348", "cpp"],
    needs: "GCC 12 or Clang 13, in C++20",
    commands: (stem, isWindows) => [
      // The first two flags stop at an index out of a plain array's range, and the third counts
      // blocks. None needs a run-time library.
      `g++ -std=c++20 -fsanitize=bounds -fsanitize-undefined-trap-on-error -fsanitize-coverage=trace-pc -o ${stem} ${stem}.cpp`,
      isWindows ? `.\\${stem}.exe` : `./${stem}`,
    ],
    driver,
    counts: "blocks",
    fit,
    hint,
    errors: {
      error:
        /\b(?:your-solution|tester|check348\w*\.cpp|include\/\S+?)(?::\d+)*: (?:fatal )?error: (.+)/,
      place: /\byour-solution:(\d+)/,
      context: /^.*: +required from here$/gm,
      unplaced: /undefined reference to .+|Undefined symbols for .+\s+".+"/,
    },
  },
};

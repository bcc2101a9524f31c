import { python as editor } from "@codemirror/lang-python";
import { parser } from "@lezer/python";
import type { Support } from "../support.js";
import { pythonClasses } from "./classes.js";
import driver from "./driver.py" with { type: "text" };
import prelude from "./prelude.py" with { type: "text" };
import replies from "./replies.py" with { type: "text" };
import starter from "./starter.py" with { type: "text" };

const SCRIPT = "python-worker.js";

export const python: Support = {
  starter,
  editor,
  parser,
  declarations: pythonClasses,
  moveName: "move",
  signatures: (_, move) => ["def __init__(self, n)", `def ${move}(self, row, col, player)`],
  inPage: {
    createWorker: () => new Worker(SCRIPT, { type: "module" }),
    download: SCRIPT,
    prepare: (code, { name, method, problem }) =>
      problem ? { error: problem } : { code, className: name, methodName: method },
    self: "self",
    print: /^(pprint\.)?p?print\(/,
  },
  testFile: {
    name: ["check348", "py"],
    needs: "Python 3.8",
    commands: (stem, isWindows) => [`${isWindows ? "py" : "python3"} ${stem}.py`],
    driver,
    fit: (code) => ({ solution: code.replaceAll(/\\|'(?='')/g, "\\$&"), prelude, replies }),
    errors: { error: /\byour-solution(?::\d+)?: error: (.+)/, place: /\byour-solution:(\d+)/ },
  },
};

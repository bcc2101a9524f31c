import workerSource from "built:javascript-worker";
import { javascript as editor } from "@codemirror/lang-javascript";
import { parser } from "@lezer/javascript";
import type { Support } from "../support.js";
import { javascriptClasses } from "./classes.js";
import { prepare } from "./prepare.js";
import starter from "./starter.cjs" with { type: "text" };

/** A page that was opened from a file can start a Worker only from a Blob. */
const WORKER = URL.createObjectURL(new Blob([workerSource]));

export const javascript: Support = {
  starter,
  editor,
  parser: parser.configure({ dialect: "ts" }),
  declarations: javascriptClasses,
  moveName: "move",
  signatures: (_, move) => ["constructor(n)", `${move}(row, col, player)`],
  inPage: {
    createWorker: () => new Worker(WORKER),
    prepare,
    self: "this",
    print: /^console\./,
  },
};

// What Check my code needs to know of a language. Each folder here exports one `Support`.

import type { LanguageSupport } from "@codemirror/language";
import type { SyntaxNode, Tree } from "@lezer/common";
import type { Language } from "../../../listings/languages.js";
import type { Source } from "./jobs.js";
import type { Declaration, TextOf } from "./syntax.js";

export interface Support {
  /** An empty class. Its last method is `undo`, in two lines, which the other tasks leave out. */
  starter: string;
  editor(): LanguageSupport;
  parser: { parse(code: string): Tree };
  declarations(root: SyntaxNode, text: TextOf): Declaration[];
  /** Whether this error in a syntax tree cannot have lost a member of a class. */
  isHarmless?(error: SyntaxNode): boolean;
  /** LeetCode's name for the move method. */
  moveName: string;
  /** How a constructor and a move method are written, for a message about a wrong one. */
  signatures(className: string, methodName: string): [constructor: string, move: string];
  inPage?: InPage;
  testFile?: TestFile;
}

/** How a language runs in a Worker. */
export interface InPage {
  createWorker(): Worker;
  /** The Worker's script, if it is fetched. It is then started early, kept, and needs a server. */
  download?: string;
  /** Returns an error if it is known, without running the code, that it cannot be tested. */
  prepare(code: string, chosen: SolutionClass): Source | { error: SourceError };
  /** The language's word for the object inside its methods. */
  self: string;
  /** Matches a statement that prints. */
  print: RegExp;
}

/** How a language runs on the learner's own machine. */
export interface TestFile {
  /** The file's name, without its extension, and then that extension. */
  name: [stem: string, extension: string];
  /** The commands to run in order. They are never joined, because PowerShell 5 rejects `&&`. */
  commands(stem: string, isWindows: boolean): string[];
  driver: string;
  /** Fills the driver's blanks that depend on the code. No edit adds or removes a line. */
  fit(code: string, chosen: SolutionClass): { solution: string; [blank: string]: string };
  /** What the driver counts. Without this, cost is not measured. */
  counts?: "steps" | "blocks";
  /** Finds a line whose work the driver cannot count. */
  uncountedLine?(code: string): number | undefined;
  /** The oldest tools that the commands work with. */
  needs: string;
  /** Writes a UTF-16 unit that is not ASCII, if the file must have none. */
  escape?(unit: string): string;
  errors: ErrorFormat;
  /** Finds what stops this code from compiling outside the learner's own project. */
  problemIn?(code: string, chosen: SolutionClass): SourceError | undefined;
  /** Says so if what `fit` left out of the code may be the cause of a compiler's `message`. */
  hint?(code: string, message: string): string | undefined;
}

/** How a compiler words its errors. */
export interface ErrorFormat {
  /** Matches the start of an error, and captures its message. */
  error: RegExp;
  /** Matches a place in the file that holds the learner's code, and captures its line. */
  place: RegExp;
  /** Captures what the lines under an error add to its message. */
  detail?: RegExp;
  /** Matches each line above an error that says where it came from. */
  context?: RegExp;
  /** Matches a failure that has no line, such as the linker's. */
  unplaced?: RegExp;
}

/** Why code cannot be run, and the learner's line, counted from 1, if that is known. */
export interface SourceError {
  message: string;
  line?: number;
}

/** `language` is the one that the code is written in, if it is not the chosen one. */
export type Problem = SourceError & { language?: Language };

export interface SolutionClass {
  /** Its name as seen from the top of the file, such as `Outer.Inner` or `games::Board`. */
  name: string;
  /** The name of its move method. */
  method: string;
  /** The line on which it begins. A class that is assumed, and was not found, has none. */
  line?: number;
  /** The classes of the same file that it extends, directly or not. */
  ancestors: string[];
  hasUndo?: boolean;
  /** What is wrong with its signatures. It is set only if the class cannot pass as it is. */
  problem?: SourceError;
}

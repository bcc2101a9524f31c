// The wording of the lists and buttons around the editor.

import { LANGUAGE_NAMES, type Language } from "../../../../listings/languages.js";
import { plural } from "../../../../ui/words.js";
import type { SourceError } from "../../languages/support.js";
import type { Obstacle } from "../../run/runner.js";
import type { Version } from "../../state/versions.js";

export const task = "Task";
export const language = "Language";
export const className = "Class";
export const editor = "Your solution";
export const check = "Check";
export const play = "Play against my code";
export const stop = "Stop";
export const versions = "Earlier versions";
export const startOver = "Start over";
export const noSuch = (kind: string, asked: string, choices: readonly string[]): string =>
  `The address of this page asked for the ${kind} “${asked}”, but the only ${kind}s are ` +
  `${new Intl.ListFormat("en-GB").format(choices)}.`;
export const notSaved = {
  code: "This browser could not save some of your code, so a reload will lose it. Copy it somewhere safe.",
  history: "This browser could not save all of your earlier versions and passes.",
};

const VERDICTS = {
  passed: "✓ passed",
  failed: "✗ failed",
  error: "✗ did not load",
  "timed-out": "✗ too slow",
};
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

export function version({ code, time, verdict }: Version, inEditor: string): string {
  const facts = [
    verdict ? VERDICTS[verdict] : "no verdict",
    plural(code.trim().split("\n").length, "line"),
  ];
  return `${time ? TIME.format(time) : "Undated"}: ${facts.join(", ")}${code === inEditor ? " (in the editor)" : ""}`;
}

export const testFile = {
  download: "Download test file",
  take: "Press Download test file under your code, or",
  mayBeBlocked: "This frame may block downloads. If no file arrives, copy it.",
  copy: "Copy test file",
  needs: (tools: string): string => `It needs at least ${tools}.`,
  copied: (commands: number): string =>
    `The ${commands > 1 ? "commands are" : "command is"} on your clipboard.`,
  title: "Run it on your own machine",
  cannotStart(language: Language, obstacle: Obstacle, isWindows: boolean): string {
    const why = {
      file:
        "on a page that was opened from a file. Run npm start in the project's folder, or " +
        `${isWindows ? "py" : "python3"} -m http.server in the site's, and open the address that ` +
        "it prints. Or use the test file.",
      sandbox:
        "in this frame, because its sandbox lacks allow-same-origin. Open the frame in a tab of " +
        "its own, or copy the test file.",
      policy: "on this page, because the site's security policy forbids it (worker-src).",
    };
    return `${LANGUAGE_NAMES[language]} cannot start ${why[obstacle]}`;
  },
  problem: ({ message, line }: SourceError): string =>
    line ? `Line ${line}: ${message}` : message,
  run: (name: string, commands: number): string =>
    `Save it as ${name}. In its folder, run${commands > 1 ? " these one after the other" : ""}:`,
  paste: "Paste what it prints here, or anywhere on this page.",
  box: "Result line",
};

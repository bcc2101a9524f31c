// The wording of the lists and buttons around the editor.

import { LANGUAGE_NAMES, type Language } from "../../../../listings/languages.js";
import { plural } from "../../../../ui/words.js";
import type { Support } from "../../languages/support.js";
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
export const notSaved =
  "This browser could not save some of your code, so a reload will lose it. Copy it somewhere safe.";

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
  return `${TIME.format(time)}: ${facts.join(", ")}${code === inEditor ? " (in the editor)" : ""}`;
}

export const testFile = {
  download: "Download test file",
  copy: "Copy test file",
  title: "Run it on your own machine",
  why: (language: Language, { inPage }: Support): string =>
    inPage
      ? `${LANGUAGE_NAMES[language]} cannot start on a page that was opened from a file. Run npm ` +
        "start in the project's folder, or python3 -m http.server in the site's, and open the " +
        "address that it prints. Or use the test file."
      : `${LANGUAGE_NAMES[language]} does not run in this page. The test file runs the same games on your own machine.`,
  save: "Save the test file as",
  run: (commands: number): string =>
    commands > 1 ? "In its folder, run these one after the other:" : "In its folder, run:",
  paste: "Paste its last line here to see the report, or paste the compiler's errors.",
  box: "Result line",
};

// What is said while code runs, inside a test file, and about a test file's output.

import { NO_CLASS } from "../languages/problems.js";

export const busy = {
  starting: "Starting",
  downloading: "Downloading Python, about 13 MB",
  playing: (n: number): string => `Playing the games at n = ${n}`,
  shrinking: (_: number): string => "Looking for a shorter failing game",
  recording: "Recording the failing game",
};
export const stopped = "You stopped the run before it finished.";
export const notStarted = (cause: string): string =>
  "The language could not be loaded, so your code has not been run. " +
  `Press Check to try again.${cause ? ` (${cause})` : ""}`;
export const noWorker =
  "Your code has not been run, because this site's security policy forbids it.";
export const wrongType = (type: string): string =>
  `Your code has not been run, because this site's server sends scripts as ${type}, which the browser ` +
  "refuses. On Windows, py -m http.server can do that. Use another server, such as npx serve, or " +
  "use the test file.";
export const broken = (cause: unknown): string =>
  `This page went wrong, which says nothing about your code. Try again. (${cause})`;

export const saveAndRun = (name: string, commands: string[]): string =>
  `Tests a solution to LeetCode 348. Save this as ${name}, and run: ${commands.join(", and then: ")}`;

export const inTestFile = {
  divider: "Your solution ends here. The rest plays the games, and needs no change.",
  legend:
    "CALLS has each call once, with what it should do. The other lists have the index of each to make.",
  handback: "For the full report, paste this line into the Check my code page:",
  missing: NO_CLASS,
};

export const crashed = "The run ended in a crash, so the other games were not played.";
export const tooLong =
  "The test file stopped early, to keep its result line short enough to copy. The other games were not played.";
export const overflowed =
  "Your code overflowed its stack before there was a result. Look for a recursion that never ends.";
export const severalLines =
  "This text has more than one result line, and nothing shows which is the newest. Paste only one.";
export const outsideCode = (error: string, name: string, signatures: string[]): string =>
  `The run stopped outside your code, with “${error}”. ` +
  `Check that your brackets match, and that ${name} has ${signatures.join(" and ")}.`;

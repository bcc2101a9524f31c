// The wording of a result. The engine words its findings itself.

import { lineNamed } from "../../../../engine/line.js";
import type {
  Call,
  Expected,
  LineScore,
  Player,
  Report,
  Transcript,
} from "../../../../engine/wasm.js";
import { LANGUAGE_NAMES, type Language } from "../../../../listings/languages.js";
import { lineName, mark, number, plural } from "../../../../ui/words.js";
import type { SolutionClass } from "../../languages/support.js";
import { TIME_LIMIT_SECONDS } from "../../run/runner.js";

export const headlines = {
  idle: "",
  busy: "Checking…",
  notice: "No result",
  "timed-out": "✗ Stopped: it took too long",
  crashed: "✗ Stopped: it crashed",
};
export const stale = "You have changed the code or the class since this result. Test it again.";

export const notLoaded = (language: Language): string =>
  `✗ This did not load as ${LANGUAGE_NAMES[language]}`;
export const switchTo = (language: Language): string => `Switch to ${LANGUAGE_NAMES[language]}`;
export const line = (line: number): string => `Line ${line}`;

export const staleLine = "This result is not for the code in the editor";
export const itsResult = "For that other code:";
export const otherCode =
  "This result line came from other code, or from another class. Get the test file again, and run it.";
export const tested = ({ name, line }: SolutionClass, hasOthers: boolean): string =>
  `The class tested is ${name}${line ? `, at line ${line}` : ""}.` +
  (hasOthers ? " To test another, choose it in the list named Class." : "");

/** A call as the learner would write it. */
export function callOf({ name, method }: SolutionClass, n: number, call: Call): string {
  if (typeof call === "string") return call === "new" ? `${name}(${n})` : "undo()";
  return `${method}(${call.row}, ${call.col}, ${call.player})`;
}

/** The call that never returned, to begin a sentence with. */
export function unfinished(chosen: SolutionClass, game: Transcript | undefined): string {
  const call = game?.exchanges.at(-1)?.turn.call;
  if (!game || !call) return "Loading your code";
  return callOf(chosen, game.n, call) + (call === "new" ? "" : ` at n = ${game.n}`);
}

export const timedOut = (call: string): string =>
  `${call} had not finished after ${TIME_LIMIT_SECONDS} seconds. Look for a loop that never ends.`;

export function crashed(language: Language, call: string, cause: string): string {
  const name = LANGUAGE_NAMES[language];
  let what = `${call} had not finished when ${name} stopped working.`;
  if (/call stack|recursion/i.test(cause))
    what = `${call} ran out of stack. Look for a function or a setter that keeps calling itself.`;
  if (/MemoryError|out of memory/i.test(cause))
    what = `${call} ran out of memory. Look for something huge, or something that keeps growing.`;
  return `${what} Your next check gets a fresh ${name}.`;
}

/** The parts of a headline, as in "move(1, 1, 1) returned 0, and should return 1". */
export const answer = {
  returned: "returned",
  failed: "failed",
  noRefusal: "failed by a mistake in the code, which is no refusal",
  isRight: ", which is right",
  should(expected: Expected): string {
    if (expected === "anything") return "";
    if (expected === "refusal") return ", and should refuse the move";
    return `, and should return ${expected === "either-draw" ? "0 or -1" : expected}`;
  },
};

export function score({ passed, games, failedGames, isWhole }: Report): string {
  if (passed) return `✓ Passed all ${number(games)} games`;
  return `Wrong in ${number(failedGames)} of ${plural(games, "game")}${isWhole ? "" : " played"}.`;
}
export const passesAlone =
  "Played by itself, as shown below, this game came out right. So the answer depends on " +
  "more than this game: look for a class variable, a global or a cache that outlives the " +
  "object, or for chance.";
export const differsAlone =
  "Played by itself, as shown below, this game went wrong in another way. So the answer depends on more than this game.";
export const unsteady =
  "This game may pass if you run it alone. It failed among the others, each with a new object.";
export const notRecorded =
  "Your code cannot be stepped through here, because a recording of it did not finish with the same answers.";
export const callsToCopy = "The calls of this game, to copy";
export const moreFindings = "More findings";

export const knownMistake = {
  title: "One way to get this behaviour",
  caution:
    "This well-known mistake returns what yours did in every game. Your own bug may be a different one.",
};

export const picture = {
  title: (n: number): string => `Which wins it finds at n = ${n}`,
  caption: (player: Player): string => `When ${mark(player)} wins`,
  styles: {
    found: "Always found",
    sometimes: "Not always found",
    never: "Never found",
    untried: "Not reached",
  },
  described(player: Player, failing: LineScore[]): string {
    const each = ({ line, wrong, tried }: LineScore): string =>
      `${lineName(lineNamed(line))}, ${wrong} of ${tried}`;
    return `Wins by ${mark(player)} that were not found: ${failing.map(each).join("; ") || "none"}.`;
  },
};

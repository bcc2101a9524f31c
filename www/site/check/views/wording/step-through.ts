// The wording of the step-through, and of Play against my code.

import type { Call, Exchange } from "../../../../engine/wasm.js";
import { mark, number, plural } from "../../../../ui/words.js";
import { type Collection, LIMITS, type Step } from "../../languages/recording.js";
import { type Alias, textOf } from "../../languages/values.js";

export const previousLine = "Previous line";
export const nextLine = "Next line";
export const restartCall = "Start of this call";
export const calls = "The calls of this game";
export const board = "The right answer";
export const boardLegend = "In these sums, X is +1 and O is -1.";
export const values = "Your values at this step";
export const fields = "Your object";
export const noFields = "It has no fields to show.";
export const changed = "changed by this call";
export const locals = (within: string): string => (within ? `Inside ${within}` : "Local variables");
export const printed = "Printed by this call";
export const faded = "Faded lines did not run in this call.";
export const empty = "empty";
export const properties = ({ type, form }: Collection): string =>
  `These are properties of the ${type}, and not ${form === "list" ? "items at its indices" : "entries in it"}.`;
export const more = (count: number): string => `and ${number(count)} more`;
export const stepsCut = (kept: number): string =>
  `This call is long, so only its first ${plural(kept, "step")} and its end were kept.`;
export const valuesCut =
  `Large values are cut at ${LIMITS.items} items a collection, ${LIMITS.values} values ` +
  `a variable, ${LIMITS.depth} levels and ${LIMITS.text} characters.`;
export const printsCut = `Only the first ${number(LIMITS.printed)} characters of a call's prints are kept.`;

export const play = {
  title: "Click a cell, and your class answers",
  help: "You play both X and O. Each answer is compared with the right one.",
  kept: "Your game is kept. Play on once the code runs.",
  size: "Board size",
  newGame: "New Game",
  stale: "You have changed the code. Your next move replays this game on the new code.",
};

/** A call in a few characters, such as `1,1 X`. */
export function shortCall(call: Call, n: number): string {
  if (typeof call === "string") return call === "new" ? `n = ${n}` : call;
  const { row, col, player } = call;
  return `${row},${col} ${player === 1 || player === 2 ? mark(player) : `player ${player}`}`;
}
export const refused = "refused";

/** Says where a step is. `ended` is given only for the last step of a call. */
export function place({ kind, line, within, returned }: Step, ended?: Exchange): string {
  if (typeof ended?.reply === "object" && ended.isRight)
    return `Refused with ${ended.reply.message}`;
  if (kind === "raise") return line ? `Line ${line} failed.` : "The call failed.";
  if (ended?.turn.call === "new") return "The object is made.";
  if (ended) return `The call has returned ${ended.reply}.`;
  if (kind === "return") return `${within} returns${returned ? ` ${textOf(returned)}` : ""}.`;
  if (kind === "call") return `${within} is called.`;
  return kind === "turn" ? `The loop on line ${line} starts a turn.` : `Line ${line} runs next.`;
}

const MOST_NAMES = 4;

export function alias({ type, names, grid }: Alias): string {
  if (grid) {
    const others =
      names.length > 0 ? `, and so ${names.length > 1 ? "are" : "is"} ${listed(names)}` : "";
    return `All the rows of ${grid} are the same ${type}${others}.`;
  }
  return `${listed(names)} are the same ${type}.`;
}

function listed(names: string[]): string {
  const rest = names.length - MOST_NAMES;
  const shown = rest > 0 ? [...names.slice(0, MOST_NAMES), `${rest} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

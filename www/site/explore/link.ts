// Writes what a figure shows as a link, and reads links. See docs/formats.md.

import type { TicTacToeElement } from "../../element/index.js";
import * as text from "./wording.js";

const VERSION = "1";
/**
 * The element's own script has loaded by now. Importing the class would bundle it a second time.
 */
const { observedAttributes } = customElements.get("tic-tac-toe") as typeof TicTacToeElement;
const ATTRIBUTES = [...observedAttributes, "lang"];

type Attribute = [name: string, value: string];

export interface Link {
  /** Every attribute: its value, or null if the link leaves it out. */
  attributes: [name: string, value: string | null][];
  warning: string | undefined;
}

/** The attributes that would show what `figure` shows now. */
export function attributesOf(figure: TicTacToeElement): Attribute[] {
  const { n, board, moves, ply, panels, strategy, language } = figure;
  const position: Attribute[] = [board ? ["board", board] : ["moves", moves], ["ply", String(ply)]];
  const optional = ["line", "step", "mistake"] as const;
  const flag = (name: "bare" | "split" | "readonly"): Attribute[] =>
    figure[name] ? [[name, ""]] : [];
  const theme: Attribute[] = figure.theme === "auto" ? [] : [["theme", figure.theme]];
  return [
    ["n", String(n)],
    ...(board || moves ? position : []),
    ["panels", panels],
    ["strategy", strategy],
    ["language", language],
    ...flag("bare"),
    ...flag("split"),
    ...optional.flatMap((name): Attribute[] =>
      figure[name] === null ? [] : [[name, String(figure[name])]],
    ),
    ...theme,
    ...flag("readonly"),
    ...(figure.lang ? [["lang", figure.lang] as Attribute] : []),
  ];
}

export function writeLink(figure: TicTacToeElement): string {
  const fields = attributesOf(figure).map(
    ([name, value]) => `${name}=${value.replaceAll(" ", "+")}`,
  );
  // No value needs escaping. The version goes last, so that a link that was cut short lacks it.
  return `#${fields.join("&")}&v=${VERSION}`;
}

export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const names = [...fields.keys()];
  const version = fields.get("v");
  if (!version && names.at(-1) === "moves")
    fields.set("moves", wholeMoves(fields.get("moves") ?? "", Number(fields.get("n"))));
  const isKnown = (name: string): boolean =>
    name === "v" || ATTRIBUTES.some((known) => known === name);
  const isWhole = names.length === 0 || (version === VERSION && names.every(isKnown));
  const warning = version && version !== VERSION ? text.newerLink : text.damagedLink;
  return {
    attributes: ATTRIBUTES.map((name) => [name, fields.get(name)]),
    warning: isWhole ? undefined : warning,
  };
}

/**
 * Drops a last move that may have been cut: `2,` always, and `2,1` if it could have been `2,15`.
 */
function wholeMoves(moves: string, n: number): string {
  const [, whole, last = ""] = /^((?:\d+,\d+(?:,\d)? )*)([\d,]*(?:%\w?)?)$/.exec(moves) ?? [];
  const [, col, player] = /^\d+,(\d+)(,\d)?$/.exec(last) ?? [];
  const mayLackDigit = !player && Number(col) > 0 && 10 * Number(col) < n;
  return whole === undefined || (col && !mayLackDigit) ? moves : whole;
}

// HTML that puts the figure on show into another site: as a tag, or as an iframe.

import type { TicTacToeElement } from "../../element/index.js";
import { attributesOf, writeLink } from "./link.js";

const FRAME_WIDTH = 700;
/** The text column of an article on a phone, and the margins beside it. */
const [PHONE_WIDTH, MARGINS] = [360, 30];
/** Room in a frame for the Undo button, which appears once the reader replaces a game. */
const UNDO_HEIGHT = 28;

/** The address of a file that stands beside the script that this page loaded the element from. */
export function besideScript(name: string): string {
  const { src } = document.querySelector("script[src$='tictactoe-viz.js']") as HTMLScriptElement;
  return new URL(name, src).href;
}

/**
 * A file of this site by its full address. A page opened from a disk has none that others can use.
 */
function addressOf(name: string): string {
  return location.protocol === "file:" ? name : besideScript(name);
}

/** The script with our translation for a `lang`, if we have one. */
export function translationFor(lang: string): string | undefined {
  return /^(zh|cmn)\b/i.test(lang) ? "translations/zh-CN.js" : undefined;
}

/** The smaller of the two scripts that can show the figure. */
export function scriptFor({ panels }: TicTacToeElement): string {
  return panels.split(" ").includes("input") ? "tictactoe-viz.js" : "tictactoe-viz.light.js";
}

export async function embedCode(figure: TicTacToeElement): Promise<string> {
  const scripts = [scriptFor(figure), translationFor(figure.lang) ?? []].flat().map((name) => {
    const script = document.createElement("script");
    script.setAttribute("src", addressOf(name));
    script.defer = true;
    return script.outerHTML;
  });
  const tag = copyOf(figure);
  // This child keeps room for the figure until the script arrives, and is then hidden.
  const standIn = tag.appendChild(document.createElement("span"));
  standIn.setAttribute("style", `display: block; min-height: ${await expectedHeight(figure)}`);
  standIn.textContent = description(figure);
  return `${scripts.join("\n")}\n${tag.outerHTML}\n`;
}

export async function iframeCode(figure: TicTacToeElement): Promise<string> {
  const frame = document.createElement("iframe");
  frame.setAttribute("src", addressOf("embed.html") + writeLink(figure));
  frame.title = "Tic-tac-toe";
  frame.width = String(FRAME_WIDTH);
  frame.height = String(
    (await heightAt(FRAME_WIDTH, figure)) + (figure.readonly ? 0 : UNDO_HEIGHT),
  );
  frame.setAttribute("style", "max-width: 100%; border: 0");
  return `${frame.outerHTML}\n`;
}

function copyOf(figure: TicTacToeElement): TicTacToeElement {
  const copy = document.createElement("tic-tac-toe");
  for (const [name, value] of attributesOf(figure)) copy.setAttribute(name, value);
  // A `ply` would hold the figure there when the author's script gives it a longer game.
  const isAtEnd = figure.ply === figure.moves.split(" ").length;
  if (isAtEnd && !figure.panels.includes("predict")) copy.removeAttribute("ply");
  return copy;
}

/** A CSS length that slides from the figure's height on a phone to its height in a wide column. */
async function expectedHeight(figure: TicTacToeElement): Promise<string> {
  const [narrow, wide] = [await heightAt(PHONE_WIDTH, figure), await heightAt(FRAME_WIDTH, figure)];
  const slope = (wide - narrow) / (FRAME_WIDTH - PHONE_WIDTH);
  const between = `${narrow}px + (100vw - ${PHONE_WIDTH + MARGINS}px) * ${slope.toFixed(2)}`;
  return `clamp(${Math.min(narrow, wide)}px, ${between}, ${Math.max(narrow, wide)}px)`;
}

/** Measures a copy of the figure, out of sight and away from this page's styles. */
async function heightAt(width: number, figure: TicTacToeElement): Promise<number> {
  const copy = copyOf(figure);
  copy.style.cssText = `position: fixed; visibility: hidden; width: ${width}px;
    --ttt-height: 37em; --ttt-font-size: initial; --ttt-padding: initial`;
  document.body.append(copy);
  // The copy draws itself in a microtask.
  await Promise.resolve();
  const { height } = copy.getBoundingClientRect();
  copy.remove();
  return Math.ceil(height);
}

/** Describes the board for readers without scripts. */
function description(figure: TicTacToeElement): string {
  const picture = new DOMParser().parseFromString(figure.toSVG(), "image/svg+xml");
  const [title, details] = ["title", "desc"].map(
    (name) => picture.querySelector(name)?.textContent,
  );
  return `${title?.replace(/(?<!!)$/, ".")} ${details}`;
}

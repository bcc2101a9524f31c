// HTML that puts the figure on show into another site: as a tag, or as an iframe.

import type { TicTacToeElement } from "../../element/index.js";
import { attributesOf, writeLink } from "./link.js";

const FRAME_WIDTH = 700;
/** The text column of an article on a phone. */
const PHONE_WIDTH = 360;
/** From this width on, a figure's panels stand beside its board. It is 36em, and the padding. */
const SIDE_BY_SIDE = 600;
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
    script.toggleAttribute("async");
    return portable(script);
  });
  const tag = copyOf(figure);
  // This child keeps room for the figure until the script arrives, and is then hidden.
  const standIn = tag.appendChild(document.createElement("span"));
  standIn.setAttribute(
    "style",
    `display: block; height: 0; padding-bottom: ${await expectedHeight(figure)}`,
  );
  standIn.textContent = description(figure);
  return `${scripts.join("\n")}\n${portable(tag)}\n`;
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
  return `${portable(frame)}\n`;
}

/**
 * HTML that MDX takes too. There, React refuses a string for `style` unless the name is in
 * capitals, and reads `async=""` as false.
 */
function portable(element: Element): string {
  return element.outerHTML.replace(' style="', ' STYLE="').replace(' async=""', " async");
}

function copyOf(figure: TicTacToeElement): TicTacToeElement {
  const copy = document.createElement("tic-tac-toe");
  for (const [name, value] of attributesOf(figure)) copy.setAttribute(name, value);
  // A `ply` would hold the figure there when the author's script gives it a longer game.
  const isAtEnd = figure.ply === figure.moves.split(" ").length;
  if (isAtEnd && !figure.panels.includes("predict")) copy.removeAttribute("ply");
  return copy;
}

/**
 * A padding that is the figure's height in a narrow column or in a wide one. In a padding, unlike a
 * height, `100%` is the column's width.
 */
async function expectedHeight(figure: TicTacToeElement): Promise<string> {
  const [narrow, wide] = [await heightAt(PHONE_WIDTH, figure), await heightAt(FRAME_WIDTH, figure)];
  const step = `${wide}px + (${SIDE_BY_SIDE}px - 100%) * ${narrow - wide}`;
  return `clamp(${Math.min(narrow, wide)}px, ${step}, ${Math.max(narrow, wide)}px)`;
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

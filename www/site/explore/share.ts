// The Share menu.

import { html, nothing, render } from "lit-html";
import type { TicTacToeElement } from "../../element/index.js";
import { button } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { download } from "../../ui/download.js";
import { besideScript, embedCode, iframeCode, scriptFor } from "./embed-code.js";
import { writeLink } from "./link.js";
import * as text from "./wording.js";

const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function bindShare(figure: TicTacToeElement, menu: HTMLDetailsElement): void {
  const draw = (): unknown =>
    render(
      html`${copyButton(text.copyLink, () => new URL(writeLink(figure), location.href).href)}
      ${button(text.saveImage, () => download("tic-tac-toe.svg", figure.toSVG()))}
      <p class="hint">${text.forAuthors} <a href=${besideScript("authors.html")}>${text.guide}</a></p>
      ${copyButton(text.copyEmbed, () => embedCode(figure))}
      ${copyButton(text.copyFrame, () => iframeCode(figure))}
      ${IS_LOCAL ? html`<p class="hint">${text.localAddress}</p>` : nothing}
      <a class="button" href=${besideScript(scriptFor(figure))} download target="_blank">${text.download}</a>
      ${location.protocol === "file:" ? html`<p class="hint">${text.saveFromTab}</p>` : nothing}
      <p class="hint"><a href=${besideScript("THIRD-PARTY.txt")}>${text.licences}</a></p>`,
      menu.lastElementChild as HTMLElement,
    );
  draw();
  figure.addEventListener("statechange", draw);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!menu.contains(target as Node)) menu.open = false;
  });
}

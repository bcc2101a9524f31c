import type { TicTacToeElement } from "../element.js";
import { set } from "../views/dom.js";

/** The row of buttons that opens the deeper panels. Each names its panels in the HTML. */
export function bindViews(figure: TicTacToeElement): void {
  const row = document.querySelector("#views") as HTMLElement;
  const buttons = [...row.querySelectorAll("button")];
  for (const button of buttons) {
    button.onclick = () => {
      figure.panels = button.dataset.panels ?? null;
      // A deeper view needs the whole screen to keep the board and its panel in sight together.
      if (button !== buttons[0])
        requestAnimationFrame(() => row.closest("section")?.scrollIntoView());
    };
  }
  const draw = (): void => {
    for (const button of buttons)
      set(button, { "aria-pressed": String(button.dataset.panels === figure.panels) });
  };
  figure.addEventListener("statechange", draw);
  draw();
  row.hidden = false;
}

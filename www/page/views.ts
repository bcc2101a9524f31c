import type { TicTacToeElement } from "../element.js";

/** The row of buttons that opens the deeper panels. Each names its panels in the HTML. */
export function bindViews(figure: TicTacToeElement): void {
  const row = document.querySelector("#views") as HTMLElement;
  const buttons = [...row.querySelectorAll("button")];
  for (const button of buttons) {
    button.onclick = () => {
      figure.panels = button.dataset.panels ?? null;
      if (button !== buttons[0]) requestAnimationFrame(() => bringIntoView(figure));
    };
  }
  const draw = (): void => {
    for (const button of buttons)
      button.setAttribute("aria-pressed", String(button.dataset.panels === figure.panels));
  };
  figure.addEventListener("statechange", draw);
  draw();
  row.hidden = false;
}

/** A deeper view needs the whole screen. On a phone its panel lies below the board, so go there. */
function bringIntoView(figure: TicTacToeElement): void {
  figure.closest("section")?.scrollIntoView();
  const panel = figure.shadowRoot?.querySelector(".side");
  if (panel && panel.getBoundingClientRect().top > innerHeight) panel.scrollIntoView();
}

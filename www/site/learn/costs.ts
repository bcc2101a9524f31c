// The figure in which three strategies decide one move, at the size and cell that the reader picks.

import { plural } from "../../ui/words.js";

/** Above this size a sum's digits are too small to read. */
const LARGEST_WITH_DIGITS = 7;

export function bindCosts(figure: HTMLElement): void {
  const slider = figure.querySelector("input") as HTMLInputElement;
  const outputs = figure.querySelectorAll("output");

  function show(row?: number, col?: number): void {
    const n = slider.valueAsNumber;
    figure.style.setProperty("--size", String(n));
    figure.classList.toggle("tiny", n > LARGEST_WITH_DIGITS);
    slider.nextElementSibling?.replaceChildren(`n = ${n}`);
    figure.querySelectorAll("tic-tac-toe").forEach((board, index) => {
      board.showNearMisses(n, row, col);
      outputs[index]?.replaceChildren(plural(board.reads, "read"));
    });
  }

  function choose(event: Event): void {
    const { row, col } = (event.composedPath()[0] as HTMLElement).dataset;
    if (row) show(Number(row), Number(col));
  }

  slider.addEventListener("input", () => show());
  figure.addEventListener("click", choose);
  // A board keeps its keys to itself, so they are caught on their way in.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" || event.key === " ") choose(event);
  };
  figure.addEventListener("keydown", onKey, { capture: true });
  show();
}

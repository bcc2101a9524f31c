// Explore's tabs. Each opens its view, on an example if it needs one.

import { html, render } from "lit-html";
import type { TicTacToeElement } from "../../element/index.js";
import { select } from "../../ui/controls.js";
import { layOutFor, VIEWS, type ViewName, viewOf } from "./panels.js";
import * as text from "./wording.js";

/** On this board O(n) plainly costs more than O(1), and it still fits a phone whole. */
const COMPARED_SIZE = 7;

export function bindViews(figure: TicTacToeElement): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("#tabs button")];
  const viewOfTab = (tab: HTMLElement): ViewName => tab.dataset.view as ViewName;
  const options = tabs.map((tab): [ViewName, string] => [viewOfTab(tab), tab.textContent]);
  for (const tab of tabs) {
    tab.onclick = () => {
      open(figure, viewOfTab(tab));
      figure.focus({ preventScroll: true });
    };
  }

  let drawn: ViewName | undefined;
  const draw = (): void => {
    const view = viewOf(figure.panels);
    if (view === drawn) return;
    drawn = view;
    layOutFor(view);
    for (const tab of tabs) tab.ariaPressed = String(viewOfTab(tab) === view);
    const list = select(text.view, options, view, (chosen) => open(figure, chosen));
    render(
      html`<label>${text.view} ${list}</label>`,
      document.querySelector("#view-list") as HTMLElement,
    );
  };
  figure.addEventListener("statechange", draw);
  // In Step through, a move that the reader plays stops at its first line.
  figure.addEventListener("move", () => {
    if (drawn === "code") figure.step = 0;
  });
  draw();

  // A presenter's clicker must step even if nothing in the figure has been clicked yet.
  addEventListener("keydown", (event) => {
    const isClicker = event.key === "PageUp" || event.key === "PageDown";
    if (!isClicker || event.ctrlKey || event.target === figure || drawn === "board") return;
    event.preventDefault();
    figure.focus({ preventScroll: true });
    figure.shadowRoot?.activeElement?.dispatchEvent(
      new KeyboardEvent("keydown", { key: event.key }),
    );
  });
}

function isAtEnd({ moves, ply, board }: TicTacToeElement): boolean {
  return board === null && ply === moves.split(" ").length;
}

function open(figure: TicTacToeElement, view: ViewName): void {
  const isNewView = view !== viewOf(figure.panels);
  if (isNewView) {
    // What was chosen in one view does not follow the reader to the next.
    figure.strategy = "counters";
    figure.line = null;
    figure.mistake = view === "mistakes" ? "else-if" : null;
  }
  figure.panels = VIEWS[view];

  const isEmpty = figure.moves === "" && figure.board === null;
  // The reader's own game would seldom expose the open mistake. Undo brings that game back.
  const needsExample = view === "mistakes" ? isNewView || isEmpty : isEmpty;
  if (needsExample && view !== "board" && view !== "input") {
    showExample(figure, view);
  } else if (view === "code" && isNewView && isAtEnd(figure)) {
    // There is no next line to run, so the view opens inside the reader's last move.
    figure.step = 0;
  }
}

function showExample(figure: TicTacToeElement, view: ViewName): void {
  if (view === "compare") figure.showNearMisses(Math.max(figure.n, COMPARED_SIZE));
  else figure.showExample();
  // Three moves are left to step through.
  if (view === "code") figure.ply = Math.max(1, figure.ply - 3);
  // Row 0 is then blocked and row 1 is empty, and both sum to 0.
  if (view === "why") figure.ply = Math.min(2, figure.ply);
}

import type { Cell } from "../engine.js";
import * as text from "../text.js";
import { h, range, reveal, set } from "./dom.js";

/** Boards up to this size always fit their frame. */
export const FITS = 7;

export interface Grid {
  node: HTMLElement;
  at(cell: Cell): HTMLElement;
}

export interface GridListener {
  press(cell: Cell): void;
  /** The pointer or the focus came to a cell, or left the grid. */
  point(cell: Cell | undefined): void;
}

/** The n×n cells with their labels, one tab stop, and the keys of the ARIA grid pattern. */
export function createGrid(n: number, frame: Element, listener: GridListener): Grid {
  const label = (name: string): HTMLElement =>
    h("div", { class: "label", "aria-hidden": true }, h("small", "", name));
  const blank = h("div", { class: "cell", part: "cell", role: "gridcell", tabindex: -1 });
  const template = h(
    "div",
    { class: "row", role: "row" },
    ...range(n).map((col) => set(blank.cloneNode() as HTMLElement, { "data-col": col })),
  );
  const rows = range(n).map((row) => {
    // Cloning a row is several times quicker than making its cells one by one.
    const node = template.cloneNode(true) as HTMLElement;
    let col = 0;
    for (let cell = node.firstElementChild; cell; cell = cell.nextElementSibling) {
      cell.setAttribute("data-row", String(row));
      cell.setAttribute("aria-label", text.cell(row, col++));
    }
    node.prepend(label(`R${row}`));
    return node;
  });
  const head = h(
    "div",
    { class: "row head", "aria-hidden": true },
    label(""),
    ...range(n).map((col) => label(`C${col}`)),
  );
  const node = h("div", { role: "grid", "aria-label": text.board(n) }, head, ...rows);

  const at = ({ row, col }: Cell): HTMLElement => rows[row]?.children[col + 1] as HTMLElement;
  const cellOf = ({ target }: Event): Cell | undefined => {
    const { row, col } = (target as HTMLElement).dataset;
    return row ? { row: Number(row), col: Number(col) } : undefined;
  };
  let tabStop = set(at({ row: 0, col: 0 }), { tabindex: 0 });

  node.onclick = (event) => {
    const cell = cellOf(event);
    if (cell) listener.press(cell);
  };
  node.onpointerover = (event) => listener.point(cellOf(event));
  node.onpointerleave = () => listener.point(undefined);
  node.addEventListener("focusout", () => listener.point(undefined));
  node.addEventListener("focusin", (event) => {
    set(tabStop, { tabindex: -1 });
    tabStop = set(event.target as HTMLElement, { tabindex: 0 });
    listener.point(cellOf(event));
  });
  node.onkeydown = (event) => {
    const cell = cellOf(event);
    if (!cell || event.altKey || event.metaKey) return;
    const target = destination(event, cell, n);
    if (target) {
      at(target).focus({ preventScroll: true });
      reveal(frame, at(target), n > FITS ? 1 : 0);
    } else if (event.key === "Enter" || event.key === " ") listener.press(cell);
    else return;
    event.preventDefault();
  };
  return { node, at };
}

function destination(
  { key, ctrlKey }: KeyboardEvent,
  { row, col }: Cell,
  n: number,
): Cell | undefined {
  const jumps: Record<string, [number, number]> = ctrlKey
    ? { Home: [-n, -n], End: [n, n] }
    : {
        ArrowUp: [-1, 0],
        ArrowDown: [1, 0],
        ArrowLeft: [0, -1],
        ArrowRight: [0, 1],
        PageUp: [-10, 0],
        PageDown: [10, 0],
        Home: [0, -n],
        End: [0, n],
      };
  const jump = jumps[key];
  const clamp = (index: number): number => Math.max(0, Math.min(index, n - 1));
  return jump && { row: clamp(row + jump[0]), col: clamp(col + jump[1]) };
}

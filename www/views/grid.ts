import type { Cell } from "../engine.js";
import * as text from "../text.js";
import { h, inGroups, range, reveal, set } from "./dom.js";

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
  const cells = range(n).map((col) =>
    h("div", { class: "cell", part: "cell", role: "gridcell", tabindex: -1, "data-col": col }),
  );
  const template = h("div", { class: "row", role: "row" }, ...inGroups(cells));
  const rows = range(n).map((row) => {
    // Cloning a row is several times quicker than making its cells one by one.
    const node = template.cloneNode(true) as HTMLElement;
    const clones = node.querySelectorAll(".cell");
    clones.forEach((cell, col) => {
      cell.setAttribute("data-row", String(row));
      cell.setAttribute("aria-label", text.cell(row, col));
    });
    return { node, clones };
  });
  const ruler = (side: string, labels: string[]): HTMLElement =>
    h(
      "div",
      { class: `ruler ${side}`, "aria-hidden": true },
      ...labels.map((label) => h("small", "", label)),
    );
  const node = h(
    "div",
    { role: "grid", "aria-label": text.board(n) },
    ruler("top", ["", ...range(n).map((col) => `C${col}`)]),
    ruler(
      "left",
      range(n).map((row) => `R${row}`),
    ),
    ...rows.map((row) => row.node),
  );

  const at = ({ row, col }: Cell): HTMLElement => rows[row]?.clones[col] as HTMLElement;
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

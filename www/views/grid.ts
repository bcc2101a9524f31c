// The cells, as an ARIA grid with one tab stop.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Cell } from "../engine.js";
import type { Shown } from "../state/reveal.js";
import { attend } from "../state/settings.js";
import * as text from "../text/board.js";
import { onCellKey } from "./grid-keys.js";
import type { Context } from "./view.js";
import type { Built } from "./viewport.js";

/** What one row shows. A column is -1 where the row has no such cell. */
interface Row {
  row: number;
  marks: string;
  lastCol: number;
  tabStopCol: number;
  readingCol: number;
  /** How often each cell has been read in this move. */
  reads: number[] | undefined;
}

export function grid(context: Context, { rows, cols }: Built): TemplateResult {
  const { shown, run, press } = context;
  const { n, phase } = shown;
  const onCell =
    <Kind extends Event>(act: (cell: Cell, event: Kind) => void) =>
    (event: Kind): void => {
      const { row, col } = (event.target as HTMLElement).dataset;
      if (row) act({ row: Number(row), col: Number(col) }, event);
    };
  const leave = (): void => run(attend, { cell: undefined });
  const surplus =
    phase.kind === "editing"
      ? phase.setup.xFirst.reasons.find(({ code }) => code === "too-many-marks")?.player
      : undefined;
  const reads = readsByRow(shown);

  return html`<div
    class="cells"
    role="grid"
    aria-label=${text.board(n)}
    aria-rowcount=${n}
    aria-colcount=${n}
    aria-readonly=${shown.readonly ? "true" : nothing}
    data-surplus=${surplus ?? nothing}
    @click=${onCell(press)}
    @keydown=${onCell<KeyboardEvent>((cell, event) => onCellKey(context, event, cell))}
    @pointerover=${onCell((cell) => run(attend, { cell }))}
    @focusin=${onCell((cell) => run(attend, { cell, tabStop: cell }))}
    @pointerleave=${leave}
    @focusout=${leave}
  >${repeat(
    rows,
    (row) => row,
    (index) => {
      const row = rowOf(shown, index, reads.get(index));
      // A move then costs one row, however many are built.
      return guard([...Object.values(row), cols.join()], () => rowTemplate(row, cols));
    },
  )}</div>`;
}

function rowOf(shown: Shown, row: number, reads: number[] | undefined): Row {
  const { phase, lastMove, attention } = shown;
  const colOf = (cell: Cell | undefined): number => (cell?.row === row ? cell.col : -1);
  const reading = phase.kind === "stepping" && "cell" in phase.step ? phase.step.cell : undefined;
  return {
    row,
    marks: shown.row(row),
    lastCol: colOf(lastMove),
    tabStopCol: colOf(attention.tabStop),
    readingCol: colOf(reading),
    reads,
  };
}

function readsByRow({ phase, n }: Shown): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const step of phase.kind === "stepping" ? phase.steps.slice(0, phase.index + 1) : []) {
    if (!("cell" in step)) continue;
    const { row, col } = step.cell;
    const reads = rows.get(row) ?? Array<number>(n).fill(0);
    reads[col] = (reads[col] ?? 0) + 1;
    rows.set(row, reads);
  }
  return rows;
}

function rowTemplate(row: Row, cols: number[]): TemplateResult {
  return html`<div class="row" role="row" aria-rowindex=${row.row + 1} .style=${`--at: ${row.row}`}>${repeat(
    cols,
    (col) => col,
    (col) => cellTemplate(row, col),
  )}</div>`;
}

function cellTemplate(
  { row, marks, lastCol, tabStopCol, readingCol, reads }: Row,
  col: number,
): TemplateResult {
  const symbol = marks.charAt(col).replace(".", "");
  return html`<div
    class="cell"
    part="cell"
    role="gridcell"
    aria-colindex=${col + 1}
    aria-label=${text.cell(row, col, symbol, col === lastCol)}
    tabindex=${col === tabStopCol ? 0 : -1}
    data-row=${row}
    data-col=${col}
    data-player=${{ X: 1, O: 2 }[symbol] ?? nothing}
    data-reads=${reads?.[col] || nothing}
    ?data-last=${col === lastCol}
    ?data-reading=${col === readingCol}
    .style=${`--at: ${col}`}
    .textContent=${symbol}
  ></div>`;
}

// `toSVG()`: the board and its sums as a standalone picture. It is built as a string.

import colours from "built:palette";
import { cellOn, countOf, diagonalTest, hasLine, type Line, linesOf } from "../../engine/line.js";
import type { Cell } from "../../engine/wasm.js";
import { range } from "../../ui/range.js";
import { call, signed } from "../../ui/words.js";
import type { ViewModel } from "../state/view-model.js";
import { described, statusOf } from "../text/board.js";
import type { Words } from "../text/english.js";
import { MARK_PATHS, PLAYER_OF } from "./mark.js";

/** The side of a cell. The board has a margin of one cell, in which the sums stand. */
const CELL = 60;
const DISC_RADIUS = 17;
/** How much of the top margin is cut off, because only the column numbers are there. */
const CROP = 32;

/** The middle of a row or a column. */
const at = (index: number): number => Math.round(CELL * (index + 1.5));
const point = ({ row, col }: Cell): string => `${at(col)} ${at(row)}`;

function tag(name: string, attributes: Record<string, string | number>, content = ""): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${list.join("")}>${content}</${name}>`;
}

/** The wording may come from an author's translation. */
const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function label({ row, col }: Cell, content: string | number, fill: string, size: number): string {
  return tag(
    "text",
    { x: at(col), y: at(row), dy: ".35em", fill, "font-size": size },
    `${content}`,
  );
}

export function svgOf(model: ViewModel, words: Words): string {
  const { n, wonLines, illegalLines, explainedLine, wrongReturn } = model;
  const rows = range(0, n).map(model.row);
  const [width, height] = [CELL * (n + 2), CELL * (n + 2) - CROP + (wrongReturn ? CELL / 2 : 0)];
  const mistaken = wrongReturn
    ? ` ${words.mistakes.returns} ${wrongReturn.returned} ${words.mistakes.instead(wrongReturn.winner).replaceAll("*", "")}`
    : "";
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 ${CROP} ${width} ${height}`,
    role: "img",
    fill: "none",
    "stroke-linecap": "round",
    "font-family": "system-ui, sans-serif",
    "text-anchor": "middle",
  };
  const parts = [
    tag("title", {}, escaped(`${words.board.name(n)}. ${statusOf(words, model.phase, false)}`)),
    tag("desc", {}, escaped(described(words, rows, model) + mistaken)),
    tag("rect", { y: CROP, width, height, fill: "#fff" }),
    grid(n),
    ...rows.flatMap((marks, row) => [...marks].map((mark, col) => cell(model, { row, col }, mark))),
    ...wonLines.map((line) => band(line, n, colours.win)),
    ...illegalLines.map((line) => band(line, n, colours.wrong)),
    explainedLine ? band(explainedLine, n, colours.accent) : "",
    ...linesOf(n).map((line) => sum(model, line)),
    returnSign(model),
  ];
  return tag("svg", attributes, parts.join(""));
}

/** A last line with the move's right return, and the wrong solution's if that differs. */
function returnSign({ n, wrongReturn }: ViewModel): string {
  if (!wrongReturn) return "";
  const wrong = tag(
    "tspan",
    { fill: colours.wrong, "font-weight": 650 },
    `✗ ${wrongReturn.returned}`,
  );
  const right = `${call(wrongReturn)} → ${wrongReturn.winner}`;
  return label({ row: n + 0.65, col: (n - 1) / 2 }, `${right} ${wrong}`, colours.muted, 14);
}

function grid(n: number): string {
  const side = CELL * n;
  const lines = range(2, n + 1).map(
    (i) => `M${CELL} ${CELL * i}h${side}M${CELL * i} ${CELL}v${side}`,
  );
  const rulers = range(0, n).flatMap((i) => [
    label({ row: -0.7, col: i }, i, colours.muted, 11),
    label({ row: i, col: -0.7 }, i, colours.muted, 11),
  ]);
  return [
    tag("rect", { x: CELL, y: CELL, width: side, height: side, rx: 6, stroke: colours.board }),
    tag("path", { d: lines.join(""), stroke: colours.board }),
    ...rulers,
  ].join("");
}

function cell({ lastMove, line }: ViewModel, { row, col }: Cell, mark: string): string {
  const player = PLAYER_OF[mark];
  if (!player) {
    const isDiagonal = line?.kind === "diag" || line?.kind === "antiDiag";
    return isDiagonal
      ? label({ row, col }, diagonalTest(line.kind, { row, col }), colours.muted, 16)
      : "";
  }
  const colour = player === 1 ? "x" : "o";
  const isLast = row === lastMove?.row && col === lastMove.col;
  const tint = tag("rect", { width: 100, height: 100, rx: 9, fill: colours[`${colour}-tint`] });
  const strokes = tag("path", {
    d: MARK_PATHS[player],
    stroke: colours[colour],
    "stroke-width": 8,
  });
  // A mark's box is 100 wide, and is drawn a little smaller than its cell.
  const transform = `translate(${point({ row, col })}) scale(.55) translate(-50 -50)`;
  return tag("g", { transform, "data-mark": mark }, isLast ? tint + strokes : strokes);
}

function band(line: Line, n: number, stroke: string): string {
  const d = `M${point(cellOn(line, 0, n))}L${point(cellOn(line, n - 1, n))}`;
  return tag("path", { d, stroke, opacity: 0.16, "stroke-width": 42 });
}

/** A diagonal's stem is an arrow, so that its sum is not taken for one more column's. */
function stem(line: Line, n: number): string {
  const from = `M${point(cellOn(line, n - 0.5, n))}`;
  if (line.kind === "row" || line.kind === "col")
    return tag("path", { d: `${from}L${point(cellOn(line, n, n))}`, stroke: colours.board });
  const way = line.kind === "diag" ? 1 : -1;
  const d = `${from}l${16 * way} 16m0-8v8h${-8 * way}`;
  return tag("path", { d, stroke: colours.muted, "stroke-width": 2, "data-arrow": line.kind });
}

/**
 * A disc with the line's sum, on a stem from the board. A wrong solution's sum is a tag above it.
 */
function sum({ n, counts, wonLines, wrong, split, marksOn }: ViewModel, line: Line): string {
  const count = countOf(counts, line);
  const wrongCount = wrong?.counts ? countOf(wrong.counts, line) : count;
  const isWon = hasLine(wonLines, line);
  const end = cellOn(line, n, n);
  const [cx, cy] = [at(end.col), at(end.row)];
  const ink = count > 0 ? colours.x : count < 0 ? colours.o : colours.muted;
  const shade = (colour: string): string => (isWon ? "#fff" : colour);
  const part = (marks: number, colour: string): string =>
    tag("tspan", { fill: shade(colour) }, `${marks}`);
  const { xs, os } = marksOn(line);
  const wrongTag = (): string =>
    tag("rect", { x: cx - 19, y: cy - 32, width: 38, height: 18, rx: 9, fill: colours.wrong }) +
    label({ ...end, row: end.row - 23 / CELL }, `✗ ${signed(wrongCount)}`, "#fff", 11);
  const parts = [
    stem(line, n),
    tag("circle", { cx, cy, r: DISC_RADIUS, fill: isWon ? colours.win : colours.chip }),
    split
      ? label(
          end,
          `${part(xs, colours.x)}:${part(os, colours.o)}`,
          shade(colours.muted),
          n < 10 ? 13 : 9,
        )
      : label(end, signed(count), shade(ink), Math.abs(count) < 100 ? 14 : 11),
    wrongCount === count ? "" : wrongTag(),
  ];
  return tag("g", { "font-weight": 650 }, parts.join(""));
}

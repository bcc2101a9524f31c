// How an author's listing is read, and which of its lines a move is shown to run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app, figure, text } from "./figure.js";

for (const [line, code, tags] of [
  ["a[r] += d // @add:row @add:col", "a[r] += d", ["add:row", "add:col"]],
  ["a[r] += d // @add:row, @add:col.", "a[r] += d", ["add:row", "add:col"]],
  ["a[r] += d // @add:row the row's sum", "a[r] += d // the row's sum", ["add:row"]],
  ["a[r] += d // @add:rows the sum", "a[r] += d // @add:rows the sum", ["add:rows"]],
  ["@rows[r] += n // 2  # the row @add:row", "@rows[r] += n // 2  # the row", ["add:row"]],
  ["return 0 -- @no-win", "return 0", ["no-win"]],
  ["(incf diag d) ;; @add", "(incf diag d)", ["add"]],
  ["p (* @win *)", "p", ["win"]],
  ["p // @victory", "p // @victory", ["victory"]],
  ["# @param {Integer} row", "# @param {Integer} row", []],
  ['puts "#{@winner}"', 'puts "#{@winner}"', []],
  ["@Override", "@Override", []],
  ["return @win", "return @win", []],
])
  test(`an author's listing reads ${line}`, () => {
    assert.deepEqual(app.readListing(line), [{ tokens: [[code]], tags }]);
  });

test("steps with no line are passed over, both ways", () => {
  const f = figure({ moves: "0,0 1,1", ply: "0" });
  f.run(app.useListing, "cols[c] += d # @add:col");
  const walk = (action) =>
    [1, 2, 3, 4].map(() => {
      f.run(action);
      return `${f.model.ply} ${f.model.phase.step?.line ?? "rest"}`;
    });
  assert.deepEqual(walk(app.nextLine), ["1 C0", "1 rest", "2 C1", "2 rest"]);
  assert.deepEqual(walk(app.previousLine), ["2 C1", "1 rest", "1 C0", "0 rest"]);
});

/** Steps through the last of `moves`, and gives what `say` makes of each step that has a line. */
function stepped(listing, moves, { say = ({ line }) => line.tokens[0][0].trim(), ...rest } = {}) {
  const f = figure({ moves, ...rest });
  f.run(app.useListing, listing.join("\n"));
  f.run(app.previousMove);
  const said = [];
  do {
    f.run(app.nextLine);
    const latest = f.model.ownSteps().at(-1);
    if (latest.line) said.push(say(latest, f.model));
  } while (f.model.phase.kind === "stepping");
  return said.join(" ");
}

const [ROW, COL] = ["0,0 1,0 0,1 1,1 0,2", "0,0 0,1 1,0 1,1 2,0"];
const BOTH = "0,1 1,1 0,2 1,2 1,0 2,1 2,0 2,2 0,0";
const returning = (kind) => [`${kind}? // @check:${kind}`, `  ${kind}! // @win`];
const adding = (kind) => `${kind}+ // @add:${kind}`;
const CROSS = "on? // @cross:diag";
const [CALL, END] = ["move // @call", "0 // @no-win"];

for (const [name, listing, runs] of [
  [
    "a return under each test",
    [...returning("row"), ...returning("col"), END],
    { [ROW]: "row? row!", [COL]: "row? col? col!", "0,0": "row? col? 0" },
  ],
  [
    "the column first",
    [adding("col"), adding("row"), ...returning("col"), ...returning("row")],
    { [COL]: "col+ row+ col? col!", [BOTH]: "col+ row+ col!" },
  ],
  [
    "a return before the next sum",
    [adding("row"), ...returning("row"), adding("col"), ...returning("col")],
    { [ROW]: "row+ row? row!", [COL]: "row+ row? col+ col? col!" },
  ],
  [
    "a check inside the diagonal's test",
    [...returning("row"), CROSS, "{", `  ${adding("diag")}`, "  diag? // @check:diag", "}"],
    { "0,1": "row? on?", "0,0": "row? on? diag+ diag?" },
  ],
  [
    "a check inside a test with no tag",
    [...returning("row"), "if r == c", "  diag? // @check:diag"],
    { "0,1": "row?", "0,0": "row? diag?" },
  ],
  [
    "a check of the diagonal that always runs",
    [CROSS, `  ${adding("diag")}`, "row? // @check:row", "  diag? // @check:diag"],
    { "0,1": "on? row? diag?" },
  ],
  [
    "a helper above the move",
    ["col? // @check:col", "row? // @check:row", CALL, adding("row"), "p // @win"],
    { [ROW]: "move row+ row? p", "0,1": "move row+ col? row?" },
  ],
  ["a loop over the cell's lines", ["full? // @check"], { "0,1": "full? full?" }],
  [
    "a check behind a test on its own line",
    ["row? // @check:row", "on && diag? // @check:diag"],
    { "0,1": "row?", "0,0": "row? on && diag?" },
  ],
  [
    "a helper below the move",
    [CALL, adding("row"), "p // @win", END, "row? // @check:row"],
    { [ROW]: "move row+ row? p" },
  ],
])
  test(`only lines that run are marked, with ${name}`, () => {
    for (const [moves, lines] of Object.entries(runs)) assert.equal(stepped(listing, moves), lines);
  });

test("a step on one line for each player is a problem, and marks neither", () => {
  const listing = [
    CALL,
    "  x // @add:row",
    "  o // @add:row",
    "won? // @check",
    "1 // @win",
    "2 // @win",
  ];
  assert.equal(stepped(listing, ROW), "move won?");
  const f = figure();
  f.run(app.useListing, listing.join("\n"));
  assert.match(text.problem(text.ENGLISH, f.model.problems[0]), /@add:row, @win\. .*several lines/);
});

test("with split, the values and the sentences are the mover's own counts", () => {
  const listing = ["i := p - 1 // @sign", "rows[i][r]++ // @add:row", "full? // @check:row"];
  const said = (word) =>
    stepped(listing, "0,0 0,1", {
      split: "",
      say: ({ step }, model) => word(text.ENGLISH, step, model.lastMove, model),
    });
  assert.equal(said(text.valueAt), " 0 → 1 1: no");
  assert.match(said(text.narrate), /only O's counts.* from 0 to \*1\*.* is 1\. That is not 3/);
});

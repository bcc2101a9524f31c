import type { Scenario, Strategy } from "../engine.js";

export const compare = {
  title: "⚖️ Compare: values read",
  columns: ["Strategy", "This move", "Game so far", "Memory"],
  unit: "A *read* is one cell or counter inspected to decide who won, counted by running the code. *Memory* is values stored.",
  counting: "Counting reads",
  stops: {
    scan: "Never stops early",
    "line-list": "Stops at a mismatch or a win",
    "through-move": "Stops at a mismatch or a win",
    counters: "Stops at a win",
  } satisfies Record<Strategy, string>,
};
export const chart = {
  title: "📈 Reads for one move, as n grows",
  scenario: "Game",
  x: "Board size n",
  y: "Reads (log scale)",
  scenarios: { "near-misses": "Near misses", opening: "First move" } satisfies Record<
    Scenario,
    string
  >,
  about: {
    "near-misses":
      "The players fill alternate rows, all but the last cell. This is the last such move, where stopping early helps little.",
    opening: "One mark in the centre, where stopping early helps most.",
  } satisfies Record<Scenario, string>,
};

// Explore's views. Each is a set of the element's panels.

/** Every view but the first is named after its side panel. */
export const VIEWS = {
  board: "controls counts sums",
  compare: "controls sums timeline compare",
  code: "controls sums timeline code",
  why: "controls sums timeline why",
  input: "controls sums timeline input",
  mistakes: "controls sums timeline mistakes",
};
export type ViewName = keyof typeof VIEWS;

export function viewOf(panels: string): ViewName {
  const names = Object.keys(VIEWS) as ViewName[];
  return names.find((name) => panels.split(/[\s,]+/).includes(name)) ?? "board";
}

/** Board is the original page. In any other view the figure has the screen to itself. */
export function layOutFor(view: ViewName): void {
  document.documentElement.classList.toggle("figure-only", view !== "board");
}

// The tasks, in the order in which they are offered, and which class of a file answers each.

import type { SolutionClass } from "../languages/support.js";

/** The engine has a suite under each of these names. A class that is named like one answers it. */
const CLUES = { winner: undefined, draw: /draw|tie/i, invalid: /valid|safe|check/i, undo: /undo/i };

export type Task = keyof typeof CLUES;
export const TASKS = Object.keys(CLUES) as Task[];

/**
 * The class to test if the learner has chosen none for `task`. An answer to a follow-up often
 * extends an earlier answer, such as the class that they chose `before`.
 */
export function defaultClass(
  task: Task,
  classes: SolutionClass[],
  before?: string,
): SolutionClass | undefined {
  const clue = CLUES[task];
  if (!clue) return classes[0];
  const preferences: ((each: SolutionClass) => boolean)[] = [
    ({ name, ancestors }) => name === before || ancestors.includes(before ?? ""),
    ({ name, ancestors }) => [name, ...ancestors].some((each) => clue.test(each)),
    ({ name }) => clue.test(name),
    ({ ancestors }) => ancestors.length > 0,
  ];
  const fitting = preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    classes,
  );
  // A subclass comes after its base, and a later answer after an earlier one.
  const byLine = fitting.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return fitting === classes ? classes[0] : byLine.at(-1);
}

// The wording of the count of steps. Each claim is about the counted games, and says so.

import type { Shape } from "../../../../engine/wasm.js";
import { number, plural } from "../../../../ui/words.js";
import type { Sample } from "../../run/count.js";

export const counting = "Counting the steps of a move…";
export const title = "Steps in the costliest move";
export const subjects = { learner: "Yours", counters: "The O(1) counters" };
export const busiest = "The line that takes the most steps";
export const method = {
  title: "How steps are counted",
  text:
    "A step is a line or a loop turn of your code, or an item handed to a built-in that reads " +
    "them all. At each size, X wins on the first and last row, the first and last column, " +
    "and both diagonals. The winning move and the move before it are counted.",
};

export const conclusions: Record<Shape, string> = {
  level: "The steps stay level as n grows: O(1) on these games.",
  linear: "The steps grow like n: linear, or O(n), on these games.",
  quadratic: "The steps grow like n²: quadratic, or O(n²), on these games.",
  unclear: "These counts do not settle how the cost of a move grows.",
};

/** Its spaces do not break, so that "n = 8" stays on one line. */
const at = ({ n }: Sample): string => `at n\u00a0=\u00a0${n}`;

export function figures(samples: Sample[], shape: Shape): string {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || first === last) return "The counting did not finish.";
  const [from, to] = [first.learner, last.learner];
  const range = `The costliest move takes ${plural(from.steps, "step")} ${at(first)}, and ${number(to.steps)} ${at(last)}.`;
  if (shape === "level" || shape === "linear") return `${range} Other games may cost more.`;
  return shape === "unclear" && to.doubtful > from.doubtful
    ? `${range} But it also hands growing values to a built-in or an operator whose cost this page cannot count.`
    : range;
}

export const share = (steps: number, { n, learner }: Sample): string =>
  `It takes ${number(steps)} of the ${number(learner.steps)} steps at n = ${n}.`;

export const lesson = {
  level: {
    before: "The lesson has",
    link: "what an interviewer asks next",
    href: "learn.html#next",
  },
  other: { before: "The lesson shows", link: "how to make a move O(1)", href: "learn.html#count" },
};

export const described = (samples: Sample[]): string =>
  samples
    .map(
      ({ n, learner, counters }) =>
        `n = ${n}: yours ${learner.steps}, the counters ${counters.steps}`,
    )
    .join(". ");

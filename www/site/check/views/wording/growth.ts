// The wording of the count of steps.

import type { Language } from "../../../../listings/languages.js";
import { number, plural } from "../../../../ui/words.js";
import type { Bar, Growth } from "../../run/growth.js";

export const counting = "Counting the steps of a move…";
export const title = "Steps in the costliest move";
export const series = { steps: "Yours", counters: "The O(1) counters" };
export const busiest = "The line that takes the most steps";
export const doubted = {
  title: "The line that could not be counted",
  why: "It uses a library or an operator that may do more work as n grows, out of this page's sight.",
};
export const method = {
  title: "How steps are counted",
  text:
    "In Python and JavaScript, a step is a line or a loop turn of your code, or an item that a " +
    "built-in reads. In Java it is a call, a loop turn or such an item. In C++ and Rust it is a block " +
    "of compiled code, or a byte that is allocated or copied, and a rare costly move, as when a hash " +
    "table grows, is left out. The last moves of quick wins and of crowded games are counted, and " +
    "the games that cost the most are shown.",
};

const RATES = {
  level: "stay level as n grows",
  linear: "grow like n",
  quadratic: "grow like n²",
  unclear: "",
};
const ORDERS = { level: "O(1)", linear: "O(n)", quadratic: "O(n²)" };

export function conclusion({ shape, atLeast, bars }: Growth): string {
  if (shape !== "unclear") return `The steps of a move ${RATES[shape]}: ${ORDERS[shape]}.`;
  if (bars.length === 0) return "The cost of a move was not measured.";
  if (atLeast === "level") return "These counts do not settle how the cost of a move grows.";
  return `The steps of a move ${RATES[atLeast]} at least, and may grow faster.`;
}

/** Its spaces do not break, so that "n = 8" stays on one line. */
const at = ({ n }: Bar): string => `at n\u00a0=\u00a0${n}`;

const UNMEASURED: Partial<Record<Language, string>> = {
  python: "Python's test file counts nothing.",
  java: "Counting needs a JDK's compiler, and the file run by this page's command.",
  cpp: "Counting needs the flags of this page's command, no -O flag, and GCC 12 or Clang 13.",
  rust: "Counting needs the flags of this page's command.",
};

export function figures(growth: Growth, language: Language): string {
  const { bars, withoutPrints, shape, atLeast, doubted, isUnmeasured } = growth;
  const [first, last] = [bars[0], bars.at(-1)];
  if (withoutPrints)
    return `Printing alone causes this. Without it, the steps ${RATES[withoutPrints]}.`;
  const why = isUnmeasured ? UNMEASURED[language] : "The counting did not finish.";
  if (!first || !last) return `${why} That does not affect the verdict.`;
  if (shape === "unclear" && atLeast === "level")
    return doubted ? "" : "The counting did not finish, or its counts fit no usual shape.";
  return `The costliest move takes ${plural(first.steps, "step")} ${at(first)}, and ${number(last.steps)} ${at(last)}.`;
}

export const share = (steps: number, bars: Bar[]): string =>
  bars
    .slice(-1)
    .map((bar) => `It takes ${number(steps)} of the ${number(bar.steps)} steps ${at(bar)}.`)
    .join("");

export const lesson = {
  grows: { before: "The lesson shows", link: "how to make a move O(1)", href: "learn.html#count" },
  other: {
    before: "The lesson has",
    link: "what an interviewer asks next",
    href: "learn.html#next",
  },
};

export const described = (bars: Bar[]): string =>
  bars
    .map(
      ({ n, steps, counters }) =>
        `n = ${n}: yours ${steps}${counters ? `, the counters ${counters}` : ""}`,
    )
    .join(". ");

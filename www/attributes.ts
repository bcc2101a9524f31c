import {
  type Attribute,
  DEFAULT_PANELS,
  DEFAULT_SIZE,
  LANGUAGES,
  MAX_SIZE,
  PANELS,
  STRATEGIES,
  THEMES,
} from "./choices.js";
import { read, show } from "./loading.js";
import type { Session } from "./session.js";
import * as text from "./text.js";

type Values = (name: Attribute) => string | null;

/** Applies the attributes that `changed`. A wrong one is reported, and the rest still apply. */
export function applyAttributes(
  session: Session,
  values: Values,
  changed: ReadonlySet<string>,
): void {
  const problems = new Map([...session.problems].filter(([name]) => !changed.has(name)));
  const value = (name: Attribute): string => values(name)?.trim() ?? "";
  const report = (name: Attribute, remedy: string): undefined => {
    problems.set(name, text.badAttribute(name, value(name), remedy));
  };
  const integer = (name: Attribute, min: number, max: number): number | undefined => {
    const number = /^\d+$/.test(value(name)) ? Number(value(name)) : -1;
    if (number >= min && number <= max) return number;
    return value(name) ? report(name, text.useRange(min, max)) : undefined;
  };
  const choice = <T extends string>(
    name: Attribute,
    choices: readonly T[],
    word = value(name),
  ): T | undefined =>
    choices.find((each) => each === word.toLowerCase()) ??
    (word ? report(name, text.useOneOf(choices)) : undefined);

  if (changed.has("n") || changed.has("moves") || changed.has("board")) {
    for (const name of ["moves", "board", "ply"]) problems.delete(name);
    const n = integer("n", 1, MAX_SIZE);
    // With both, the one just set is meant.
    const isBoard = value("board") && !(value("moves") && changed.has("moves"));
    const kind = isBoard ? "board" : "moves";
    if (value("board") && value("moves") && changed.has("board") && !isBoard)
      report("board", text.useOneSource);
    const paste = value(kind) ? read(values(kind) ?? "", n ?? DEFAULT_SIZE, kind) : undefined;
    if (paste instanceof Error) {
      report(kind, paste.message + text.useForm[kind]);
      if (changed.has("n") && session.calls.length === 0) session.load(n ?? session.n);
    } else if (paste) {
      show(session, paste);
      if (paste.test?.illegal) report(kind, text.illegalMove(paste.test));
    } else if (!problems.has("n")) {
      session.load(n ?? DEFAULT_SIZE);
    }
    // A ply left over from a longer game is no fault of the new one.
    if (!changed.has("ply") && value("ply") && !session.setup)
      session.seek(integer("ply", 0, Infinity) ?? Infinity);
  }
  if (changed.has("ply") && !session.setup) {
    session.seek(
      integer("ply", 0, session.calls.length) ?? (value("ply") ? session.ply : Infinity),
    );
  }

  if (changed.has("panels")) {
    const names = value("panels").split(/[\s,]+/);
    const panels = names.flatMap((name) => choice("panels", PANELS, name) ?? []);
    session.panels = values("panels") === null ? DEFAULT_PANELS : panels;
    if (!panels.includes("timeline")) session.pause();
  }
  if (changed.has("language")) session.language = choice("language", LANGUAGES) ?? "python";
  if (changed.has("strategy")) session.setStrategy(choice("strategy", STRATEGIES) ?? "counters");
  if (changed.has("theme")) choice("theme", THEMES);
  session.problems = problems;
  session.set({ readonly: values("readonly") !== null });
}

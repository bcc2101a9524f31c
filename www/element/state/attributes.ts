// Applies the element's attributes to the state. A wrong one is reported, and the rest still apply.

import { findLine, type Line } from "../../engine/line.js";
import { Game } from "../../engine/wasm.js";
import { LANGUAGES } from "../../listings/languages.js";
import { AttributeReader, type Attributes } from "./attribute-reader.js";
import {
  ATTRIBUTES,
  type Attribute,
  DEFAULT_PANELS,
  DEFAULT_SIZE,
  MAX_SIZE,
  MISTAKES,
  PANELS,
  type Source,
  STRATEGIES,
  THEMES,
} from "./choices.js";
import { finishMove, goToStep, lastMove, seek } from "./cursor.js";
import { positionOf, read, readNotation } from "./pasting.js";
import { beginRound, FIRST_SEED, practiceGame } from "./predicting.js";
import { reader as pasteReader } from "./reader.js";
import { type NewPosition, showOurs, showPosition, snapshot } from "./replace.js";
import { choose, chooseStrategy, showPanels } from "./settings.js";
import { DEFAULT_SETTINGS, isPredicting, type State, sizeOf } from "./state.js";

/**
 * A new `n`, `moves` or `board` applies every attribute again, so the figure equals a fresh tag.
 * Any other attribute is applied alone, and leaves the reader's game as it is.
 */
export function applyAttributes(state: State, attributes: Attributes): void {
  const { changed } = attributes;
  const restarts = changed.has("n") || changed.has("moves") || changed.has("board");
  const applied: ReadonlySet<Attribute> = restarts ? new Set(ATTRIBUTES) : changed;
  const reader = new AttributeReader(attributes);
  const wasPredicting = isPredicting(state.settings);
  for (const name of applied) state.problems.delete(name);

  applySettings(state, reader, applied);
  const source = restarts ? sourceOf(reader) : undefined;
  if (restarts) restart(state, reader, source);
  if (applied.has("line")) choose(state, { line: readLine(state, reader) });
  if (!restarts && changed.has("ply") && !reader.text("ply")) lastMove(state);
  if (restarts || !wasPredicting) beginRound(state, reader.has("ply"));
  if (reader.text("ply") && applied.has("ply")) applyPly(state, reader, source);
  if (restarts || !wasPredicting || changed.has("ply")) state.roundStart = state.game.summary().ply;
  if (applied.has("step")) applyStep(state, reader);

  for (const [name, problem] of reader.problems) state.problems.set(name, problem);
}

/** The attributes that were refused for want of the paste reader, if it has since arrived. */
export function nowReadable({ problems }: State): Attribute[] {
  const refused = ATTRIBUTES.filter(
    (name) => pasteReader && problems.get(name)?.cause.code === "needs-reader",
  );
  // `ply` was written for the position that is read only now.
  return refused.some((name) => name !== "panels") ? [...refused, "ply"] : refused;
}

/** Applies the attributes that do not depend on the position. */
function applySettings(
  state: State,
  reader: AttributeReader,
  applied: ReadonlySet<Attribute>,
): void {
  const { language, strategy } = DEFAULT_SETTINGS;
  if (applied.has("panels")) {
    const words = reader.text("panels").split(/[\s,]+/);
    const panels = words.flatMap((word) => reader.choice("panels", PANELS, word) ?? []);
    const possible = panels.filter((panel) => panel !== "input" || pasteReader);
    if (possible.length < panels.length) reader.report("panels", { code: "needs-reader" });
    showPanels(state, reader.has("panels") ? possible : DEFAULT_PANELS);
  }
  if (applied.has("language"))
    choose(state, { language: reader.choice("language", LANGUAGES) ?? language });
  if (applied.has("strategy"))
    chooseStrategy(state, reader.choice("strategy", STRATEGIES) ?? strategy);
  if (applied.has("mistake")) {
    state.authoredMistake = reader.choice("mistake", MISTAKES);
    choose(state, { mistake: state.authoredMistake });
  }
  // The stylesheet applies the theme. It is read here only to report a wrong value.
  if (applied.has("theme")) reader.choice("theme", THEMES);
  choose(state, {
    readonly: reader.has("readonly"),
    bare: reader.has("bare"),
    split: reader.has("split"),
  });
}

/** Shows the position in `n` and `source`, and forgets the games that came before it. */
function restart(state: State, reader: AttributeReader, source: Source | undefined): void {
  const n = reader.integer("n", 1, MAX_SIZE) ?? DEFAULT_SIZE;
  const { game = new Game(n), ...rest } = source ? readPosition(reader, source, n) : {};
  const { n: size, length } = game.summary();
  if (isPredicting(state.settings) && !rest.setup && length === 0) {
    game.free();
    showOurs(state, practiceGame(size, FIRST_SEED));
  } else showPosition(state, { ...rest, game });
  state.chosenSize = sizeOf(state);
  state.undoStack = [];
  state.authored = snapshot(state);
}

function readPosition(reader: AttributeReader, source: Source, n: number): NewPosition {
  const readings = (pasteReader ? read : readNotation)(
    reader.attributes.get(source) ?? "",
    n,
    source,
  );
  if (readings instanceof Error) {
    const { message } = readings;
    reader.report(
      source,
      pasteReader ? { code: "unreadable", source, message } : { code: "needs-reader", source },
    );
    return {};
  }
  if (readings.length > 1) {
    reader.report(source, { code: "ambiguous", source });
    return {};
  }
  const [paste] = readings;
  if (paste.game?.illegal) reader.report(source, { code: "illegal-move", game: paste.game });
  return positionOf(paste);
}

function sourceOf(reader: AttributeReader): Source | undefined {
  const given = (["moves", "board"] as const).filter((name) => reader.text(name));
  if (given.length < 2) return given[0];
  const { latest } = reader.attributes;
  if (!latest) reader.report("board", { code: "two-sources" });
  return latest ?? "moves";
}

/** `source` is the attribute that the position has just been loaded from, if any. */
function applyPly(state: State, reader: AttributeReader, source: Source | undefined): void {
  const { changed } = reader.attributes;
  const { ply, length } = state.game.summary();
  // A `ply` that is older than the position was not written for it. New moves follow it as far as
  // they go, and a new board ignores it.
  const isOlder = !changed.has("ply") && (changed.has("moves") || changed.has("board"));
  if (state.mode.kind === "editing" || (isOlder && source === "board")) return;
  seek(state, reader.integer("ply", 0, isOlder ? Infinity : length) ?? ply);
}

function readLine(state: State, reader: AttributeReader): Line | undefined {
  const [name, n] = [reader.text("line"), sizeOf(state)];
  if (!name) return undefined;
  return findLine(name, n) ?? reader.report("line", { code: "no-such-line", n });
}

function applyStep(state: State, reader: AttributeReader): void {
  finishMove(state);
  if (!reader.text("step")) return;
  const hadNoMove = state.game.summary().ply === 0;
  goToStep(state, 0);
  const { mode } = state;
  if (mode.kind === "editing" || hadNoMove) reader.report("step", { code: "no-move" });
  else if (mode.kind === "stepping")
    goToStep(state, reader.integer("step", 0, mode.length - 1) ?? -1);
}

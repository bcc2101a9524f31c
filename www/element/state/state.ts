// Everything that one figure remembers. Rust's `Game` owns the moves and the cursor, and nothing
// here repeats them. An action is a function that changes a `State`, and `Store` runs them.

import type { ListingLine } from "built:listings";
import type { Line } from "../../engine/line.js";
import type {
  Cell,
  Game,
  Marking,
  Mistake,
  Paste,
  Player,
  Setup,
  StepWindow,
  Strategy,
} from "../../engine/wasm.js";
import type { Language } from "../../listings/languages.js";
import { DEFAULT_PANELS, DEFAULT_SIZE, type Panel } from "./choices.js";
import type { Problem, Refusal } from "./problems.js";

export type Mode =
  /** The latest move is finished, and the next has not begun. */
  | { kind: "resting" }
  /** The latest move is being stepped through. Its last step, the return, counts as resting. */
  | ({ kind: "stepping" } & StepWindow)
  /** The board editor is open on a board that was pasted or set up. The game waits behind it. */
  | { kind: "editing"; setup: Setup };

export const RESTING: Mode = { kind: "resting" };

/** What the author or the reader has chosen. None of it changes the game. */
export interface Settings {
  panels: readonly Panel[];
  language: Language;
  strategy: Strategy;
  readonly: boolean;
  /** Whether the status, the sentence and the notices are left to screen readers. */
  bare: boolean;
  /** Whether each line shows its X's and its O's apart, in place of its sum. */
  split: boolean;
  /** The speed of Play, one of `SPEEDS`. */
  speed: number;
  /** What is typed in the text box. */
  draft: string;
  /** The line to highlight and explain. */
  line: Line | undefined;
  /** The wrong solution to show beside the right one. */
  mistake: Mistake | undefined;
  /** The author's own listing of the counters. */
  listing: ListingLine[] | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  panels: DEFAULT_PANELS,
  language: "python",
  strategy: "counters",
  readonly: false,
  bare: false,
  split: false,
  speed: 1,
  draft: "",
  line: undefined,
  mistake: undefined,
  listing: undefined,
};

/** A rectangle of cells. It includes row `top` and column `left`, but not `bottom` or `right`. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
  /** Whether any of the board is out of view. */
  scrolls: boolean;
}

/** The viewport of a board that the browser has not laid out yet. */
export const UNMEASURED: Area = { top: 0, left: 0, bottom: 0, right: 0, scrolls: false };

/** What the pointer, or the keyboard's focus, is on. */
export interface Hover {
  cell?: Cell;
  /** The line whose badge or sum is under the pointer. */
  line?: Line;
}

export const FIRST_CELL: Cell = { row: 0, col: 0 };

/** The reader's prediction of one move. It is cleared when the cursor moves. */
export interface Guess {
  /** The lines whose sums the reader expects to change. */
  picked: Line[];
  /** How the engine marked the prediction, once the reader has answered. */
  marking?: Marking;
}

export const NO_GUESS: Guess = { picked: [] };

/** How many predictions were asked in this round, and how many were right. */
export interface Score {
  right: number;
  asked: number;
}

export const NO_SCORE: Score = { right: 0, asked: 0 };

/** The result of reading the text box. */
export type PasteResult =
  /** The text has been edited since it was read. */
  | { kind: "unread" }
  | { kind: "waiting" }
  /** The text was too long to keep over a reload. */
  | { kind: "not-kept" }
  | { kind: "read"; paste: Paste }
  | { kind: "ambiguous"; readings: Paste[] }
  /** The text has no moves and no board, as in `n = 4`. */
  | { kind: "empty" }
  | { kind: "refused"; message: string };

/** Where the moves on show came from. It is cleared when they change. */
export interface Origin {
  /** The board that the moves were worked out from. They are one of the orders that reach it. */
  reconstructed?: Setup;
  pasted?: PasteResult;
  /** Whether we supplied these moves. They are then no work of the reader's, and need no Undo. */
  isExample?: boolean;
}

/** A game as plain data. Unlike a `Game`, it holds no WebAssembly memory that must be freed. */
export interface GameRecord {
  n: number;
  moves: string;
  length: number;
  ply: number;
}

/** The reader's actions that replace a game, and that Undo can therefore take back. */
export type Replacement = "size" | "new-game" | "example" | "paste" | "board" | "move";

/** A position as plain data. */
export interface Snapshot {
  record: GameRecord;
  setup: Setup | undefined;
  origin: Origin;
}

export interface UndoEntry extends Snapshot {
  /**
   * The action that replaced this position. It becomes `other-game` once the reader has worked on
   * the replacement too, and the two then take turns on the board.
   */
  by: Replacement | "other-game";
}

export const EMPTY_GAME: GameRecord = { n: DEFAULT_SIZE, moves: "", length: 0, ply: 0 };

export interface State {
  game: Game;
  /** A number that goes up whenever the size or the list of moves changes. */
  revision: number;
  mode: Mode;
  origin: Origin;
  /** The position that the attributes give. The author's captions are about this one. */
  authored: Snapshot;
  /** The mistake that the attributes give, which `authored` is there to show. */
  authoredMistake: Mistake | undefined;
  /** The size that the author or the reader last chose. An example's size is not their choice. */
  chosenSize: number;
  /** The games that Undo can bring back. The newest is last. */
  undoStack: UndoEntry[];
  settings: Settings;
  hover: Hover;
  /** The one cell of the grid that the Tab key leads to. */
  tabStop: Cell;
  /** The part of a large board that is scrolled into view. */
  viewport: Area;
  guess: Guess;
  score: Score;
  /** The ply at which the author's round of predictions begins. */
  roundStart: number;
  isPlaying: boolean;
  /** How many moves Compare's totals cover so far. A long game is counted in slices. */
  counted: number;
  /** Why the latest action, if it was a click on a cell, made no move. */
  refusal: Refusal | undefined;
  problems: Map<Problem["attribute"], Problem>;
}

export function initialState(): Omit<State, "game"> {
  return {
    revision: 0,
    mode: RESTING,
    origin: {},
    authored: { record: EMPTY_GAME, setup: undefined, origin: {} },
    authoredMistake: undefined,
    chosenSize: DEFAULT_SIZE,
    undoStack: [],
    settings: DEFAULT_SETTINGS,
    hover: {},
    tabStop: FIRST_CELL,
    viewport: UNMEASURED,
    guess: NO_GUESS,
    score: NO_SCORE,
    roundStart: 0,
    isPlaying: false,
    counted: 0,
    refusal: undefined,
    problems: new Map(),
  };
}

/** Whether a click can play a cell. In `predict` it cannot, because the marks are hidden. */
export function canPlay(settings: Settings): boolean {
  return !settings.readonly && !isPredicting(settings);
}

export function isPredicting({ panels }: Settings): boolean {
  return panels.includes("predict");
}

export function setupOf({ mode }: Pick<State, "mode">): Setup | undefined {
  return mode.kind === "editing" ? mode.setup : undefined;
}

/** The side of the board on show. */
export function sizeOf(state: State): number {
  return setupOf(state)?.rows.length ?? state.game.summary().n;
}

/** Whose turn it is. In a rewound game that is whoever made the next move, who may be O at move 0. */
export function turnOf(game: Game): Player {
  const { ply, nextPlayer } = game.summary();
  return game.call(ply + 1)?.player ?? nextPlayer;
}

// Turns the state into the view model, which is all that a view may read. The view model holds
// back what the reader should not see yet, such as the result of a move that has not returned.

import {
  findLine,
  hasLine,
  type Line,
  type LineName,
  lineNamed,
  nameOf,
  rowLine,
  withCount,
} from "../../engine/line.js";
import {
  type Cell,
  type Cost,
  type Counts,
  type LineReport,
  lines_through,
  type Move,
  most_reads,
  type PlayedMove,
  type Player,
  report_line,
  type Setup,
  type Status,
  type Step,
  type StepWindow,
  type Strategy,
  type WrongRun,
} from "../../engine/wasm.js";
import { captionPly } from "./captions.js";
import { offersExample } from "./loading.js";
import { ownListing, ownSteps, type PlacedStep } from "./own-steps.js";
import type { Problem, Refusal } from "./problems.js";
import { winningKind } from "./samples.js";
import {
  type Area,
  type Guess,
  type Hover,
  type Origin,
  type Score,
  type Settings,
  type State,
  turnOf,
  type UndoEntry,
} from "./state.js";

/** The state's mode, with the facts that the status and the sentence need in that mode. */
export type Phase =
  | { kind: "resting"; status: Status; next: Player; last: PlayedMove | undefined }
  | { kind: "stepping"; move: Move; step: Step; index: number; length: number }
  | { kind: "editing"; setup: Setup };

/** The board and its lines. */
interface Position {
  phase: Phase;
  n: number;
  /** One row of marks, such as `XO.`. A hidden cell is `?`. */
  row(index: number): string;
  counts: Counts;
  /** The move that put the latest mark on the board. */
  lastMove: Move | undefined;
  /** The lines whose sums `lastMove` has changed so far. */
  changedLines: Line[];
  wonLines: Line[];
  /** The full lines that make an edited board impossible. */
  illegalLines: Line[];
  /** A line's marks and sum. It is undefined while the move being stepped is changing that sum. */
  report(line: Line): LineReport | undefined;
  /** The X's and O's that a line's sum has taken in so far. */
  marksOn(line: Line): { xs: number; os: number };
}

/** Facts about the game's moves. In the board editor there are no moves. */
interface History {
  ply: number;
  length: number;
  /** The most recent steps of the latest move. After a move, only the counters' few steps are listed. */
  stepsTaken(): readonly Step[];
  /** The steps that the latest move has taken in the author's listing, if that is on show. */
  ownSteps(): PlacedStep[] | undefined;
  /** The mover's marks on a line after this move, if the listing on show counts those and not sums. */
  moversCount: ((line: LineName) => number) | undefined;
  /** How often the latest move has read each cell, row by row, if the cells should show that. */
  reads: Uint8Array | undefined;
  /** What the chosen mistake's solution holds and returns after the latest move. */
  wrong: WrongRun | undefined;
  /** The latest move, if the chosen mistake's solution returns the wrong value for it. */
  wrongReturn: (PlayedMove & { returned: number }) | undefined;
  /** What a strategy spends on the latest move. */
  cost(strategy: Strategy): Cost | undefined;
  /** A strategy's reads for all the moves up to the cursor, once they have been counted. */
  totalReads(strategy: Strategy): number | undefined;
}

export interface ViewModel extends Position, History, Settings {
  /** A number that changes whenever the size or the list of moves does. */
  revision: number;
  /** The line that the current step is about, or else the line that the reader chose. */
  explainedLine: Line | undefined;
  /** The cell that the current step reads, or that a prediction asks about. */
  currentCell: Cell | undefined;
  /** The line that gets a band on the board: the hovered one, or else `explainedLine`. */
  highlightedLine: Line | undefined;
  /** The lines whose sums are lit: `highlightedLine`, or else those through the hovered cell. */
  litLines: Line[];
  /** The move that the reader is asked to predict. */
  asked: Move | undefined;
  guess: Guess;
  score: Score;
  hover: Hover;
  tabStop: Cell;
  viewport: Area;
  origin: Origin;
  /** What Undo would bring back, if anything. */
  undoable: UndoEntry | undefined;
  /** The `data-ply` of the author's captions to show, if any. */
  captionPly(): number | undefined;
  offersExample: boolean;
  isPlaying: boolean;
  counted: number;
  refusal: Refusal | undefined;
  problems: Problem[];
  /** The most reads that a strategy can need for one move on an n×n board. */
  mostReads(n: number, strategy: Strategy): number;
  /** The kind of line that the open mistake's snippet should mention. */
  mistakeKind: Line["kind"] | undefined;
}

/** `captionLine` names a line to highlight in place of the one in the settings. */
export function viewModelOf(state: State, captionLine?: string): ViewModel {
  const { hover, settings } = state;
  const { asked, ...position } = hideMarks(state, positionOf(state));
  const { phase, n } = position;
  const step = phase.kind === "stepping" ? phase.step : undefined;
  const chosen = (captionLine ? findLine(captionLine, n) : undefined) ?? settings.line;
  const line = chosen ?? (settings.panels.includes("why") ? rowLine(0) : undefined);
  const explainedLine = step && "line" in step ? lineNamed(step.line) : line;
  const highlightedLine = hover.line ?? explainedLine;
  return {
    ...position,
    ...historyOf(state),
    ...settings,
    line,
    revision: state.revision,
    explainedLine,
    currentCell: step && "cell" in step ? step.cell : asked,
    highlightedLine,
    // During a prediction, lighting a cell's sums would give the answer away.
    litLines: highlightedLine ? [highlightedLine] : linesThrough(asked ? undefined : hover.cell, n),
    asked,
    guess: state.guess,
    score: state.score,
    hover,
    tabStop: state.tabStop,
    viewport: state.viewport,
    origin: state.origin,
    undoable: settings.readonly ? undefined : state.undoStack.at(-1),
    captionPly: () => captionPly(state),
    offersExample: offersExample(state),
    isPlaying: state.isPlaying,
    counted: state.counted,
    refusal: state.refusal,
    problems: [...state.problems.values()],
    mostReads: most_reads,
    mistakeKind: settings.mistake && winningKind(settings.mistake),
  };
}

/** While moves are left to predict, hides every mark except the one that was just answered. */
function hideMarks(
  { game, settings, guess }: State,
  position: Position,
): Position & Pick<ViewModel, "asked"> {
  const next =
    settings.panels.includes("predict") &&
    position.phase.kind === "resting" &&
    game.call(game.summary().ply + 1);
  if (!next) return { ...position, asked: undefined };
  const answered = guess.marking && position.lastMove;
  const hide = (row: number): string =>
    position
      .row(row)
      .replace(/./g, (mark, col) => (row === answered?.row && col === answered.col ? mark : "?"));
  if (answered) return { ...position, row: hide, asked: undefined };
  const { row, col, player } = next;
  return {
    ...position,
    row: hide,
    lastMove: undefined,
    changedLines: [],
    asked: { row, col, player },
  };
}

function linesThrough(cell: Cell | undefined, n: number): Line[] {
  return cell ? lines_through(n, cell.row, cell.col).map(lineNamed) : [];
}

function positionOf({ game, mode }: State): Position {
  if (mode.kind === "editing") return setupPosition(mode.setup);

  const { n, ply, lastLines, winningLines } = game.summary();
  const last = game.call(ply);
  const lastMove = last && { row: last.row, col: last.col, player: last.player };
  const finished: Position = {
    phase: { kind: "resting", status: game.status(), next: turnOf(game), last },
    n,
    row: (index) => game.row(index) ?? "",
    counts: game.counts(),
    lastMove,
    changedLines: lastLines.map(lineNamed),
    wonLines: winningLines.map(lineNamed),
    illegalLines: [],
    report: (line) => game.report(nameOf(line)),
    marksOn: (line) => game.report(nameOf(line)),
  };
  return mode.kind === "stepping" && lastMove ? midMove(finished, lastMove, mode) : finished;
}

/** Takes back what the steps after `index` did: their changes to the sums, and any win. */
function midMove(
  finished: Position,
  move: Move,
  { step, index, length, after }: StepWindow,
): Position {
  const addsAhead = after.filter((each) => each.name === "add");
  const linesAhead = addsAhead.map((add) => lineNamed(add.line));
  return {
    ...finished,
    phase: { kind: "stepping", move, step, index, length },
    counts: addsAhead.reduce(
      (counts, add) => withCount(counts, lineNamed(add.line), add.before),
      finished.counts,
    ),
    changedLines: finished.changedLines.filter((line) => !hasLine(linesAhead, line)),
    wonLines: [],
    report: (line) => (hasLine(finished.changedLines, line) ? undefined : finished.report(line)),
    marksOn(line) {
      const { xs, os } = finished.marksOn(line);
      if (!hasLine(linesAhead, line)) return { xs, os };
      return move.player === 1 ? { xs: xs - 1, os } : { xs, os: os - 1 };
    },
  };
}

function setupPosition(setup: Setup): Position {
  const { verdict, reasons } = setup.xFirst;
  return {
    phase: { kind: "editing", setup },
    n: setup.rows.length,
    row: (index) => setup.rows[index] ?? "",
    counts: setup.counts,
    lastMove: undefined,
    changedLines: [],
    // Nobody has won a board that no game can reach.
    wonLines: verdict === "impossible" ? [] : setup.fullLines.map(lineNamed),
    illegalLines: [...new Set(reasons.flatMap(({ lines }) => lines))].map(lineNamed),
    report: (line) => report_line(setup.rows, nameOf(line)),
    marksOn: (line) => report_line(setup.rows, nameOf(line)),
  };
}

function historyOf(state: State): History {
  const { game, mode, settings } = state;
  if (mode.kind === "editing") {
    const nothing = (): undefined => undefined;
    return {
      ply: 0,
      length: 0,
      stepsTaken: () => [],
      ownSteps: nothing,
      moversCount: undefined,
      reads: undefined,
      wrong: undefined,
      wrongReturn: undefined,
      cost: nothing,
      totalReads: nothing,
    };
  }
  const { n, ply, length } = game.summary();
  const { strategy, mistake, panels, bare } = settings;
  const isInside = mode.kind === "stepping";
  // After a move every step is taken, and 9n² is more steps than any move has.
  const taken = isInside ? mode.index + 1 : 9 * n * n;
  const showsReads = strategy !== "counters" && (isInside || bare || panels.includes("compare"));
  const wrong = mistake && !isInside ? game.run_mistake(mistake) : undefined;
  const [last, returned] = [wrong && game.call(ply), wrong?.returned ?? 0];
  return {
    ply,
    length,
    stepsTaken() {
      if (isInside) return [...mode.before, mode.step];
      return ply > 0 && strategy === "counters" ? game.trace(strategy).steps : [];
    },
    ownSteps: () => ownSteps(state)?.slice(0, isInside ? mode.index + 1 : undefined),
    moversCount:
      settings.split && ownListing(settings)
        ? (line) => game.report(line)[game.call(ply)?.player === 1 ? "xs" : "os"]
        : undefined,
    reads: showsReads ? game.cell_reads(strategy, taken) : undefined,
    wrong,
    wrongReturn: last && last.winner !== returned ? { ...last, returned } : undefined,
    cost: (each) => game.cost(each),
    totalReads: (each) => game.total_reads(each),
  };
}

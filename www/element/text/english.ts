// Everything that the element says, in English. A translation has the same shape.
//
// Stars mark bold text. A `mark` is "X" or "O", a `line` or `lines` is already worded by the group
// `lines`, a `sum` has its sign, and a `call` is code such as `move(0, 1, 2)`.

import type { Reason } from "../../engine/wasm.js";
import { MISTAKE_EFFECTS, MISTAKE_NAMES, SNIPPET_LABELS } from "../../ui/mistake-words.js";
import { COPY_NOTICES, capitalised, LINE_WORDS, marks, number, plural } from "../../ui/words.js";
import { INPUT_WORDS } from "./english-input.js";

export const ENGLISH = {
  lines: LINE_WORDS,

  controls: { boardSize: "Board size", newGame: "New Game" },

  status: {
    turn: (player: number, mark: string): string => `Player ${player} (${mark}) turn`,
    turnToClick: (player: number, mark: string): string =>
      `Player ${player} (${mark}) turn - Click a cell to play`,
    moving: (player: number, mark: string): string => `Player ${player} (${mark}) is moving`,
    wins: (player: number, mark: string): string => `🎉 Player ${player} (${mark}) wins!`,
    draw: "🤝 It's a draw!",
    impossible: "🚫 Impossible board",
    settingUp: "✏️ Setting up a board",
  },

  undo: {
    size: "Undo new size",
    "new-game": "Undo restart",
    example: "Undo example",
    paste: "Undo paste",
    board: "Undo load",
    move: "Undo new moves",
    "other-game": "Your other game",
    toGame: (undo: string, moves: number, n: number): string =>
      `${undo}: back to ${plural(moves, "move")} on ${n}×${n}`,
    toBoard: (undo: string, n: number): string => `${undo}: back to your ${n}×${n} board`,
  },

  /** Most of this group is for screen readers. */
  board: {
    name: (n: number): string => `Board, ${n} by ${n}`,
    cell: (row: number, col: number, holds: string, isLast: boolean): string =>
      `Row ${row}, column ${col}: ${holds}${isLast ? ", last move" : ""}`,
    empty: "empty",
    hidden: "hidden",
    sum: (line: string, sum: string): string => `${line}: ${sum}`,
    split: (line: string, xs: number, os: number): string => `${line}: ${marks(xs, os)}`,
    wrongly: (right: string, sum: string): string => `${right}, and wrongly ${sum}`,
    scrolls: (n: number): string => `Scroll the board to see all ${n} rows and columns`,
    describeMarks: (rows: string): string => `Rows from the top: ${rows} (a dot is empty).`,
    describeSums: (rows: string, cols: string, diag: number, antiDiag: number): string =>
      `An X adds +1 and an O adds -1. Row sums: ${rows}. Column sums: ${cols}. ` +
      `Main diagonal: ${diag}. Anti-diagonal: ${antiDiag}.`,
    describeSplit: (lines: string): string => `The marks in each line: ${lines}.`,
  },

  counts: {
    row: "📊 Row Counts",
    col: "📊 Column Counts",
    diag: "📊 Diagonal Counts",
    mainBadge: "↘ Main",
    antiBadge: "↙ Anti",
    title: "📝 Explanation",
    xRule: "Player 1 (X) adds *+1* to counts",
    oRule: "Player 2 (O) adds *-1* to counts",
    winRule: "Win when any count = *±n*",
    splitXRule: "Player 1 (X) adds *1* to a line's first count",
    splitORule: "Player 2 (O) adds *1* to a line's second count",
    splitWinRule: "Win when any count = *n*",
  },

  /** The sentence under the board. */
  sentence: {
    rule: "An X adds *+1* to the sum of each line that it is on, and an O adds *-1*.",
    allZero: "Every line is empty, so every sum is 0.",
    added: (mark: string, cell: string, worth: string, lines: string): string =>
      `${mark} at ${cell} adds *${worth}* to ${lines}.`,
    won: (mark: string, cell: string, lines: string): string =>
      `${mark} at ${cell} fills ${lines}. Only a full line sums to *±n*, so ${mark} wins.`,
    splitRule: "Each line has two counts: first its X's, and then its O's.",
    splitAdded: (mark: string, cell: string, lines: string): string =>
      `${mark} at ${cell} adds *1* to ${mark}'s count in ${lines}.`,
    splitWon: (mark: string, cell: string, lines: string): string =>
      `${mark} at ${cell} fills ${lines}. ${mark}'s count there is *n*, so ${mark} wins.`,
    editing: "Each click changes a cell: X, O, empty.",
    midMove: "This move has not returned yet. Step to its end first.",
    occupied: (cell: string, mark: string): string => `${cell} is already taken by ${mark}.`,
    alreadyWon: (mark: string): string => `The game is over: ${mark} has won.`,
    alreadyDrawn: "The game is over: it is a draw.",
  },

  verdict: {
    /** `english` is the engine's own message. Only `two-winners` has no `mark`. */
    brokenRule: (_code: BrokenRule, _mark: string | undefined, english: string): string => english,
    legal: (outcome: string): string => `A legal board: ${outcome}.`,
    legalIfO: (outcome: string): string => `It would be legal had O started: ${outcome}.`,
    "in-progress": "in progress",
    "x-wins": "X wins",
    "o-wins": "O wins",
    draw: "a draw",
    reconstructed: "*Reconstructed:* this is one possible order of moves for the board.",
    load: "Load as a game",
    loadAsO: "Load with O first",
    back: "Back to the game",
  },

  strategies: {
    scan: "Full scan",
    "line-list": "List of lines",
    "through-move": "Through the move",
    counters: "Counters",
  },

  code: {
    language: "Language",
    strategy: "Strategy",
    copy: "Copy",
    ...COPY_NOTICES,
    listing: "Listing",
    noMoves: "Play a cell, or press Next line to walk through an example.",
    yes: "yes",
    no: "no",
    is: (variable: string, value: number): string => `${variable} is ${value}`,
  },

  /** What each line of code does. A `holds` is a mark, or the word `board.empty`. */
  steps: {
    call: (call: string, mark: string, row: number, col: number): string =>
      `${call}: ${mark} takes row ${row}, column ${col}.`,
    place: (mark: string): string => `${mark} is written on the board, to be read back later.`,
    sign: (player: number, mark: string, add: string): string =>
      `Player ${player} is ${mark}, whose mark is worth *${add}*. ` +
      "The players pull each sum in opposite directions.",
    diag: (row: number, col: number, isOn: boolean): string =>
      isOn
        ? `Row ${row} equals column ${col}, so this cell is on the main diagonal.`
        : `Row ${row} does not equal column ${col}, so this cell is not on the main diagonal.`,
    antiDiag: (row: number, col: number, isOn: boolean): string =>
      isOn
        ? `${row} + ${col} equals n - 1, so this cell is on the anti-diagonal.`
        : `${row} + ${col} does not equal n - 1, so this cell is not on the anti-diagonal.`,
    add: (mark: string, line: string, before: string, after: string): string =>
      `There is one more ${mark} in ${line}, so its sum goes from ${before} to *${after}*.`,
    full: (line: string, sum: string, mark: string): string =>
      `The sum of ${line} is *${sum}*, so all of it is ${mark}.`,
    notFull: (line: string, sum: string, n: number): string =>
      `The sum of ${line} is ${sum}. That is not ±${n}, so the line is not won.`,
    /** These four are for an author's listing that counts each player's marks apart. */
    splitSign: (player: number, mark: string): string =>
      `Player ${player} is ${mark}, so only ${mark}'s counts will change.`,
    splitAdd: (mark: string, line: string, count: number): string =>
      `There is one more ${mark} in ${line}, so ${mark}'s count there goes from ${count - 1} to *${count}*.`,
    splitFull: (mark: string, line: string, count: number): string =>
      `${mark}'s count in ${line} is *${count}*, so all of it is ${mark}.`,
    splitNotFull: (mark: string, line: string, count: number, n: number): string =>
      `${mark}'s count in ${line} is ${count}. That is not ${n}, so the line is not won.`,
    read: (cell: string, holds: string, line: string): string =>
      `${cell} is ${holds}. The scan reads all of ${line}, whatever it finds.`,
    total: (xs: number, os: number, line: string, wins: boolean): string =>
      `The scan found ${marks(xs, os)} in ${line}. ` +
      (wins ? "That wins, but the scan goes on." : "That is no win."),
    match: (cell: string, mark: string, line: string): string =>
      `${cell} is ${mark}, so ${mark} may still hold ${line}.`,
    mismatch: (cell: string, holds: string, mark: string, line: string): string =>
      `${cell} is ${holds}, so ${mark} does not hold ${line}. The rest of that line is skipped.`,
    win: (mark: string, call: string, player: number): string =>
      `${mark} has a whole line, so ${call} returns *${player}*.`,
    noWin: (call: string): string => `Nobody has a whole line, so ${call} returns *0*.`,
  },

  stepper: {
    first: "First move",
    previousMove: "Previous move",
    previousLine: "Previous line",
    nextLine: "Next line",
    nextMove: "Next move",
    last: "Last move",
    /** A narrow figure shows these two beside an arrow. Each must be a part of the full names. */
    move: "Move",
    line: "Line",
    play: "Play",
    pause: "Pause",
    more: "More",
    speed: "Speed",
    slider: "Position",
    examples: "Examples",
    keys:
      "Keys: *←* *→* or *Page Up* *Page Down* step, *J* *L* a whole move, *K* play, *F* first, " +
      "*E* end, *-* *+* speed",
    place: (ply: number, total: number): string => `Move ${number(ply)} of ${number(total)}`,
    placeInMove: (place: string, step: number, total: number): string =>
      `${place}, step ${step} of ${total}`,
  },

  examples: {
    leetcode: "LeetCode's example",
    draw: "A draw",
    twoLines: "Two lines at once",
    secondFirst: "Player 2 first",
  },

  why: {
    lookAt: "Look at",
    hint: "Click any sum to look at its line.",
    midMove: "This move is still changing the line. Finish the move to see it.",
    fullLine:
      "*Only a full line reaches ±n.* A line has n cells, each worth +1, -1 or 0. " +
      "They sum to n only if all are X, and to -n only if all are O.",
    zero:
      "*A sum of 0 can be empty or blocked.* An X and an O cancel out. " +
      "That loses nothing, because a line with both can never reach ±n.",
    span:
      "*A win must span the whole board.* A sum says how many, not where. " +
      "For five in a row on a larger board, this trick fails.",
    emptyCells: (count: number, followsMarks: boolean): string =>
      `${followsMarks ? "and " : ""}${plural(count, "empty cell")}`,
    diag: "Each cell shows *row - col*. That is 0 on this diagonal, and nowhere else.",
    antiDiag: (last: number): string =>
      `Each cell shows *row + col*. That is n - 1, here ${last}, on this diagonal and nowhere else.`,
    holds: (line: string, xs: number, os: number, sum: string): string =>
      `${capitalised(line)} has ${marks(xs, os)}, so its sum is *${sum}*.`,
    empty: "*Empty:* either player can still fill it.",
    open: (mark: string, more: number): string =>
      `*Open:* only ${mark} can fill it, with ${more} more.`,
    blocked: (n: number): string => `*Blocked:* with both marks it can never reach ±${n}.`,
    splitHolds: (line: string, xs: number, os: number): string =>
      `${capitalised(line)} has ${marks(xs, os)}.`,
    splitBlocked: (n: number): string => `*Blocked:* with both marks neither count can reach ${n}.`,
    full: (mark: string): string => `*Full:* every cell is ${mark}.`,
    unfinished: "Play is over, so it stays unfinished.",
  },

  compare: {
    worstCase: "Worst case",
    thisMove: "This move",
    soFar: "So far",
    memory: "Memory",
    unit:
      "A *read* is one look at a cell or a sum, and *Memory* counts stored values. The chart is the " +
      "worst over all games, even those in which one player moves many times in a row. O(n) zigzags " +
      "because only an odd board has a cell on four lines.",
    noMove: "Play a move, or load near misses, to count the reads of each strategy.",
    counting: "Counting reads",
    loadHard: "Load near misses",
    hard: "X ends one mark short of a row and a column.",
    x: "Board size n",
    y: "The most reads that one move can need",
    at: (n: number): string => `At n = ${n}`,
    scan: "totals every line",
    "line-list": "tries each line until a mismatch",
    "through-move": "tries only the new mark's lines",
    /** `does` is one of the three phrases above. */
    cellsRead: (strategy: string, does: string, reads: number): string =>
      `“${strategy}” ${does}: *${plural(reads, "read")}* for this move. ` +
      "The more a cell is read, the stronger its shade.",
    sumsRead: (reads: number): string =>
      `The counters read *${plural(reads, "sum")}*, and never more than 4 at any size.`,
    luckier: (strategy: string): string =>
      `“${strategy}” stops sooner here, but not on nearly full lines.`,
  },

  mistakeNames: MISTAKE_NAMES,
  mistakeEffects: MISTAKE_EFFECTS,
  mistakes: {
    ...SNIPPET_LABELS,
    play: "Play it",
    notExposed:
      "This move does not expose the mistake: the wrong solution happens to get it right.",
    /** The wrong value is drawn between these two. */
    returns: "The wrong solution returns",
    instead: (right: number): string => `where the answer is *${right}*.`,
    wrongSum: (line: string, wrong: string, right: string): string =>
      `The wrong solution's sum for ${line} is *${wrong}*. It should be *${right}*. ` +
      "Its return is still right.",
  },

  predict: {
    question: (mark: string, call: string): string => `${mark} is about to play *${call}*.`,
    task: "Pick each sum that the move will change. Then choose what it returns.",
    returns: "It returns",
    next: "Next",
    again: "New round",
    over: "No move is left to predict.",
    right: "*✓ Right.*",
    wrong: "*✗ Not quite.*",
    leftOut: (lines: string): string => `You left out ${lines}.`,
    extra: (lines: string): string => `The cell is not on ${lines}.`,
    won: (returned: string): string => `A sum has reached ±n, so it returns ${returned}.`,
    notWon: (returned: string): string => `No sum is ±n, so it returns ${returned}.`,
    splitTask: "Pick each line whose counts the move will change. Then choose what it returns.",
    splitWon: (returned: string): string => `A count has reached n, so it returns ${returned}.`,
    splitNotWon: (returned: string): string => `No count is n, so it returns ${returned}.`,
    score: (right: number, asked: number): string => `${right} of ${asked} right.`,
  },

  ...INPUT_WORDS,
};

type BrokenRule = Reason["code"];

/** All that the element says, as groups of strings and of functions that return strings. */
export type Words = typeof ENGLISH;

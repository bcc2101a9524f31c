// The groups of english.ts that are about input: pasted text, and the author's attributes.
// One test cannot show which bug a solution has, so these state facts and never name one.

import { plural } from "../../ui/words.js";

export const INPUT_WORDS = {
  input: {
    title: "Paste a test or a board",
    placeholder: "[[2],[0,1,2],[1,0,1],[1,1,2]]\nOutput: [null,0,0,0]\n\nor a board: XO./.X./..O",
    read: "Read it",
    reading: "Reading",
    unread: "This text has not been read yet.",
    notOnShow: "Press “Read it” to see this text on the board.",
    notKept: "The text that was here was over 1 MB, which is too long to read or to keep.",
    setUp: "Set up a board",
    ambiguous: "This text can be read in more than one way. Which is meant?",
    asMoves: "Read as moves",
    asBoard: "Read as a board",
    noMoves: "This text has no moves and no board, so the game stays as it is.",
    fromOne: "Count from 1",
    oneBased: "Every move would fit if rows and columns counted from 1.",
    readAsMoves: (moves: number, n: number): string =>
      `*Read as ${plural(moves, "move")} on a ${n}×${n} board:*`,
    readAsBoard: (n: number): string => `*Read as a ${n}×${n} board:*`,
    /** `reason` is the engine's message, in English. */
    illegalMove: (ply: number, call: string, reason: string): string =>
      `Move ${ply}, ${call}, is illegal. ${reason} The moves before it are kept.`,
    secondStarts: "Player 2 starts.",
    repeatedTurn: (ply: number): string =>
      `One player moves twice running at move ${ply}, which is allowed.`,
    suspects: (count: number): string =>
      "One test cannot show which bug this is, because many give the same output. " +
      (count > 1
        ? "These well-known mistakes are among them:"
        : "This well-known mistake is one of them:"),
    noSuspects:
      "One test cannot show which bug this is. None of our six mistakes gives this output.",
  },

  /** What the reader of pasted text had to assume. */
  notes: {
    "size-assumed":
      "It gives no size, so the size that was last chosen is used. A line such as n = 4 sets one.",
    "size-of-1275": "It is written as a test of LeetCode 1275, which is always 3×3.",
    "players-assumed": "Unnamed players take turns.",
    numbers: "1 is X, and 2 or -1 is O.",
    "a-and-b": "A is X, and B is O.",
    "zero-is-o": "0 is O.",
    "zero-is-empty": "0 is empty.",
    "answer-order-assumed":
      "The first list with no label was taken for your Output, and any second one for the Expected.",
    "skipped-text": "Text around it was skipped.",
  },

  /** The verdict on each list of answers in a pasted test. Stars have no meaning here. */
  answers: {
    output: "Your Output",
    expected: "The Expected",
    unknown: (place: number): string => `List ${place} of the answers`,
    right: (list: string): string => `${list} is right.`,
    allRight: (list: string): string => `${list} is right for every legal move.`,
    rightUntilIllegal: (list: string): string => `${list} is right up to the illegal move.`,
    notChecked: (list: string): string => `${list} is not checked, because no move was played.`,
    stopsEarly: (list: string): string => `${list} stops early.`,
    rightSoFar: (moves: number): string =>
      `It has values for ${plural(moves, "move")}, and none is wrong.`,
    cutOff: (list: string): string => `${list} is cut off.`,
    rightBeforeCut: (moves: number): string =>
      moves
        ? `It has values for ${plural(moves, "move")} before the cut, and none is wrong.`
        : "It has no values before the cut.",
    wrong: (list: string): string => `${list} is wrong.`,
    wrongAt: (list: string, ply: number): string => `${list} first goes wrong at move ${ply}.`,
    /** `reason` is one of the four phrases below. */
    shouldBe: (given: string, right: string, reason: string): string =>
      `It has ${given}, but the answer is ${right}, because ${reason}.`,
    filled: (lines: string, isLastMove: boolean): string =>
      `${isLastMove ? "the last" : "that"} move fills ${lines}`,
    notFilled: (line: string, xs: number, os: number, empty: number): string =>
      `nobody has a whole line yet. The fullest line through that move, ${line}, ` +
      `has ${xs} X, ${os} O and ${plural(empty, "empty cell")}`,
    noLine: (empty: number): string =>
      empty
        ? `nobody has a whole line, and ${plural(empty, "cell")} ${empty > 1 ? "are" : "is"} still empty`
        : "nobody has a whole line, and the board is full",
    reachable: (isReachable: boolean): string =>
      `${isReachable ? "a" : "no"} game that X starts can reach this board`,
  },

  /** What is wrong with an attribute, or with the page. */
  problems: {
    cannotUse: (attribute: string): string => `Cannot use ${attribute}.`,
    outOfRange: (min: number, max: number): string => `Use a whole number from ${min} to ${max}.`,
    notAChoice: (choices: string): string => `Choose from: ${choices}.`,
    noSuchLine: (last: number): string => `Use R0 to R${last}, C0 to C${last}, diag or antiDiag.`,
    noMove: "There is no move before ply to be inside.",
    twoSources: "Give moves or a board, not both.",
    repeatedTag:
      "A step is tagged on several lines, and the figure cannot tell which of them runs. " +
      "Tag only a line that runs for both players, or leave the step out.",
    ambiguous: "It can be read in more than one way.",
    moves: "Write moves like 0,0 1,1.",
    board: "Write a board like XO./.X./..O.",
    fullScriptReads: "For any other format, load the full script, tictactoe-viz.js.",
    fullScriptHasInput: "The input panel needs the full script, tictactoe-viz.js.",
    noWebAssembly: (cause: string): string =>
      "This figure needs WebAssembly. Add 'wasm-unsafe-eval' to script-src in the site's " +
      `Content Security Policy, or turn WebAssembly on in the browser. (${cause})`,
  },
};

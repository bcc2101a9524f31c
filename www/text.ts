// The element's wording. The engine words its own refusals and reasons.

import { type Example, kindOf, type Language } from "./choices.js";
import type {
  Call,
  Counterexample,
  Line,
  LineReport,
  Mistake,
  Move,
  Note,
  Player,
  Scenario,
  Standing,
  Status,
  Step,
  Strategy,
  Test,
  WrittenMove,
} from "./engine.js";

export const mark = (player: Player | undefined): string =>
  player ? (player === 1 ? "X" : "O") : "";
export const signed = (player: Player | undefined): string =>
  player ? (player === 1 ? "+1" : "-1") : "0";
export const number = (value: number): string => value.toLocaleString("en");
const plural = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const call = ({ row, col, player }: WrittenMove): string => `move(${row}, ${col}, ${player})`;
export const returned = (made: Call): string => `${call(made)} → ${made.winner}`;

export function lineName(line: Line): string {
  const names = {
    row: `row ${line.slice(1)}`,
    col: `column ${line.slice(1)}`,
    diag: "the main diagonal",
    antiDiag: "the anti-diagonal",
  };
  return names[kindOf(line)];
}

export const badgeName = (line: Line): string =>
  line === "diag" ? "↘ Main" : line === "antiDiag" ? "↙ Anti" : line;

// The board and its status.

export const boardSize = "Board size";
export const newGame = "New Game";
export const board = (n: number): string => `Board, ${n} by ${n}`;
export const cell = (row: number, col: number, player?: Player, isLast?: boolean): string =>
  `Row ${row}, column ${col}: ${mark(player) || "empty"}${isLast ? ", last move" : ""}`;

export function status({ status, next }: Pick<Standing, "next" | "status">): string {
  if (status === "in-progress") return `Player ${next} (${mark(next)}) turn - Click a cell to play`;
  if (status === "draw") return "🤝 It's a draw!";
  return `🎉 Player ${status === "x-wins" ? "1 (X)" : "2 (O)"} wins!`;
}
export const impossible = "🚫 Impossible board";
export const settingUp = "✏️ Setting up a board";
export const setupHelp = "Each click changes a cell: X, O, empty.";

export function moveMade({ row, col, player }: Move, lines: Line[], won: readonly Line[]): string {
  const names = lines.map((line) => badgeName(line).split(" ").pop());
  const sentence = `${mark(player)} at (${row}, ${col}) adds ${signed(player)} to ${names.join(", ")}.`;
  return won.length ? `${sentence} That fills ${won.map(lineName).join(" and ")}.` : sentence;
}

export const counts = {
  row: "📊 Row Counts",
  col: "📊 Column Counts",
  diag: "📊 Diagonal Counts",
  title: "📝 Explanation",
  rules: [
    "Player 1 (X) adds *+1* to counts",
    "Player 2 (O) adds *-1* to counts",
    "Win when any count = *±n*",
  ],
};

// Verdicts on a board.

export const outcome: Record<Status, string> = {
  "in-progress": "in progress",
  "x-wins": "X wins",
  "o-wins": "O wins",
  draw: "a draw",
};
export const verdict = {
  legal: (status: Status): string => `A legal board: ${outcome[status]}.`,
  legalIfO: (status: Status): string => `It would be legal had O started: ${outcome[status]}.`,
  reconstructed: "*Reconstructed:* this is one possible order of moves for the board.",
  load: "Load as a game",
  loadAsO: "Load with O first",
  back: "Back to the game",
};

// The timeline.

export const timeline = {
  first: "First move",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  next: "Next move",
  last: "Last move",
  speed: "Speed",
  slider: "Position",
  calls: "Calls",
  noCalls: "Each move appears here as a call.",
  examples: "Examples:",
  keys: "Keys: *F* first, *J* previous, *K* play, *L* next, *E* end, *-* *+* speed",
  place: (ply: number, total: number): string => `Move ${number(ply)} of ${number(total)}`,
};
export const examples: Record<Example, string> = {
  leetcode: "LeetCode's",
  draw: "A draw",
  twoLines: "Two lines at once",
  secondFirst: "Player 2 first",
};

// The code.

export const languages: Record<Language, string> = {
  python: "Python",
  java: "Java",
  cpp: "C++",
  javascript: "JavaScript",
  rust: "Rust",
};
export const strategies: Record<Strategy, string> = {
  scan: "Full scan",
  "line-list": "List of lines",
  "through-move": "Through the move",
  counters: "Counters",
};
export const code = {
  title: (language: Language, strategy: Strategy): string =>
    `💻 ${strategy === "counters" ? `${languages[language]} Solution` : `${strategies[strategy]}, in Python`}`,
  language: "Language",
  toCounters: "Show counters",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Select and copy by hand",
  previous: "Previous line",
  next: "Next line",
  again: "Restart move",
  slider: "Step of this move",
  listing: "Listing",
  noMoves: "Play a cell, or press Next line to walk through LeetCode's example.",
  atStart: "Every line is empty. Next line steps into the first move.",
};

export function narrate(step: Step, made: Move, n: number): string {
  const { row, col, player } = made;
  const who = mark(player);
  const name = "line" in step ? lineName(step.line) : "";
  const reading =
    "cell" in step ? `(${step.cell.row}, ${step.cell.col}) is ${mark(step.mark) || "empty"}` : "";
  switch (step.name) {
    case "call":
      return `${call(made)}: ${who} takes row ${row}, column ${col}.`;
    case "place":
      return `${who} is written on the board, to be read back later.`;
    case "sign":
      return `Player ${player} is ${who}, so add is ${step.add}: the players pull each count in opposite directions.`;
    case "cross": {
      const [left, right] =
        step.line === "diag" ? [`Row ${row}`, `column ${col}`] : [`${row} + ${col}`, "n - 1"];
      return `${left} ${step.holds ? "equals" : "does not equal"} ${right}, so this cell is ${step.holds ? "" : "not "}on ${name}.`;
    }
    case "add":
      return `There is one more ${who} in ${name}, so its count goes from ${step.before} to ${step.after}.`;
    case "check":
      return `The count of ${name} is ${step.count}, ${step.holds ? `so all of it is ${who}` : `not ±${n}, so nobody holds all of it`}.`;
    case "read":
      return `${reading}. The scan reads all of ${name}, whatever it finds.`;
    case "total":
      return `With ${step.xs} X and ${step.os} O, ${name} is ${step.holds ? "won, but the scan goes on" : "not won"}.`;
    case "match":
      return `${reading}, so ${step.holds ? `${who} may still hold ${name}` : `${who} does not hold ${name}, and the rest of it is skipped`}.`;
    case "win":
      return `${who} has a whole line, so ${call(made)} returns ${player}.`;
    case "no-win":
      return `Nobody has a whole line, so ${call(made)} returns 0.`;
  }
}

// Why it works.

export const why = {
  title: "💡 Why it works",
  line: "Look at",
  points: [
    "*Only a full line reaches ±n.* A line has n cells, each worth +1, -1 or 0. They sum to n only if all are X, and to -n only if all are O.",
    "*A count of 0 can be empty or blocked.* An X and an O cancel out. That loses nothing, because a line with both can never reach ±n.",
    "*A win must span the whole board.* A count says how many, not where. For five in a row on a larger board, this trick fails.",
  ],
};

export function prospect({ xs, os, count, prospect }: LineReport, n: number): string {
  const who = xs ? "X" : "O";
  const verdicts = {
    empty: "*Empty:* either player can still win it.",
    open: `*Open:* only ${who} can win it, with ${n - xs - os} more.`,
    blocked: `*Blocked:* it has both marks, so it can never reach ±${n}.`,
    won: `*Won:* every cell is ${who}.`,
  };
  return `${xs} X and ${os} O make a count of ${count}. ${verdicts[prospect]}`;
}

// The comparison.

export const compare = {
  title: "⚖️ Compare: values read",
  columns: ["Strategy", "This move", "Game so far", "Memory"],
  unit: "A *read* is one cell or counter inspected to decide who won, counted by running the code. *Memory* is values stored.",
  counting: "Counting reads",
  stops: {
    scan: "Never stops early",
    "line-list": "Stops at a mismatch or a win",
    "through-move": "Stops at a mismatch or a win",
    counters: "Stops at a win",
  } satisfies Record<Strategy, string>,
};
export const chart = {
  title: "📈 Reads for one move, as n grows",
  scenario: "Game",
  x: "Board size n",
  y: "Reads (log scale)",
  scenarios: { "near-misses": "Near misses", opening: "First move" } satisfies Record<
    Scenario,
    string
  >,
  about: {
    "near-misses":
      "The players fill alternate rows, all but the last cell. This is the last such move, where stopping early helps little.",
    opening: "One mark in the centre, where stopping early helps most.",
  } satisfies Record<Scenario, string>,
};

// Pasted text.

export const input = {
  title: "📋 Paste a test or a board",
  placeholder: "[[2],[0,1,2],[1,0,1],[1,1,2]]\nOutput: [null,0,0,0]\n\nor a board: XO./.X./..O",
  read: "Read it",
  reading: "Reading",
  setUp: "Set up a board",
  asMoves: "Read as moves",
  asBoard: "Read as a board",
  fromOne: "Count from 1",
  oneBased: "The coordinates look 1-based.",
  readBoard: (n: number): string => `*Read as a ${n}×${n} board:*`,
  readMoves: (n: number, count: number): string =>
    `*Read as ${plural(count, "move")} on a ${n}×${n} board:*`,
  calls: (moves: Move[]): string[] =>
    moves.slice(0, 10).map((move, index) => (index < 9 ? call(move) : "…")),
};
export const notes: Record<Note, string> = {
  "size-assumed": "It gives no size: add n = 4 to set one.",
  "players-assumed": "Unnamed players take turns.",
  numbers: "1 is X, and 2 or -1 is O.",
  "zero-is-o": "0 is O.",
  "zero-is-empty": "0 is empty.",
  "skipped-text": "Text around it was skipped.",
};

export function illegalMove({ moves, illegal, refusal }: Test): string {
  return illegal
    ? `Move ${moves.length + 1}, ${call(illegal)}, is illegal. ${refusal} The moves before it are kept.`
    : "";
}

/** What is unusual or wrong in a test. `won` is the winning lines at its first wrong Output. */
export function findings(test: Test, won: readonly Line[]): string[] {
  const { repeatedTurn, wrongOutput, wrongExpected, wrongOutcome, suspects } = test;
  const isWrong = wrongOutput ?? wrongOutcome;
  const because = won.length ? `it fills ${won.map(lineName).join(" and ")}` : "no count is at ±n";
  const sentences = [
    test.moves[0]?.player === 2 && "Player 2 starts.",
    repeatedTurn && `One player moves twice running at move ${repeatedTurn}, which is allowed.`,
    wrongExpected &&
      `Expected is itself wrong at move ${wrongExpected.ply}: the answer is ${wrongExpected.right ?? 0}.`,
    wrongOutput &&
      `*Your Output first goes wrong at move ${wrongOutput.ply}.* It returns ${wrongOutput.given}, but the answer is ${wrongOutput.right ?? 0}, because ${because}.`,
    wrongOutcome &&
      `*Your Output says ${outcome[wrongOutcome]}.* The answer is ${outcome[test.status]}, because ${because}.`,
    isWrong &&
      (suspects.length
        ? "These mistakes give exactly that output:"
        : "None of the common mistakes gives that output."),
    test.hasOutput && !isWrong && "*Your Output is right* for every legal move.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

// Common mistakes.

export const mistakes = {
  title: "🐞 Common mistakes",
  wrong: "✗ Wrong",
  right: "✓ Right",
  play: "Play it",
  exposed: ({ n, moves, wrong, right }: Counterexample): string =>
    `Shortest failing game: ${moves.length} moves on ${n}×${n}. The last returns ${wrong ?? 0}, not ${right ?? 0}.`,
  about: {
    "else-if": ["Else-if between the diagonals", "The centre is on both, but counts for only one."],
    "anti-off-by-one": [
      "Wrong anti-diagonal test",
      "Rows and columns count from 0, so they sum to n - 1.",
    ],
    "no-abs": ["Missing or misplaced abs", "Player 2 wins at -n, which goes unnoticed."],
    "no-sign": ["Both players add 1", "A line that is merely full counts as won."],
    "draw-first": ["Draw checked first", "A win on the last cell is called a draw."],
    "empty-match": ["Empty cells match", "A scan stops at an empty line, before the winning one."],
  } satisfies Record<Mistake, [string, string]>,
};

// Faults in the host page.

export function badAttribute(name: string, value: string, remedy: string): string {
  return `Cannot use ${name}="${value.length > 40 ? `${value.slice(0, 40)}…` : value}". ${remedy}`;
}
export const useRange = (min: number, max: number): string =>
  `Use a whole number from ${min} to ${max}.`;
export const useOneOf = (choices: readonly string[]): string =>
  `Choose from: ${choices.join(", ")}.`;
export const useOneSource = "Give moves or a board, not both.";
export const useForm = {
  moves: " Write moves like 0,0 1,1.",
  board: " Write a board like XO./.X./..O.",
};
export const noWebAssembly = (cause: unknown): string =>
  `This figure needs WebAssembly. Add 'wasm-unsafe-eval' to script-src in the site's Content Security Policy, or turn WebAssembly on in the browser. (${cause})`;

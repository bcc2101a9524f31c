// A second, simpler account of what a figure should show, worked out from the reader's actions
// alone.

import { Game, judge } from "tictactoe-viz";

const VIEWS = [
  "controls counts",
  "counts timeline why",
  "counts timeline code",
  "controls counts timeline code input",
];
const PASTES = {
  "n = 3; 0,0 1,0 0,1 1,1 0,2": { n: 3, moves: "0,0 1,0 0,1 1,1 0,2" },
  "[[2],[0,1,2],[1,0,1]]": { n: 2, moves: "0,1,2 1,0" },
  "OOO/.../XXX": { rows: ["OOO", "...", "XXX"] },
};
const EXAMPLES = { 2: "0,0 0,1 1,1", 3: "0,0 0,2 2,2 1,1 2,0 1,0 2,1" };

const isWork = ({ moves, isExample, rows = [] }) =>
  (moves.length > 0 && !isExample) || /[XO]/.test(rows);

export class Oracle {
  n = 3;
  moves = [];
  ply = 0;
  /** The index of the step, inside a move. */
  step;
  /** The board being edited. */
  rows;
  strategy = "counters";
  isExample = false;
  /** Whether `rows` is as it was pasted, with its text still in the box. */
  isAsPasted = false;
  undoStack = [];

  constructor(panels) {
    this.panels = panels;
  }

  /** Takes a random action, and returns it for the real figure to take too. */
  actAtRandom(random) {
    const pick = (list) => list[random(list.length)];
    const button = (press, panel, effect) => () => {
      if (this.panels.includes(panel)) effect();
      return { press };
    };
    const nextLine = button("Next line", "code", () => this.nextLine());
    const click = () => {
      const cell = { row: random(this.size), col: random(this.size) };
      this.click(cell);
      return { cell };
    };
    const switchView = () => {
      this.panels = pick(VIEWS);
      if (!this.panels.includes("code")) this.step = undefined;
      return { set: { panels: this.panels } };
    };
    const previousLine = button("Previous line", "code", () => this.previousLine());
    if (this.step !== undefined && random(4) === 0) return switchView();
    return pick([
      ...[
        click,
        click,
        click,
        nextLine,
        nextLine,
        nextLine,
        previousLine,
        previousLine,
        switchView,
      ],
      button("Previous move", "timeline", () => this.seek(this.ply - 1)),
      button("Next move", "timeline", () =>
        this.seek(this.ply + (this.step === undefined ? 1 : 0)),
      ),
      button("New Game", "controls", () => this.replace({ n: this.size })),
      button("Undo", "", () => this.undo()),
      button("Back to the game", "", () => this.back()),
      () => ({ reattach: true }),
      () => {
        const strategy = pick(["counters", "counters", "scan"]);
        if (strategy !== this.strategy && this.step !== undefined) this.step = 0;
        this.strategy = strategy;
        return { set: { strategy } };
      },
      () => {
        const paste = pick(Object.keys(PASTES));
        if (this.panels.includes("input")) this.paste(paste);
        return { paste };
      },
    ])();
  }

  get size() {
    return this.rows?.length ?? this.n;
  }

  game(ply = this.ply) {
    const game = new Game(this.n);
    for (const move of this.moves.slice(0, ply)) game.make_move(...move);
    return game;
  }

  get steps() {
    return this.game().trace(this.strategy).steps;
  }

  get turn() {
    return this.moves[this.ply]?.[2] ?? 3 - (this.moves[this.ply - 1]?.[2] ?? 2);
  }

  get saved() {
    const { n, moves, ply, rows, isExample, isAsPasted } = this;
    return { n, moves, ply, rows, isExample, isAsPasted };
  }

  load(n, notation) {
    const game = Game.from_notation(n, notation);
    const calls = Array.from({ length: game.summary().length }, (_, i) => game.call(i + 1));
    const moves = calls.map(({ row, col, player }) => [row, col, player]);
    Object.assign(this, { n, moves, ply: moves.length, rows: undefined, isExample: false });
  }

  paste(text) {
    if (text !== this.text) for (const each of [this, ...this.undoStack]) each.isAsPasted = false;
    this.text = text;
    this.replace({ n: this.size, ...PASTES[text] });
    this.isAsPasted = true;
  }

  replace({ n, moves = "", rows }) {
    const before = this.saved;
    if (rows) this.rows = rows;
    else this.load(n, moves);
    this.step = undefined;
    this.remember(before);
  }

  remember(before) {
    if (isWork(before)) this.undoStack.push(before);
    this.undoStack = this.undoStack.slice(-20);
    this.dropNoOpUndo();
  }

  dropNoOpUndo() {
    const key = ({ n, moves, rows } = {}) => JSON.stringify([n, moves, rows]);
    if (key(this.undoStack.at(-1)) === key(this)) this.undoStack.pop();
  }

  undo() {
    if (this.undoStack.length === 0) return;
    const [left, { isOther, ...latest }] = [this.saved, this.undoStack.pop()];
    Object.assign(this, latest, { step: undefined });
    if (isWork(left) && (isOther || (left.rows && !left.isAsPasted)))
      this.undoStack.unshift({ ...left, isOther: true });
  }

  back() {
    if (!this.rows) return;
    this.rows = undefined;
    this.dropNoOpUndo();
  }

  seek(ply) {
    if (this.rows) return;
    this.ply = Math.max(0, Math.min(ply, this.moves.length));
    this.step = undefined;
  }

  click({ row, col }) {
    if (this.rows) {
      const next = { ".": "X", X: "O", O: "." }[this.rows[row][col]];
      this.rows = this.rows.with(row, [...this.rows[row]].with(col, next).join(""));
      this.isAsPasted = false;
      return;
    }
    const played = this.moves.slice(0, this.ply);
    const isTaken = played.some((move) => move[0] === row && move[1] === col);
    const isInsideEarlierMove = this.step !== undefined && this.ply < this.moves.length;
    if (isInsideEarlierMove || isTaken || this.game().status() !== "in-progress") return;
    const before = this.saved;
    this.moves = [...played, [row, col, this.turn]];
    this.step = undefined;
    this.ply++;
    this.isExample = false;
    this.undoStack = this.undoStack.filter(({ isOther }) => isOther);
    if (before.ply < before.moves.length) this.remember(before);
  }

  nextLine() {
    if (this.rows) return;
    if (this.moves.length === 0) {
      this.load(this.n, EXAMPLES[this.n]);
      Object.assign(this, { ply: 0, isExample: true });
    }
    if (this.step !== undefined)
      this.step = this.step + 2 < this.steps.length ? this.step + 1 : undefined;
    else if (this.ply < this.moves.length) Object.assign(this, { ply: this.ply + 1, step: 0 });
  }

  previousLine() {
    if (this.rows || this.ply === 0) return;
    if (this.step === 0) this.seek(this.ply - 1);
    else this.step = (this.step ?? this.steps.length - 1) - 1;
  }

  screen() {
    const n = this.size;
    const cells = this.rows ? [...this.rows.join("")] : Array(n * n).fill(".");
    for (const [row, col, player] of this.rows ? [] : this.moves.slice(0, this.ply))
      cells[row * n + col] = " XO"[player];

    const indexes = [...Array(n).keys()];
    const lines = [
      ...indexes.map((row) => [`R${row}`, (i) => row * n + i]),
      ...indexes.map((col) => [`C${col}`, (i) => i * n + col]),
      ["diag", (i) => i * n + i],
      ["antiDiag", (i) => i * n + n - 1 - i],
    ];
    const ahead = this.step === undefined ? [] : this.steps.slice(this.step + 1);
    const counts = lines.map(
      ([line, at]) =>
        ahead.find((step) => step.name === "add" && step.line === line)?.before ??
        indexes.reduce((sum, i) => sum + ({ X: 1, O: -1 }[cells[at(i)]] ?? 0), 0),
    );
    return {
      cells: cells.join(""),
      counts,
      status: this.status(),
      hasUndo: this.undoStack.length > 0,
    };
  }

  status() {
    if (this.rows) return `editing: ${judge(this.rows).verdict}`;
    const last = this.moves[this.ply - 1];
    if (this.step !== undefined) return `stepping: ${last}`;
    return `resting: ${this.game().status()}, next ${this.turn}`;
  }
}

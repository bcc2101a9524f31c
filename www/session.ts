import { DEFAULT_PANELS, DEFAULT_SIZE, type Language, type Panel } from "./choices.js";
import {
  attempt,
  type Call,
  type Line,
  type Move,
  Scene,
  type Setup,
  type Standing,
  type Step,
  type Strategy,
} from "./engine.js";

/** A position inside the move before the cursor. */
export interface Walk {
  steps: Step[];
  index: number;
}

/** What views and attributes may set freely. */
export interface Settings {
  panels: readonly Panel[];
  language: Language;
  readonly: boolean;
  /** Moves a second. */
  speed: number;
  /** What is typed in the text box. */
  draft: string;
  /** The lines through the cell under the pointer or focus. */
  litByCell: readonly Line[];
  /** The line whose badge is under the pointer. */
  litByBadge: Line | undefined;
  /** The line last picked for a closer look. */
  inspected: Line;
}

export interface Listener {
  changed(): void;
  played(call: Call): void;
}

/** What one element shows. It holds the engine's answers, and decides nothing itself. */
export class Session implements Settings {
  panels = DEFAULT_PANELS;
  language: Language = "python";
  readonly = false;
  speed = 1;
  draft = "";
  litByCell: readonly Line[] = [];
  litByBadge: Line | undefined;
  inspected: Line = "R0";

  strategy: Strategy = "counters";
  gameSize = DEFAULT_SIZE;
  /** Every move. A new game gets a new array, and a move keeps its object while it stands. */
  calls: Call[] = [];
  ply = 0;
  walk: Walk | undefined;
  /** A board shown in front of the game. */
  setup: Setup | undefined;
  /** The board from which the game's first moves were reconstructed. */
  source: Setup | undefined;
  /** Why the last click made no move. */
  refusal = "";
  /** What is wrong with each attribute. */
  problems = new Map<string, string>();

  #scene: Scene | undefined;
  #autoplay: ReturnType<typeof setTimeout> | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;
  readonly #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** The engine's side of this session, rebuilt if it was released. */
  get scene(): Scene {
    if (!this.#scene) {
      const scene = new Scene(this.gameSize);
      for (const { row, col, player } of this.calls) scene.play(row, col, player);
      scene.seek(this.ply);
      if (this.setup) scene.open_setup(this.setup.rows);
      this.#scene = scene;
    }
    return this.#scene;
  }

  /** Frees the WebAssembly object and stops every timer. Nothing on show is forgotten. */
  release(): void {
    this.pause();
    clearTimeout(this.#redraw);
    this.#scene?.free();
    this.#scene = undefined;
  }

  get n(): number {
    return this.setup?.rows.length ?? this.gameSize;
  }

  /** The move before the cursor, unless a setup hides the game. */
  get last(): Call | undefined {
    return this.setup ? undefined : this.calls[this.ply - 1];
  }

  /** The marks on show are the first so many of this list. */
  get marks(): [readonly Move[], number] {
    return this.setup ? [this.setup.marks, this.setup.marks.length] : [this.calls, this.ply];
  }

  /** The board that would give back all that is on show, if one would. */
  get board(): Setup | undefined {
    const { source, calls } = this;
    const moves = source?.xFirst.moves ?? [];
    const isSame = (move: Move, ply: number): boolean =>
      move.row === calls[ply]?.row && move.col === calls[ply].col;
    return (
      this.setup ?? (moves.length === calls.length && moves.every(isSame) ? source : undefined)
    );
  }

  get step(): Step | undefined {
    return this.walk?.steps[this.walk.index];
  }

  /** Inside a move, its result is withheld until `move` returns. */
  get standing(): Standing {
    const { walk, last } = this;
    return walk && last
      ? { status: "in-progress", next: last.player, lines: [] }
      : this.scene.standing();
  }

  get wonLines(): readonly Line[] {
    return (this.setup ?? this.standing).lines;
  }

  /** The line that "Why it works" looks at, on a board that may have shrunk since. */
  get inspectedLine(): Line {
    return Number(this.inspected.slice(1)) >= this.n ? "R0" : this.inspected;
  }

  /** While the step that changes a line's counter is still ahead, the value that it has yet. */
  countAhead(line: Line): number | undefined {
    if (!this.walk || this.strategy !== "counters") return undefined;
    const ahead = this.walk.steps.slice(this.walk.index + 1);
    return ahead.find(
      (step): step is Step & { name: "add" } => step.name === "add" && step.line === line,
    )?.before;
  }

  get isPlaying(): boolean {
    return this.#autoplay !== undefined;
  }

  set(settings: Partial<Settings>): void {
    Object.assign(this, settings);
    this.#listener.changed();
  }

  /** Asks for another draw once the browser has had a turn. */
  redrawSoon(): void {
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(() => this.#listener.changed());
  }

  /** Replaces the game with legal moves. */
  load(n: number, moves: readonly Move[] = []): void {
    this.release();
    const scene = new Scene(n);
    this.#scene = scene;
    this.gameSize = n;
    this.calls = moves.map(({ row, col, player }) => scene.play(row, col, player));
    this.source = undefined;
    this.problems.clear();
    this.seek(moves.length);
  }

  /** Moves the cursor, as far as there are moves. */
  seek(ply: number): void {
    this.pause();
    if (this.setup) this.scene.close_setup();
    this.setup = this.walk = undefined;
    this.refusal = "";
    this.ply = Math.max(0, Math.min(ply, this.calls.length));
    this.scene.seek(this.ply);
    this.#listener.changed();
  }

  /** A click on a cell: a move, or a change to the setup. */
  press(row: number, col: number): void {
    if (this.readonly) return;
    if (this.setup) {
      this.setup = this.scene.cycle(row, col);
      this.#listener.changed();
      return;
    }
    const call = attempt(() => this.scene.play(row, col));
    if (call instanceof Error) {
      this.refusal = call.message;
      this.#listener.changed();
      return;
    }
    this.calls.length = this.ply;
    this.seek(this.calls.push(call));
    this.#listener.played(call);
  }

  /** Shows `rows`, or else a copy of the position, as a board to edit. */
  openSetup(rows?: string[]): Setup {
    this.seek(this.ply);
    this.setup = this.scene.open_setup(rows);
    return this.setup;
  }

  /** Loads one order of moves that reaches `setup`. */
  reconstruct(setup: Setup, moves: readonly Move[]): void {
    this.load(setup.rows.length, moves);
    this.source = setup;
  }

  /** A legal board becomes a game. An impossible one stays on show, in front of the game. */
  loadBoard(rows: string[]): void {
    const setup = this.openSetup(rows);
    if (setup.xFirst.verdict !== "impossible") this.reconstruct(setup, setup.xFirst.moves);
  }

  setStrategy(strategy: Strategy): void {
    this.strategy = strategy;
    if (this.walk) this.walkTo(0, this.ply);
    this.#listener.changed();
  }

  /**
   * Goes to a step of move `ply`, counted from its end if negative. That traces the move.
   * The last step is the return, which is the same as resting after the move.
   */
  walkTo(index: number, ply?: number): void {
    const known = ply === undefined ? this.walk?.steps : undefined;
    this.seek(ply ?? this.ply);
    if (this.ply === 0) return;
    const steps = known ?? this.scene.trace(this.strategy).steps;
    if (index < steps.length - 1)
      this.walk = { steps, index: index < 0 ? steps.length + index : index };
  }

  nextLine(): void {
    if (this.walk) this.walkTo(this.walk.index + 1);
    else if (this.ply < this.calls.length) this.walkTo(0, this.ply + 1);
  }

  previousLine(): void {
    if (this.walk?.index === 0) this.seek(this.ply - 1);
    else this.walkTo((this.walk?.index ?? -1) - 1);
  }

  /** Finishes the move in hand, or else plays the next one. */
  nextMove(): void {
    this.seek(this.walk ? this.ply : this.ply + 1);
  }

  /** Plays the moves ahead one by one, from the start if there are none. */
  play(): void {
    if (this.ply === this.calls.length && !this.walk) this.seek(0);
    if (this.calls.length === 0) return;
    this.pause();
    this.#autoplay = setTimeout(() => {
      this.nextMove();
      if (this.ply < this.calls.length) this.play();
    }, 1000 / this.speed);
    this.#listener.changed();
  }

  pause(): void {
    if (!this.isPlaying) return;
    clearTimeout(this.#autoplay);
    this.#autoplay = undefined;
    this.#listener.changed();
  }
}

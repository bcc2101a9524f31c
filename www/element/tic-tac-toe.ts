import { type LineName, nameOf } from "../engine/line.js";
import type { Mistake, Strategy } from "../engine/wasm.js";
import type { Language } from "../listings/languages.js";
import { Controller } from "./controller.js";
import type { Listen } from "./events.js";
import { registerTranslation, wordsAt } from "./language.js";
import { ATTRIBUTES, type Attribute, DEFAULT_SIZE, THEMES, type Theme } from "./state/choices.js";
import { loadNearMisses, showExample } from "./state/loading.js";
import { editDraft } from "./state/pasting.js";
import { boardOf, plyOf, showsMoves, stepOf } from "./state/properties.js";
import { restoreSession, saveSession } from "./state/session.js";
import { DEFAULT_SETTINGS, type Settings, sizeOf } from "./state/state.js";
import { viewModelOf } from "./state/view-model.js";
import { problem } from "./text/problems.js";
import type { Translation } from "./text/translations.js";
import { svgOf } from "./views/svg.js";

// A server has no HTMLElement, and importing this module there must be harmless.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

const WRITABLE: readonly string[] = [...ATTRIBUTES, "draft"];

/**
 * `<tic-tac-toe>`. Setting a property sets its attribute; getting it gives what is on show.
 *
 * @customElement tic-tac-toe
 * @attr {number} n - The side of the board, from 1 to 100.
 * @attr {string} moves - A list of moves, such as `0,0 1,1`.
 * @attr {string} board - A board, such as `XO./.X./...`.
 * @attr {number} ply - How many of the moves are on the board.
 * @attr {string} panels - The panels on show, separated by spaces, such as `sums timeline`.
 * @attr {"python" | "java" | "cpp" | "javascript" | "rust"} language - The listing's language.
 * @attr {"scan" | "line-list" | "through-move" | "counters"} strategy - How the winner is found.
 * @attr {"auto" | "light" | "dark"} theme - The colours. `auto` follows the host's `color-scheme`.
 * @attr {boolean} readonly - The reader can step but not play.
 * @attr {string} line - The line to highlight, such as `R0`, `C2`, `diag` or `antiDiag`.
 * @attr {number} step - An index into the steps of the latest move.
 * @attr {"else-if" | "anti-off-by-one" | "no-abs" | "no-sign" | "draw-first" | "empty-match"} mistake - A wrong solution to show beside the right one.
 * @attr {boolean} bare - The status, narration and notices are left to screen readers.
 * @attr {boolean} split - Each line shows its X's and its O's apart, in place of its sum.
 * @fires {CustomEvent<MoveDetail>} move - The reader played a cell.
 * @fires {CustomEvent<GameOverDetail>} gameover - The reader's move won or filled the board.
 * @fires {CustomEvent<AnswerDetail>} answer - The reader answered a prediction.
 * @fires {CustomEvent<null>} statechange - The position or a setting changed.
 */
export class TicTacToeElement extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  /**
   * Adds wording for the figures whose nearest `lang` attribute is in this language. Whatever it
   * leaves out stays English. Figures that are already on show follow at once.
   */
  static registerTranslation(lang: string, words: Translation): void {
    registerTranslation(lang, words);
  }

  declare addEventListener: Listen<TicTacToeElement, AddEventListenerOptions> &
    HTMLElement["addEventListener"];
  declare removeEventListener: Listen<TicTacToeElement, EventListenerOptions> &
    HTMLElement["removeEventListener"];

  readonly #controller = new Controller(this);

  connectedCallback(): void {
    // A property that was set before the element was defined shadows our accessor, so set it again.
    for (const [name, value] of Object.entries(this)) {
      if (!WRITABLE.includes(name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#controller.connect();
  }

  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  attributeChangedCallback(name: Attribute): void {
    this.#controller.noteChange(name);
  }

  /** The side of the board, from 1 to 100. */
  get n(): number {
    return this.#controller.read(sizeOf, DEFAULT_SIZE);
  }
  set n(n: number) {
    this.#write("n", n);
  }

  /** Every move, such as `0,0 1,1`, including those ahead of `ply`. */
  get moves(): string {
    return this.#controller.read(({ game }) => game.notation(), "");
  }
  set moves(moves: string | null) {
    const isOnShow =
      !this.#controller.hasPendingChange("n", "moves", "board", "ply") &&
      this.#controller.read((state) => showsMoves(state, moves), false);
    this.#write("moves", moves);
    // `figure.moves = figure.moves` must not move the reader to the end of the game.
    if (isOnShow) this.#controller.ignoreChange("moves");
    if (moves && this.getAttribute("board")) this.#controller.ignoreChange("board");
  }

  /** The rows, such as `XO./.X./..O`, while a board rather than a list of moves is on show. */
  get board(): string | null {
    return this.#controller.read(boardOf, null);
  }
  set board(board: string | null) {
    this.#write("board", board);
    if (board && this.getAttribute("moves")) this.#controller.ignoreChange("moves");
  }

  /** How many moves are on the board. */
  get ply(): number {
    return this.#controller.read(plyOf, 0);
  }
  set ply(ply: number | null) {
    this.#write("ply", ply);
  }

  /** The panels on show, separated by spaces. */
  get panels(): string {
    return this.#settings.panels.join(" ");
  }
  set panels(panels: string | null) {
    this.#write("panels", panels);
  }

  get language(): Language {
    return this.#settings.language;
  }
  set language(language: Language) {
    this.#write("language", language);
  }

  get strategy(): Strategy {
    return this.#settings.strategy;
  }
  set strategy(strategy: Strategy) {
    this.#write("strategy", strategy);
  }

  get theme(): Theme {
    return THEMES.find((theme) => theme === this.getAttribute("theme")?.toLowerCase()) ?? "auto";
  }
  set theme(theme: Theme) {
    this.#write("theme", theme);
  }

  /** Whether the reader may only look and step. */
  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }
  set readonly(readonly: boolean | "") {
    this.#toggle("readonly", readonly);
  }

  /** Whether the status, narration and notices are left to screen readers. */
  get bare(): boolean {
    return this.hasAttribute("bare");
  }
  set bare(bare: boolean | "") {
    this.#toggle("bare", bare);
  }

  /** Whether each line shows its X's and its O's apart, in place of its sum. */
  get split(): boolean {
    return this.hasAttribute("split");
  }
  set split(split: boolean | "") {
    this.#toggle("split", split);
  }

  /** The line to highlight and explain, such as `R0` or `diag`. */
  get line(): LineName | null {
    const { line } = this.#settings;
    return line ? nameOf(line) : null;
  }
  set line(line: LineName | null) {
    this.#write("line", line);
  }

  /** Inside a move, the index of the step on show. */
  get step(): number | null {
    return this.#controller.read(stepOf, null);
  }
  set step(step: number | null) {
    this.#write("step", step);
  }

  /** The wrong solution that is shown beside the right one. */
  get mistake(): Mistake | null {
    return this.#settings.mistake ?? null;
  }
  set mistake(mistake: Mistake | null) {
    this.#write("mistake", mistake);
  }

  /** Loads an example of the present size, or with a `mistake`, a game that exposes it. */
  showExample(): void {
    this.#controller.act(showExample);
  }

  /**
   * Loads an n-by-n game that ends with X one mark short of both a row and a column. That last move is
   * in the centre, unless `row` and `col` say where.
   */
  showNearMisses(n: number, row?: number, col?: number): void {
    this.#controller.act((state) => loadNearMisses(state, n, row, col));
  }

  /** The board and its sums, as the text of an SVG picture that stands alone. */
  toSVG(): string {
    return this.#controller.read((state) => svgOf(viewModelOf(state), wordsAt(this)), "");
  }

  /** What the reader has done, as text for `restoreState`. It is for a reload, not for keeping. */
  saveState(): string {
    return this.#controller.read(saveSession, "");
  }

  /** Brings back the game, the text box, its report and Undo from `saveState`. */
  restoreState(saved: string | null): void {
    this.#controller.act((state) => restoreSession(state, saved));
  }

  /** Takes the focus, so that the keys work. */
  override focus(options?: FocusOptions): void {
    this.#controller.focus(options);
  }

  /** What is typed in the `input` panel's box. */
  get draft(): string {
    return this.#settings.draft;
  }
  set draft(draft: string | null) {
    this.#controller.act((state) => editDraft(state, String(draft ?? "")));
  }

  /** How many reads `strategy` makes for the latest move. */
  get reads(): number {
    return this.#controller.read(
      (state) => viewModelOf(state).cost(state.settings.strategy)?.reads ?? 0,
      0,
    );
  }

  /** What is wrong with the attributes or the listing, as shown to the reader. */
  get problems(): string[] {
    return this.#controller.read(
      ({ problems }) => [...problems.values()].map((each) => problem(wordsAt(this), each)),
      [],
    );
  }

  get #settings(): Settings {
    return this.#controller.read(({ settings }) => settings, DEFAULT_SETTINGS);
  }

  #toggle(name: Attribute, value: boolean | ""): void {
    // Frameworks such as React pass `readonly=""` to the property as an empty string.
    this.toggleAttribute(name, value === "" || Boolean(value));
  }

  #write(name: Attribute, value: string | number | null): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
    // Setting null must restore the default even if the attribute was absent, which fires no
    // callback.
    this.#controller.noteChange(name);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToeElement;
  }
}

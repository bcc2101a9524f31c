import css from "built:styles";
import { applyAttributes } from "./attributes.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Language,
  type Panel,
  THEMES,
  type Theme,
} from "./choices.js";
import {
  type Call,
  type Player,
  type Status,
  type Strategy,
  start,
  type Winner,
} from "./engine.js";
import { Session } from "./session.js";
import * as text from "./text.js";
import { appView, failureView } from "./views/app.js";
import { type View, watcher } from "./views/dom.js";

export type { Language, Panel, Theme };

export interface MoveDetail {
  row: number;
  col: number;
  player: Player;
  winner: Winner;
}

export interface GameOverDetail {
  status: Exclude<Status, "in-progress">;
  winner: Winner;
}

export interface TicTacToeEventMap extends HTMLElementEventMap {
  /** The reader played a cell. */
  move: CustomEvent<MoveDetail>;
  /** That move ended the game. */
  gameover: CustomEvent<GameOverDetail>;
  /** A property has a new value. */
  statechange: CustomEvent<null>;
}

let sheet: CSSStyleSheet | undefined;

// A server has no HTMLElement, and importing this module there must be harmless.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<tic-tac-toe>`. Setting a property sets its attribute; getting it gives what is on show. */
export class TicTacToeElement extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  declare addEventListener: Listen<AddEventListenerOptions> & HTMLElement["addEventListener"];
  declare removeEventListener: Listen<EventListenerOptions> & HTMLElement["removeEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #session = new Session({
    changed: () => this.#schedule(),
    played: (call) => this.#announce(call),
  });
  readonly #changed = new Set<string>();
  readonly #hasNewState = watcher();
  #view: View | undefined;
  #isScheduled = false;

  connectedCallback(): void {
    // A property set before this class was defined hides its accessor.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!sheet) {
      // Unlike a <style>, a constructed sheet needs nothing from a Content Security Policy.
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#session.release();
  }

  attributeChangedCallback(name: string): void {
    this.#changed.add(name);
    this.#schedule();
  }

  /** The side of the board, from 1 to 100. */
  get n(): number {
    return this.#read((session) => session.n);
  }
  set n(n: number) {
    this.#write("n", n);
  }

  /** Every move, such as `0,0 1,1`, including those ahead of `ply`. */
  get moves(): string {
    return this.#read((session) => (session.calls.length ? session.scene.notation() : ""));
  }
  set moves(moves: string | null) {
    this.#write("moves", moves);
  }

  /** The rows, such as `XO./.X./..O`, while a board rather than a list of moves is on show. */
  get board(): string | null {
    return this.#read((session) => session.board?.rows.join("/") ?? null);
  }
  set board(board: string | null) {
    this.#write("board", board);
  }

  /** How many moves are on the board. */
  get ply(): number {
    return this.#read((session) => session.marks[1]);
  }
  set ply(ply: number | null) {
    this.#write("ply", ply);
  }

  /** The panels on show, separated by spaces. */
  get panels(): string {
    return this.#read((session) => session.panels.join(" "));
  }
  set panels(panels: string | null) {
    this.#write("panels", panels);
  }

  get language(): Language {
    return this.#read((session) => session.language);
  }
  set language(language: Language) {
    this.#write("language", language);
  }

  get strategy(): Strategy {
    return this.#read((session) => session.strategy);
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
    // A framework passes readonly="" on as it is written.
    this.toggleAttribute("readonly", readonly === "" || Boolean(readonly));
  }

  /** What is typed in the `input` panel's box. */
  get draft(): string {
    return this.#session.draft;
  }
  set draft(draft: string) {
    this.#session.set({ draft: String(draft) });
  }

  /** What is wrong with the attributes, as shown to the reader. */
  get problems(): string[] {
    return this.#read((session) => [...session.problems.values()]);
  }

  #write(name: Attribute, value: string | number | null): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #read<T>(get: (session: Session) => T): T {
    this.#settle();
    const value = get(this.#session);
    if (!this.isConnected) this.#session.release();
    return value;
  }

  /** Starts the engine and applies waiting attributes. Returns why not, if it cannot. */
  #settle(): string | undefined {
    try {
      start();
    } catch (error) {
      return text.noWebAssembly(error);
    }
    if (this.#changed.size > 0) {
      applyAttributes(this.#session, (name) => this.getAttribute(name), this.#changed);
      this.#changed.clear();
    }
    return undefined;
  }

  /** Everything that changes in one task is drawn once. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      const failure = this.isConnected ? this.#settle() : undefined;
      this.#isScheduled = false;
      if (this.isConnected) this.#draw(failure);
    });
  }

  #draw(failure: string | undefined): void {
    if (!this.#view) {
      this.#view = failure ? failureView(failure) : appView(this.#session);
      this.#root.append(this.#view.node);
    }
    this.#view.draw();
    const { n, calls, ply, setup, panels, language, strategy, draft } = this.#session;
    if (this.#hasNewState(n, calls.at(-1), ply, setup, panels, language, strategy, draft)) {
      this.#emit("statechange", null);
    }
  }

  #announce(call: Call): void {
    // Asked first, because a listener may change or remove the element.
    const { status } = this.#session.standing;
    this.#emit("move", { ...call });
    if (status !== "in-progress") this.#emit("gameover", { status, winner: call.winner });
  }

  #emit(type: string, detail: MoveDetail | GameOverDetail | null): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

type Listen<Options> = <Type extends keyof TicTacToeEventMap>(
  type: Type,
  listener: (this: TicTacToeElement, event: TicTacToeEventMap[Type]) => unknown,
  options?: boolean | Options,
) => void;

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToeElement;
  }
}

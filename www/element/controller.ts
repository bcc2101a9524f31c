// Connects one element to its state and its views: applies attributes, draws, and sends events.

import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Cell, start, type Winner } from "../engine/wasm.js";
import { fillSlots, listingText, reclaimChildren, watchChildren } from "./children.js";
import { emit } from "./events.js";
import { watchLanguage, wordsAt } from "./language.js";
import { applyAttributes, nowReadable } from "./state/attributes.js";
import { captionPly } from "./state/captions.js";
import type { Attribute, Source } from "./state/choices.js";
import { clickCell } from "./state/play.js";
import { answer } from "./state/predicting.js";
import { stateKey } from "./state/properties.js";
import { watchReader } from "./state/reader.js";
import { useListing } from "./state/settings.js";
import type { State } from "./state/state.js";
import { Store } from "./state/store.js";
import { viewModelOf } from "./state/view-model.js";
import { adoptStyles } from "./stylesheet.js";
import { app, failure } from "./views/app.js";
import type { Run } from "./views/view.js";

export class Controller {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #store = new Store(() => this.#schedule());
  readonly #changed = new Set<Attribute>();
  #latestSource: Source | undefined;
  #listing: string | undefined;
  #lastStateKey = "";
  #isScheduled = false;
  #connections = 0;
  #stopWatching: (() => void)[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    watchChildren(host, () => this.#schedule());
  }

  connect(): void {
    this.#connections++;
    adoptStyles(this.#root);
    const reclaim = (): void => reclaimChildren(this.#host);
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", reclaim);
    else reclaim();
    const redraw = (): void => this.#schedule();
    this.#stopWatching = [watchLanguage(this.#host, redraw), watchReader(redraw)];
    this.#schedule();
  }

  disconnect(): void {
    for (const stop of this.#stopWatching) stop();
    this.#store.release();
  }

  noteChange(name: Attribute): void {
    const isSource = name === "moves" || name === "board";
    if (isSource && this.#host.getAttribute(name)?.trim()) this.#latestSource = name;
    this.#changed.add(name);
    this.#schedule();
  }

  /** Cancels a pending change to the attribute `name`, so that it does not touch the state. */
  ignoreChange(name: Attribute): void {
    this.#changed.delete(name);
  }

  hasPendingChange(...names: Attribute[]): boolean {
    return names.some((name) => this.#changed.has(name));
  }

  /**
   * Applies pending attributes, then reads the state. Returns `otherwise` if there is no engine.
   */
  read<T>(ask: (state: State) => T, otherwise: T): T {
    if (this.#startEngine() !== undefined) return otherwise;
    this.#applyAttributes();
    const answer = ask(this.#store.state);
    if (!this.#host.isConnected) this.#store.release();
    return answer;
  }

  /** Applies pending attributes, then runs an action for one of the element's methods. */
  act(action: (state: State) => void): void {
    this.read(() => this.#store.run(action), undefined);
  }

  /** A figure that was only just added has not been drawn, and has nothing to focus until it is. */
  focus(options?: FocusOptions): void {
    if (this.#isScheduled) this.#update();
    this.#root.querySelector<HTMLElement>(".app")?.focus(options);
  }

  /** Starts the WebAssembly. Returns an error message if the browser refuses it. */
  #startEngine(): string | undefined {
    try {
      start();
      return undefined;
    } catch (error) {
      return wordsAt(this.#host).problems.noWebAssembly(String(error));
    }
  }

  #applyAttributes(): void {
    const listing = listingText(this.#host);
    if (listing !== this.#listing) this.#store.run(useListing, listing);
    this.#listing = listing;

    for (const name of nowReadable(this.#store.state)) this.#changed.add(name);
    if (this.#changed.size === 0) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    if (changed.has("moves") && changed.has("board")) this.#latestSource = undefined;
    const get = (name: Attribute): string | null => this.#host.getAttribute(name);
    this.#store.run(applyAttributes, { get, changed, latest: this.#latestSource });
  }

  /** Queues one draw, however many changes come before the current task ends. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    const error = this.#host.isConnected ? this.#startEngine() : undefined;
    if (this.#host.isConnected && !error) {
      this.#applyAttributes();
      this.#store.syncTimers();
    }
    this.#isScheduled = false;
    if (error) render(failure(error), this.#root);
    else if (this.#host.isConnected) this.#draw();
  }

  /** The line that the caption on show names with `data-line`, to be highlighted beside it. */
  #captionLine(state: State): string | undefined {
    const captions = [
      ...this.#host.querySelectorAll<HTMLElement>(":scope > [data-ply][data-line]"),
    ];
    const ply = captions.length > 0 ? captionPly(state) : undefined;
    return captions.find(({ dataset }) => dataset.ply === String(ply))?.dataset.line;
  }

  #draw(): void {
    const { state } = this.#store;
    const context = {
      model: viewModelOf(state, this.#captionLine(state)),
      words: wordsAt(this.#host),
      run: this.#run,
      answer: (value: Winner) => this.#answer(value),
      hasCaptions: this.#host.querySelector(":scope > [data-ply]") !== null,
      clickCell: (cell: Cell) => this.#clickCell(cell),
    };
    const hadFocus = this.#root.activeElement !== null;
    // Views skip the parts whose state is unchanged, so new words need everything built again.
    // So does a move within the page, after which the browser has reset every scroll position.
    render(keyed(this.#connections, keyed(context.words, app(context))), this.#root);
    fillSlots(this.#root);
    // If the focused control has gone, the focus would jump to the top of the host page.
    if (hadFocus && !this.#root.activeElement) {
      const find = (selector: string): HTMLElement | null => this.#root.querySelector(selector);
      (find(".takes-focus") ?? find(".cell[tabindex='0']"))?.focus({ preventScroll: true });
    }

    const now = stateKey(state);
    if (now === this.#lastStateKey) return;
    this.#lastStateKey = now;
    emit(this.#host, "statechange", null);
  }

  /** A removed element still gets events such as `focusout`, which must not rebuild its game. */
  readonly #run: Run = (action, ...args) => {
    if (this.#host.isConnected) this.#store.run(action, ...args);
  };

  #answer(value: Winner): void {
    if (!this.#host.isConnected) return;
    this.#store.run(answer, value);
    const { guess, score } = this.#store.state;
    emit(this.#host, "answer", { isRight: Boolean(guess.marking?.isRight), ...score });
  }

  #clickCell(cell: Cell): void {
    const move = this.#host.isConnected && this.#store.run(clickCell, cell);
    if (!move) return;
    // The status is read before `move` is sent, because a listener may change or remove the
    // element.
    const status = this.#store.state.game.status();
    emit(this.#host, "move", move);
    if (status !== "in-progress") emit(this.#host, "gameover", { status, winner: move.winner });
  }
}

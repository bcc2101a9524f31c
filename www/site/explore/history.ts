// Brings the figure back after a reload or Back, and keeps the URL in step with it.
//
// Each entry of the tab's history has an id, under which session storage holds its figure. That is
// written at every change. The URL is a copy for sharing, and is read only if nothing is stored.

import type { TicTacToeElement } from "../../element/index.js";
import { decoded, readStored, removeStored, writeStored } from "../storage.js";
import { readLink, writeLink } from "./link.js";
import { loadTranslation } from "./translation.js";
import * as text from "./wording.js";

/** The URL is written after this pause, because Safari allows only 100 changes in 30 seconds. */
const PAUSE_MS = 400;
/** Writing the URL while a reload is under way makes Chromium drop the entry's id. */
const RELOAD_MS = 20_000;
const PREFIX = "tictactoe-viz:visit:";
const session = (): Storage => sessionStorage;

/** The figure as the reader left it. `state` has what a link lacks, such as a test's diagnosis. */
interface Visit {
  fragment: string;
  state?: string;
}

export function bindHistory(figure: TicTacToeElement, notice: HTMLElement): void {
  /** The attributes that the page gave the figure. A link that leaves one out gets this value. */
  const defaults = new Map([...figure.attributes].map(({ name, value }) => [name, value]));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let quietUntil = 0;
  let id: string;
  let fragment: string;
  /** The link for what `fragment` showed. The fragment is left as it came until this changes. */
  let link: string;

  const writeUrl = (): void => history.replaceState({ id }, "", fragment || undefined);

  function writeUrlSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(writeUrl, Math.max(PAUSE_MS, quietUntil - Date.now()));
  }

  function open(): void {
    clearTimeout(timer);
    id = history.state?.id ?? String(Math.random());
    const visit = load(id) ?? { fragment: location.hash };
    const { attributes, warning } = readLink(visit.fragment);
    for (const [name, value] of attributes) {
      // A null property also resets the reader's own choice, which removing an attribute would not.
      if (value !== null) figure.setAttribute(name, value);
      else if (name === "lang") figure.removeAttribute(name);
      else Reflect.set(figure, name, defaults.get(name) ?? null);
    }
    loadTranslation(figure.lang);
    // The page takes the figure's theme, or a dark figure would have a white rim.
    document.documentElement.style.colorScheme = figure.theme === "auto" ? "" : figure.theme;
    notice.textContent = warning ?? (figure.problems.length > 0 ? text.damagedLink : "");
    if (!notice.textContent) figure.restoreState(visit.state ?? null);
    [fragment, link] = [visit.fragment, writeLink(figure)];
    writeUrl();
  }

  open();
  // `hashchange` would come too late: the timer could by then have written to another entry.
  addEventListener("popstate", open);
  addEventListener("beforeunload", () => {
    quietUntil = Date.now() + RELOAD_MS;
    writeUrlSoon();
  });
  addEventListener("pageshow", () => {
    quietUntil = 0;
  });
  figure.addEventListener("statechange", () => {
    const now = writeLink(figure);
    if (now !== link) {
      fragment = link = now;
      notice.textContent = "";
      writeUrlSoon();
    }
    store(id, { fragment, state: figure.saveState() });
  });
}

function isVisit(value: unknown): value is Visit {
  const { fragment, state = "" } = Object(value);
  return typeof fragment === "string" && /^(#|$)/.test(fragment) && typeof state === "string";
}

function load(id: string): Visit | undefined {
  return decoded(readStored(session, PREFIX + id), isVisit);
}

function store(id: string, visit: Visit): void {
  const write = (): boolean => writeStored(session, PREFIX + id, JSON.stringify(visit));
  if (write()) return;
  // Storage is full. The other entries give way, and still have their URLs.
  removeStored(session, PREFIX);
  write();
}

import type { EngineError, Kind, Paste } from "../engine.js";
import { read, show } from "../loading.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import {
  button,
  type Child,
  enable,
  fill,
  h,
  heading,
  prose,
  set,
  type View,
  watcher,
} from "./dom.js";
import { mistakeCard } from "./mistakes.js";

/** How much of a board is repeated back. The rest is on the board itself. */
const PREVIEW = 10;
/** Characters from which reading and drawing can take over 100 ms. */
const LONG_TEXT = 5000;

export function inputView(session: Session): View {
  const words = text.input;
  const box = h("textarea", {
    "aria-label": words.title,
    placeholder: words.placeholder,
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const hasNewGame = watcher();
  let shownDraft = "";

  const load = (kind?: Kind, origin?: number): void => {
    if (box.value.length < LONG_TEXT) {
      loadNow(kind, origin);
      return;
    }
    // The bar is painted first. Whatever replaces it, such as a new game, calls the reading off.
    const waiting = h("progress", { "aria-label": words.reading });
    fill(result, waiting);
    requestAnimationFrame(() =>
      requestAnimationFrame(() => waiting.isConnected && loadNow(kind, origin)),
    );
  };

  const loadNow = (kind?: Kind, origin?: number): void => {
    const paste = read(box.value, session.n, kind, origin);
    if (paste instanceof Error) {
      fill(result, h("p", { part: "error" }, paste.message), ...remedies(paste));
      return;
    }
    show(session, paste);
    hasNewGame(session.calls);
    const { test } = paste;
    fill(
      result,
      h(
        "div",
        "card",
        ...preview(paste),
        paste.notes.length > 0 &&
          h("p", "hint", paste.notes.map((note) => text.notes[note]).join(" ")),
      ),
      test?.illegal && h("p", { part: "error" }, text.illegalMove(test)),
      test?.looksOneBased &&
        h(
          "div",
          "bar",
          words.oneBased,
          button(words.fromOne, () => load("moves", 1)),
        ),
      ...(test ? text.findings(test, session.wonLines).map(prose) : []),
      ...(test?.suspects.map((mistake) => mistakeCard(mistake)) ?? []),
    );
  };

  /** Ambiguous text gets both its readings, one click each. */
  const remedies = ({ code }: EngineError): Child[] =>
    (code === "ambiguous" ? (["moves", "board"] as const) : []).map((kind) => {
      const paste = read(box.value, session.n, kind);
      const choose = button(kind === "moves" ? words.asMoves : words.asBoard, () => load(kind));
      return (
        !(paste instanceof Error) &&
        h("div", "card", h("div", "bar", h("div", "grow", preview(paste)[1]), choose))
      );
    });

  box.oninput = (event) => {
    shownDraft = box.value;
    session.set({ draft: shownDraft });
    if ((event as InputEvent).inputType === "insertFromPaste") load();
  };
  box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && !session.readonly) load();
  };
  const actions = [
    button(words.read, load, "primary"),
    button(words.setUp, () => session.openSetup()),
  ];

  return {
    node: h("div", "panel", heading(words.title), box, h("div", "bar", ...actions), result),
    draw() {
      if (session.draft !== shownDraft) box.value = shownDraft = session.draft;
      set(box, { readonly: session.readonly });
      for (const node of actions) enable(node, !session.readonly);
      // What was said of a pasted game is not true of the next one.
      if (hasNewGame(session.calls) || session.readonly) fill(result);
    },
  };
}

function preview({ n, board, test }: Paste): Child[] {
  if (test)
    return [
      prose(text.input.readMoves(n, test.written)),
      h("p", "variables", ...text.input.calls(test.moves).map((call) => h("code", "", call))),
    ];
  const rows = board
    ?.slice(0, PREVIEW)
    .map((row) => [...row.slice(0, PREVIEW), n > PREVIEW ? "…" : ""].join(" "));
  return [prose(text.input.readBoard(n)), h("pre", "", rows?.join("\n"))];
}

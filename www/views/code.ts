import listings from "built:listings";
import { kindOf, type Language } from "../choices.js";
import type { Call, Step } from "../engine.js";
import { showExample } from "../loading.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { copyButton } from "./copy.js";
import {
  button,
  enable,
  fill,
  h,
  heading,
  reveal,
  select,
  set,
  setText,
  setValue,
  slider,
  type View,
  watcher,
} from "./dom.js";
import { drawListing, type Listing } from "./listing.js";

/** "Next line". With nothing to step through, it starts on an example. */
export function stepOn(session: Session): void {
  if (offersExample(session)) {
    showExample(session, "leetcode");
    session.seek(0);
  }
  session.nextLine();
}

const offersExample = (session: Session): boolean =>
  session.calls.length === 0 && !session.readonly && !session.setup;

export function codeView(session: Session): View {
  const words = text.code;
  const title = heading("");
  const languages = select(words.language, text.languages, (language) => session.set({ language }));
  const toCounters = button(words.toCounters, () => session.setStrategy("counters"));
  const previous = button(words.previous, () => session.previousLine(), {
    title: `${words.previous} (,)`,
    "aria-keyshortcuts": ",",
  });
  const next = button(words.next, () => stepOn(session), {
    class: "primary",
    title: `${words.next} (.)`,
    "aria-keyshortcuts": ".",
  });
  const again = button(words.again, () => session.walkTo(0));
  const position = slider(words.slider, (index) => session.walkTo(index));
  const narration = h("p", "narration");
  const variables = h("p", "variables");
  const frame = h("pre", {
    class: "listing",
    part: "code",
    role: "group",
    "aria-label": words.listing,
    tabindex: 0,
  });
  const [hasNewListing, hasNewStep] = [watcher(), watcher()];
  let listing: Listing;
  let current: HTMLElement | undefined;

  return {
    node: h(
      "div",
      "panel",
      h(
        "div",
        "bar",
        title,
        toCounters,
        languages,
        copyButton(words.copy, () => listing.source),
      ),
      h("div", "bar", previous, next, again, position),
      narration,
      variables,
      frame,
    ),
    draw() {
      const { strategy, last, walk, ply, calls } = session;
      const language = strategy === "counters" ? session.language : "python";
      if (hasNewListing(strategy, language)) {
        listing = drawListing(listings[strategy][language] ?? []);
        fill(frame, h("code", "", ...listing.lines));
        setText(title, words.title(language, strategy));
        set(toCounters, { hidden: strategy === "counters" });
        setValue(set(languages, { hidden: strategy !== "counters" }), language);
      }
      for (const node of [previous, again]) enable(node, last);
      enable(next, walk || ply < calls.length || offersExample(session));
      // At rest the move is not traced, so the slider knows only that it is at the end.
      if (walk) set(position, { max: walk.steps.length - 1 });
      setValue(set(position, { disabled: !last }), walk?.index ?? (last ? position.max || 100 : 0));

      const step = session.step ?? (last && { name: last.winner ? "win" : "no-win" });
      if (!hasNewStep(listing, last, session.step, offersExample(session))) return;
      set(narration, { "aria-live": walk ? "polite" : "off" });
      setText(
        narration,
        step && last
          ? text.narrate(step, last, session.n)
          : offersExample(session)
            ? words.noMoves
            : words.atStart,
      );
      const values = step && last ? valuesAt(session, step, last, language) : [];
      fill(variables, ...values.map((value) => h("code", "", value)));

      current?.removeAttribute("aria-current");
      const tag = step && "line" in step ? `${step.name}:${kindOf(step.line)}` : "";
      current = listing.tagged.get(tag) ?? (step && listing.tagged.get(step.name));
      current?.setAttribute("aria-current", "step");
      reveal(frame, current, 2);
    },
  };
}

/** The variables in scope, named as the listing names them. */
function valuesAt(
  session: Session,
  step: Step,
  { row, col, player }: Call,
  language: Language,
): string[] {
  const values = [`n = ${session.n}`, `row = ${row}`, `col = ${col}`, `player = ${player}`];
  if (session.strategy === "counters") {
    if (step.name !== "call") values.push(`add = ${Number(text.signed(player))}`);
    const anti = language === "python" || language === "rust" ? "anti_diag" : "antiDiag";
    const counters = [
      [`rows[${row}]`, `R${row}`],
      [`cols[${col}]`, `C${col}`],
      ["diag", "diag"],
      [anti, "antiDiag"],
    ] as const;
    for (const [name, line] of counters)
      values.push(`${name} = ${session.countAhead(line) ?? session.scene.count(line)}`);
  } else if ("cell" in step) {
    values.push(`r = ${step.cell.row}`, `c = ${step.cell.col}`, `board[r][c] = ${step.mark ?? 0}`);
  } else if (step.name === "total") {
    values.push(`totals[1:] = [${step.xs}, ${step.os}]`);
  }
  return values;
}

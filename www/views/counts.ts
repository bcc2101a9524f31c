import { kindOf } from "../choices.js";
import type { Line, Move } from "../engine.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import {
  fill,
  follower,
  h,
  heading,
  inGroups,
  prose,
  reveal,
  set,
  setText,
  type View,
  watcher,
} from "./dom.js";
import { FITS } from "./grid.js";

interface Badge {
  slot: HTMLElement;
  count: HTMLElement;
  change: HTMLElement;
}

export function countsView(session: Session): View {
  const tray = (kind: "row" | "col" | "diag"): HTMLElement =>
    h("div", { class: `tray ${kind}s`, role: "group", "aria-label": text.counts[kind] });
  const [rows, cols, diags] = [tray("row"), tray("col"), tray("diag")];
  const trayOf = (line: Line): HTMLElement =>
    ({ row: rows, col: cols, diag: diags, antiDiag: diags })[kindOf(line)];
  const badges = new Map<Line, Badge>();
  const followMarks = follower<Move>();
  const [hasNewSize, hasNewFocus] = [watcher(), watcher()];
  /** The lines that the last draw lit or marked, which the next may have to clear. */
  let decorated: Line[] = [];

  const build = (): void => {
    badges.clear();

    for (const line of session.scene.lines()) {
      const [count, change] = [h("span", { part: "badge" }), h("span", "change")];
      const slot = h("div", "slot", count, change);
      slot.onpointerenter = () => session.set({ litByBadge: line, inspected: line });
      slot.onpointerleave = () => session.set({ litByBadge: undefined });
      badges.set(line, { slot, count, change });
    }
    for (const tray of [rows, cols, diags]) {
      const slots = [...badges].flatMap(([line, { slot }]) => (trayOf(line) === tray ? slot : []));
      set(fill(tray, ...inGroups(slots)), { tabindex: slots.length > FITS && 0 });
    }
  };

  return {
    node: h(
      "div",
      "counts",
      h(
        "div",
        "trays",
        heading(text.counts.row),
        rows,
        heading(text.counts.col),
        cols,
        heading(text.counts.diag),
        diags,
      ),
      h("div", "explanation", heading(text.counts.title), ...text.counts.rules.map(prose)),
    ),
    draw() {
      const { n, scene, last, step, wonLines, litByCell, litByBadge } = session;
      const through = ({ row, col }: Move): Line[] => scene.lines_through(row, col);
      const isNew = hasNewSize(n);
      if (isNew) build();

      const moved = followMarks(...session.marks).flat();
      const changed = last ? through(last) : [];
      const focus = step && "line" in step ? [step.line] : litByCell;
      const lit = litByBadge ? [litByBadge] : focus;
      const stale =
        isNew || moved.length > n ? badges.keys() : [...moved.flatMap(through), ...decorated];
      decorated = [...changed, ...lit, ...wonLines];
      for (const line of new Set([...stale, ...decorated])) {
        const badge = badges.get(line);
        if (!badge) continue;
        const before = session.countAhead(line);
        setText(badge.count, `${text.badgeName(line)}: ${before ?? scene.count(line)}`);
        setText(
          badge.change,
          changed.includes(line) && before === undefined ? text.signed(last?.player) : "",
        );
        set(badge.slot, { "data-lit": lit.includes(line), "data-won": wonLines.includes(line) });
      }

      if (n > FITS && hasNewFocus(last, focus.join())) {
        for (const line of focus.length ? focus : changed)
          reveal(trayOf(line), badges.get(line)?.slot, 0.3);
      }
    },
  };
}

import { kindOf } from "../choices.js";
import type { Cell, Line, Move, Player, Step } from "../engine.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { fill, follower, h, reveal, set, setText, type View, watcher } from "./dom.js";
import { createGrid, FITS } from "./grid.js";
import { verdictView } from "./verdict.js";

export function boardView(session: Session): View {
  const frame = h("div", { class: "frame", tabindex: -1 });
  const caption = h("span");
  const spokenStatus = h("span", "unseen");
  const verdict = verdictView(session);
  const node = h(
    "div",
    "",
    frame,
    h("p", { class: "caption", "aria-live": "polite" }, caption, spokenStatus),
    verdict.node,
  );
  const hasNewSize = watcher();
  let drawSheet: () => void;

  return {
    node,
    draw() {
      const { n, last, setup, walk, scene } = session;
      if (hasNewSize(n)) {
        session.litByCell = [];
        session.litByBadge = undefined;
        set(node, n > FITS ? "board large" : "board").style.setProperty("--n", String(n));
        const sheet = sheetView(session, frame);
        fill(frame, sheet.node);
        drawSheet = sheet.draw;
      }
      drawSheet();
      verdict.draw();

      const made =
        last && !walk
          ? text.moveMade(last, scene.lines_through(last.row, last.col), session.wonLines)
          : "";
      setText(caption, session.refusal || (setup && !session.readonly ? text.setupHelp : made));
      setText(spokenStatus, setup || walk ? "" : ` ${text.status(session.standing)}`);
    },
  };
}

/** The cells of one size of board, and the bands drawn over its lines. */
function sheetView(session: Session, frame: Element): View {
  const grid = createGrid(session.n, frame, {
    press: ({ row, col }) => session.press(row, col),
    point(cell) {
      // A grid that is being replaced may still lose the focus.
      const isOnShow = cell && cell.row < session.n && cell.col < session.n;
      session.set({ litByCell: isOnShow ? session.scene.lines_through(cell.row, cell.col) : [] });
    },
  });
  const bands = h("div");
  const [followMarks, followSteps] = [follower<Move>(), follower<Step>()];
  const hasNewBands = watcher();
  let shownLast: Move | undefined;
  let shownRead: HTMLElement | undefined;

  const drawMarks = (): void => {
    const { last } = session;
    const [left, came] = followMarks(...session.marks);
    const changes = new Map<HTMLElement, [Cell, Player?]>();
    if (shownLast) changes.set(grid.at(shownLast), [shownLast, shownLast.player]);
    for (const move of left) changes.set(grid.at(move), [move]);
    for (const move of last ? [...came, last] : came)
      changes.set(grid.at(move), [move, move.player]);
    for (const [node, [cell, player]] of changes) {
      const isLast = cell === last;
      setText(node, text.mark(player));
      set(node, {
        "data-player": player,
        "data-last": isLast,
        "aria-label": text.cell(cell.row, cell.col, player, isLast),
      });
    }
    if (last && last !== shownLast && session.n > FITS) reveal(frame, grid.at(last), 1);
    shownLast = last;
  };

  /** Each cell that the strategy has read in this move shows how many times. */
  const drawReads = (): void => {
    const { walk, step } = session;
    const tally = (steps: Step[], by: number): void => {
      for (const node of steps.flatMap((each) => ("cell" in each ? grid.at(each.cell) : []))) {
        set(node, { "data-reads": Number(node.dataset.reads ?? 0) + by || undefined });
      }
    };
    const [left, came] = followSteps(walk?.steps ?? [], walk ? walk.index + 1 : 0);
    tally(left, -1);
    tally(came, 1);
    const read = step && "cell" in step ? grid.at(step.cell) : undefined;
    if (read === shownRead) return;
    shownRead?.classList.remove("reading");
    read?.classList.add("reading");
    shownRead = read;
    reveal(frame, read, 1);
  };

  /** One band marks a whole line, so a win changes as few nodes at n = 100 as at n = 3. */
  const drawBands = (): void => {
    const { setup, step, wonLines, panels } = session;
    const faults = setup?.xFirst.reasons.flatMap((reason) => reason.lines) ?? [];
    const inspected = panels.includes("why") ? session.inspectedLine : undefined;
    const lit = session.litByBadge ?? (step && "line" in step ? step.line : inspected);
    if (!hasNewBands(wonLines.join(), faults.join(), lit)) return;
    const band = (line: Line, look: string): HTMLElement => {
      const node = h("div", `band ${look} ${kindOf(line)}-band`);
      node.style.setProperty("--index", line.slice(1));
      return node;
    };
    fill(
      bands,
      ...wonLines.map((line) => band(line, faults.includes(line) ? "fault" : "won")),
      lit && band(lit, "lit"),
    );
  };

  return {
    node: h("div", "sheet", grid.node, bands),
    draw() {
      drawMarks();
      drawReads();
      drawBands();
      const surplus = session.setup?.xFirst.reasons.find(({ code }) => code === "too-many-marks");
      set(grid.node, { "aria-readonly": session.readonly, "data-surplus": surplus?.player });
    },
  };
}

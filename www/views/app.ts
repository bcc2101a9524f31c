import type { Panel } from "../choices.js";
import type { Session } from "../session.js";
import { boardView } from "./board.js";
import { chartView } from "./chart.js";
import { codeView } from "./code.js";
import { compareView } from "./compare.js";
import { controlsView } from "./controls.js";
import { countsView } from "./counts.js";
import { h, set, type View } from "./dom.js";
import { inputView } from "./input.js";
import { bindKeys } from "./keys.js";
import { mistakesView } from "./mistakes.js";
import { statusView } from "./status.js";
import { timelineView } from "./timeline.js";
import { whyView } from "./why.js";

/** Lays out the views. A panel is built when it is first shown, and drawn only while it is. */
export function appView(session: Session): View {
  const draws: (() => void)[] = [];
  const place = (create: (session: Session) => View, panel?: Panel): Node => {
    const spot = new Comment();
    let view: View | undefined;
    draws.push(() => {
      if (panel && !session.panels.includes(panel)) return view?.node.remove();
      view ??= create(session);
      if (!view.node.parentNode) spot.after(view.node);
      view.draw();
    });
    return spot;
  };

  const stage = h("div", "stage", place(boardView), place(countsView, "counts"));
  const main = h(
    "div",
    "main",
    place(controlsView, "controls"),
    place(statusView),
    stage,
    place(timelineView, "timeline"),
  );
  const side = h(
    "div",
    "side",
    place(compareView, "compare"),
    place(codeView, "code"),
    place(whyView, "why"),
    place(inputView, "input"),
    place(mistakesView, "mistakes"),
  );
  const layout = h("div", "", main, side, place(chartView, "compare"));
  const node = h("div", "app", layout);
  bindKeys(node, session);

  return {
    node,
    draw() {
      const hadFocus = node.matches(":focus-within");
      for (const draw of draws) draw();
      set(layout, side.firstElementChild ? "layout deep" : "layout");
      // A control that goes away must not drop the keyboard back to the top of the host page.
      if (hadFocus && !node.matches(":focus-within")) {
        node.querySelector<HTMLElement>(".cell[tabindex='0']")?.focus({ preventScroll: true });
      }
    },
  };
}

export function failureView(message: string): View {
  return { node: h("div", "app", h("p", { part: "error", role: "alert" }, message)), draw() {} };
}

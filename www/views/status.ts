import type { Setup } from "../engine.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { button, type Child, fill, h, prose, set, setText, type View, watcher } from "./dom.js";

/** The status line, with what is wrong with the attributes above it and a board's verdict below. */
export function statusView(session: Session): View {
  const problems = h("p", { part: "error", role: "alert" });
  const status = h("p", { part: "status" });
  const verdict = h("div", { class: "verdict", "aria-live": "polite" });
  const hasNewBoard = watcher();

  const explain = (setup: Setup): Child[] => {
    const { xFirst, oFirst } = setup;
    const isLegal = xFirst.verdict !== "impossible";
    const legal = isLegal ? xFirst : oFirst;
    const load = (): void => session.reconstruct(setup, legal.moves);
    return [
      !isLegal && h("ul", "", ...xFirst.reasons.map(({ message }) => h("li", "", message))),
      legal.verdict !== "impossible" &&
        prose((isLegal ? text.verdict.legal : text.verdict.legalIfO)(legal.verdict)),
      !session.readonly &&
        h(
          "div",
          "bar",
          legal.verdict !== "impossible" &&
            button(isLegal ? text.verdict.load : text.verdict.loadAsO, load),
          button(text.verdict.back, () => session.seek(session.ply)),
        ),
    ];
  };

  return {
    node: h("div", "stack", problems, status, verdict),
    draw() {
      const { setup, source, standing } = session;
      setText(problems, [...session.problems.values()].join("\n"));
      const setupStatus = setup?.xFirst.verdict === "impossible" ? text.impossible : text.settingUp;
      setText(status, setup ? setupStatus : text.status(standing));
      set(status, setup?.xFirst.verdict ?? standing.status);
      if (hasNewBoard(setup, source, session.readonly)) {
        fill(verdict, ...(setup ? explain(setup) : [source && prose(text.verdict.reconstructed)]));
      }
    },
  };
}

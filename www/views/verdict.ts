import type { Setup } from "../engine.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { button, type Child, fill, h, prose, type View, watcher } from "./dom.js";

/** What the judge says of a board that was pasted or set up. */
export function verdictView(session: Session): View {
  const words = text.verdict;
  const node = h("div", { class: "verdict", "aria-live": "polite" });
  const hasNewBoard = watcher();

  const explain = (setup: Setup): Child[] => {
    const { xFirst, oFirst } = setup;
    const isLegal = xFirst.verdict !== "impossible";
    const { verdict, moves } = isLegal ? xFirst : oFirst;
    const load = button(isLegal ? words.load : words.loadAsO, () =>
      session.reconstruct(setup, moves),
    );
    const back = button(words.back, () => session.seek(session.ply));
    return [
      ...xFirst.reasons.map(({ message }) => h("p", "", `✗ ${message}`)),
      verdict !== "impossible" && prose((isLegal ? words.legal : words.legalIfO)(verdict)),
      !session.readonly && h("div", "bar", verdict !== "impossible" && load, back),
    ];
  };

  return {
    node,
    draw() {
      const { setup, source, readonly } = session;
      if (!hasNewBoard(setup, source, readonly)) return;
      fill(node, ...(setup ? explain(setup) : [source && prose(words.reconstructed)]));
    },
  };
}

import { MAX_SIZE } from "../choices.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { button, enable, h, option, range, select, set, setValue, type View } from "./dom.js";

export function controlsView(session: Session): View {
  const size = select(text.boardSize, {}, (n) => session.load(Number(n)));
  // A 1×1 board can be loaded, but is not worth offering.
  const one = option(1);
  size.append(...range(MAX_SIZE - 1).map((index) => option(index + 2)));
  const newGame = button(text.newGame, () => session.load(session.n), "new-game");

  return {
    node: h("div", "bar", h("label", "", `${text.boardSize} n = `, size), newGame),
    draw() {
      if (session.n !== 1) one.remove();
      else if (!one.parentNode) size.prepend(one);
      setValue(size, session.n);
      set(size, { disabled: session.readonly });
      enable(newGame, !session.readonly);
    },
  };
}

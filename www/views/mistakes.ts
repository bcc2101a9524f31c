import { counterexample, type Mistake } from "../engine.js";
import { MISTAKES } from "../listings/mistakes.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { button, type Child, enable, h, heading, prose, type View } from "./dom.js";

export function mistakesView(session: Session): View {
  const buttons: HTMLElement[] = [];
  const cards = (Object.keys(MISTAKES) as Mistake[]).map((mistake) => {
    const game = counterexample(mistake);
    if (!game) return mistakeCard(mistake);
    const name = `${text.mistakes.play}: ${text.mistakes.about[mistake][0]}`;
    const play = button(text.mistakes.play, () => session.load(game.n, game.moves), {
      "aria-label": name,
    });
    buttons.push(play);
    return mistakeCard(
      mistake,
      h("div", "bar", h("p", "hint grow", text.mistakes.exposed(game)), play),
    );
  });

  return {
    node: h("div", "panel", heading(text.mistakes.title), ...cards),
    draw() {
      for (const node of buttons) enable(node, !session.readonly);
    },
  };
}

/** A mistake's wrong line beside the right one. */
export function mistakeCard(mistake: Mistake, footer?: Child): HTMLElement {
  const [name, effect] = text.mistakes.about[mistake];
  const side = (which: "wrong" | "right"): HTMLElement =>
    h("div", which, h("b", "", text.mistakes[which]), h("pre", "", MISTAKES[mistake][which]));
  return h(
    "div",
    "card",
    prose(`*${name}.* ${effect}`),
    h("div", "pair", side("wrong"), side("right")),
    footer,
  );
}

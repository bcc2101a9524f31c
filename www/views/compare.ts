import { STRATEGIES } from "../choices.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import { h, heading, prose, set, setText, type View, watcher } from "./dom.js";

/** About 10 ms of counting, after which the browser gets a turn. */
const READS_PER_SLICE = 500_000;

export function compareView(session: Session): View {
  const rows = STRATEGIES.map((strategy) => {
    const radio = h("input", { type: "radio", name: "strategy" });
    radio.onchange = () => session.setStrategy(strategy);
    const name = h(
      "th",
      { scope: "row" },
      h("label", "", radio, text.strategies[strategy]),
      h("div", "hint", text.compare.stops[strategy]),
    );
    const [move, game, memory] = [h("td"), h("td"), h("td")];
    return { strategy, radio, move, game, memory, node: h("tr", "", name, move, game, memory) };
  });
  const progress = h("progress", { "aria-label": text.compare.counting });
  const hasNewMove = watcher();
  let isCounting = false;

  return {
    node: h(
      "div",
      "panel",
      h("div", "bar", heading(text.compare.title), progress),
      table(
        text.compare.columns,
        rows.map(({ node }) => node),
      ),
      set(prose(text.compare.unit), "hint"),
    ),
    draw() {
      const { scene, ply, setup } = session;
      const costs = hasNewMove(session.gameSize, session.last, setup) ? scene.costs() : undefined;
      for (const { strategy, radio } of rows) radio.checked = strategy === session.strategy;
      if (!costs && !isCounting) return;

      const counted = scene.count_reads(READS_PER_SLICE);
      const totals = scene.total_reads();
      isCounting = !totals;
      if (isCounting) session.redrawSoon();
      set(progress, { hidden: !isCounting, value: isCounting && counted / ply });
      // A board that is being set up has no moves to count.
      const figure = (value: number | undefined): string =>
        setup ? "–" : value === undefined ? "…" : text.number(value);
      rows.forEach(({ move, game, memory }, index) => {
        setText(game, figure(totals?.[index]));
        if (!costs) return;
        setText(move, figure(costs[index]?.reads));
        setText(memory, figure(costs[index]?.memory));
      });
    },
  };
}

export function table(columns: string[], rows: Node[]): HTMLElement {
  const head = h("tr", "", ...columns.map((name) => h("th", { scope: "col" }, name)));
  return h("table", "", h("thead", "", head), h("tbody", "", ...rows));
}

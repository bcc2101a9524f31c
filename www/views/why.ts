import type { Line } from "../engine.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import {
  fill,
  h,
  heading,
  option,
  prose,
  select,
  set,
  setValue,
  type View,
  watcher,
} from "./dom.js";

/** Beyond this many cells, a line's sum is too long to read. */
const SPELLED_OUT = 12;

export function whyView(session: Session): View {
  const lines = select<string>(text.why.line, {}, (line) =>
    session.set({ inspected: line as Line }),
  );
  const report = h("div", "card");
  const [hasNewSize, hasNewLine] = [watcher(), watcher()];

  return {
    node: h(
      "div",
      "panel",
      h("div", "bar", heading(text.why.title), h("label", "", `${text.why.line} `, lines)),
      report,
      ...text.why.points.map(prose),
    ),
    draw() {
      const { n, scene, inspectedLine, last, setup } = session;
      if (hasNewSize(n))
        fill(lines, ...scene.lines().map((line) => option(line, text.lineName(line))));
      setValue(lines, inspectedLine);
      const line = hasNewLine(n, inspectedLine, last, setup) && scene.report(inspectedLine);
      if (!line) return;
      const terms = line.marks
        .slice(0, SPELLED_OUT)
        .map((player) =>
          h(
            "div",
            "",
            set(h("div", "cell", text.mark(player)), { "data-player": player }),
            text.signed(player),
          ),
        );
      fill(
        report,
        h("div", "sum", ...terms, h("b", "", `${n > SPELLED_OUT ? "… " : ""}= ${line.count}`)),
        prose(text.prospect(line, n)),
      );
    },
  };
}

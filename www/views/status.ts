import type { Session } from "../session.js";
import * as text from "../text.js";
import { h, set, setText, type View } from "./dom.js";

/** The status line, under whatever is wrong with the attributes. */
export function statusView(session: Session): View {
  const problems = h("p", { part: "error", role: "alert" });
  const status = h("p", { part: "status" });

  return {
    node: h("div", "stack", problems, status),
    draw() {
      const { setup, standing } = session;
      const setupStatus = setup?.xFirst.verdict === "impossible" ? text.impossible : text.settingUp;
      setText(problems, [...session.problems.values()].join("\n"));
      setText(status, setup ? setupStatus : text.status(standing));
      set(status, setup?.xFirst.verdict ?? standing.status);
    },
  };
}

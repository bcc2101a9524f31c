import { html, nothing } from "lit-html";
import { undo } from "../state/replace.js";
import type { Shown } from "../state/reveal.js";
import * as text from "../text/board.js";
import { button } from "./parts.js";
import type { View } from "./view.js";

/** The status line and Undo, under whatever is wrong with the attributes. */
export const status: View = ({ shown, run }) => {
  const { problems, undoable } = shown;
  const help = text.undoHelp;
  return html`<div class="stack">
    <p part="error" role="alert" .textContent=${problems.join("\n")}></p>
    <div class="status-bar">
      <p part="status" class=${look(shown)}>${statusText(shown)}</p>
      ${undoable ? button(text.undo[undoable], () => run(undo), { help }) : nothing}
    </div>
  </div>`;
};

export function statusText({ phase, readonly }: Shown): string {
  switch (phase.kind) {
    case "resting":
      return text.status(phase.status, phase.next, !readonly);
    case "stepping":
      return text.moving(phase.move);
    case "editing":
      return phase.setup.xFirst.verdict === "impossible" ? text.impossible : text.settingUp;
  }
}

function look({ phase }: Shown): string {
  if (phase.kind === "editing") return phase.setup.xFirst.verdict;
  return phase.kind === "resting" ? phase.status : "in-progress";
}

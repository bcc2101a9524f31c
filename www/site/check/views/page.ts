// Draws every part of the page from the state.

import { render } from "lit-html";
import { type Outcome, playbackOf } from "../run/outcome.js";
import type { Checker, Subject } from "../state/checker.js";
import { type Cursor, marksAt } from "../state/cursor.js";
import type { Workspace } from "../state/workspace.js";
import { writeAddress } from "./address.js";
import { drawEditor } from "./editor.js";
import { result } from "./result.js";
import { testFileSteps } from "./test-file.js";
import { actions, toolbar } from "./toolbar.js";
import { faded } from "./wording/step-through.js";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** The room that is left above the result, in pixels. */
const GAP = 8;

let drawn: { kind?: Outcome["kind"]; cursor?: Cursor; subject?: Subject; work?: Workspace } = {};

export function drawPage(checker: Checker): void {
  const { outcome, cursor, subject, work } = checker;
  const playback = playbackOf(outcome);
  const marks = playback && !checker.isStale ? marksAt(playback, cursor) : undefined;
  render(toolbar(checker), part("toolbar"));
  drawEditor(part("editor"), checker, marks);
  part("editor-note").textContent = marks?.faded.length ? faded : "";
  render(actions(checker), part("actions"));
  render(testFileSteps(checker), part("test-file"));
  render(result(checker), part("result"));
  part("result").hidden = outcome.kind === "idle";
  orderCards(!checker.runner);

  // A tab with no work in it yet takes the language that was last chosen anywhere.
  if (work.code !== work.starter || (drawn.work && work !== drawn.work)) writeAddress(work);
  if (cursor !== drawn.cursor) scrollToCall();
  const isNews = outcome.kind !== drawn.kind || (subject !== drawn.subject && !subject.isPlay);
  if (isNews && outcome.kind !== "idle") scrollToResult();
  drawn = { kind: outcome.kind, cursor, subject, work };
}

/** On a phone this moves the statement past the editor, which must stay where the reader has it. */
function orderCards(isByTestFile: boolean): void {
  if (document.body.classList.contains("by-test-file") === isByTestFile) return;
  const { top } = part("toolbar").getBoundingClientRect();
  document.body.classList.toggle("by-test-file");
  scrollBy(0, part("toolbar").getBoundingClientRect().top - top);
}

/** On a phone the result is under the editor. Beside the editor, it is seldom out of sight. */
function scrollToResult(): void {
  const { top } = part("result").getBoundingClientRect();
  // `scrollIntoView` would also scroll the article around a framed exercise.
  if (top < 0 || top > innerHeight / 2) scrollBy(0, top - GAP);
}

/** Scrolls the list of calls alone. `scrollIntoView` would move the page too. */
function scrollToCall(): void {
  const call = document.querySelector<HTMLElement>(".calls [aria-current]");
  const list = call?.closest(".calls");
  if (call && list) list.scrollTop = call.offsetTop - (list.clientHeight - call.offsetHeight) / 2;
}

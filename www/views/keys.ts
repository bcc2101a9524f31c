// Keys act only while the focus is inside, and those that act never reach the host page.

import type { Panel } from "../state/choices.js";
import {
  firstMove,
  lastMove,
  nextMove,
  previousLine,
  previousMove,
  togglePlay,
} from "../state/cursor.js";
import { stepOn } from "../state/loading.js";
import { changeSpeed } from "../state/settings.js";
import type { Action } from "../state/store.js";
import type { Context } from "./view.js";

/** Each works while its panel is on show. */
const SHORTCUTS: Record<string, [Panel, Action<[], void>]> = {
  f: ["timeline", firstMove],
  j: ["timeline", previousMove],
  arrowleft: ["timeline", previousMove],
  k: ["timeline", togglePlay],
  l: ["timeline", nextMove],
  arrowright: ["timeline", nextMove],
  e: ["timeline", lastMove],
  "-": ["timeline", (state) => changeSpeed(state, -1)],
  "+": ["timeline", (state) => changeSpeed(state, 1)],
  ",": ["code", previousLine],
  ".": ["code", stepOn],
};

/** The keys whose press was kept from the host, so that their release is too. */
const kept = new Set<string>();

export function onKeyDown({ shown, run }: Context, event: KeyboardEvent): void {
  const isOwned = isOwnedByControl(event);
  const [panel, action] = SHORTCUTS[event.key.toLowerCase()] ?? [];
  const isFree = isPlain(event) && !isOwned && !event.defaultPrevented;
  if (isFree && panel && action && shown.panels.includes(panel)) {
    event.preventDefault();
    run(action);
  }
  kept.delete(event.code);
  if (isOwned || event.defaultPrevented) {
    kept.add(event.code);
    event.stopPropagation();
  }
}

export function onKeyFollowUp(event: KeyboardEvent): void {
  if (kept.has(event.code)) event.stopPropagation();
}

function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey);
}

/** Whether the focused control has a use of its own for the key. */
function isOwnedByControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.key === "Tab") return false;
  if (target.matches("textarea")) return true;
  const movesWithin =
    target.matches("input, [role=group]") && /^(Arrow|Page|Home|End)/.test(event.key);
  return (
    isPlain(event) &&
    (target.matches("select") || movesWithin || ["Enter", " "].includes(event.key))
  );
}

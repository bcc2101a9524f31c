import { type Panel, SPEEDS } from "../choices.js";
import type { Session } from "../session.js";
import { stepOn } from "./code.js";

type Shortcut = [Panel, (session: Session) => void];

const changeSpeed = (by: number): Shortcut => [
  "timeline",
  (session) => session.set({ speed: SPEEDS[SPEEDS.indexOf(session.speed) + by] ?? session.speed }),
];
const previous: Shortcut = ["timeline", (session) => session.seek(session.ply - 1)];
const next: Shortcut = ["timeline", (session) => session.nextMove()];

const SHORTCUTS: Record<string, Shortcut> = {
  f: ["timeline", (session) => session.seek(0)],
  j: previous,
  arrowleft: previous,
  k: ["timeline", (session) => (session.isPlaying ? session.pause() : session.play())],
  l: next,
  arrowright: next,
  e: ["timeline", (session) => session.seek(Infinity)],
  "-": changeSpeed(-1),
  "+": changeSpeed(1),
  ",": ["code", (session) => session.previousLine()],
  ".": ["code", stepOn],
};

/** Keys act only while the focus is inside, and those that act never reach the host page. */
export function bindKeys(node: HTMLElement, session: Session): void {
  /** The keys whose press was kept from the host, so that their release is too. */
  const kept = new Set<string>();
  node.onkeydown = (event) => {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const isOwnedByControl =
      (target.matches("textarea") && key !== "tab") ||
      (isPlain && target.matches("select") && key !== "tab") ||
      (isPlain && target.matches("input, [role=group]") && /^(arrow|page|home|end)/.test(key)) ||
      (isPlain && (key === "enter" || key === " "));
    const [panel, act] = SHORTCUTS[key] ?? [];
    if (
      act &&
      isPlain &&
      !isOwnedByControl &&
      !event.defaultPrevented &&
      session.panels.includes(panel as Panel)
    ) {
      event.preventDefault();
      act(session);
    }
    kept.delete(event.code);
    if (isOwnedByControl || event.defaultPrevented) {
      kept.add(event.code);
      event.stopPropagation();
    }
  };
  node.onkeypress = node.onkeyup = (event) => {
    if (kept.has(event.code)) event.stopPropagation();
  };
}

// Check my code: connects its state to the browser, and draws it whenever it changes.

import "../../element/define.js";
import { start } from "../../engine/wasm.js";
import { savedLanguage } from "../language.js";
import { SUPPORT } from "./languages/index.js";
import { isOutput } from "./run/output.js";
import { type Obstacle, Runner } from "./run/runner.js";
import { Checker } from "./state/checker.js";
import { Saved } from "./state/saved.js";
import { openAddress } from "./views/address.js";
import { drawPage } from "./views/page.js";

/** Tells the page around a framed exercise. No message has any code, so any origin may read it. */
function post(type: "checked" | "resized", details: object): void {
  if (parent !== window) parent.postMessage({ type: `tictactoe-viz:${type}`, ...details }, "*");
}

/** A page with no origin of its own cannot start a Worker from a script that it downloads. */
function obstacleToDownloads(): Obstacle | undefined {
  if (location.protocol === "file:") return "file";
  return origin === "null" ? "sandbox" : undefined;
}

const runners = Object.entries(SUPPORT).flatMap(([language, { inPage }]) =>
  inPage
    ? [[language, new Runner(inPage, inPage.download ? obstacleToDownloads() : undefined)]]
    : [],
);

start();
const checker: Checker = new Checker(
  new Saved(() => localStorage),
  Object.fromEntries(runners),
  ...openAddress(savedLanguage()),
  () => drawPage(checker),
  (checked) => post("checked", checked),
);
drawPage(checker);

const root = document.documentElement;
new ResizeObserver(() =>
  post("resized", { height: Math.ceil(root.getBoundingClientRect().height) }),
).observe(root);
// A tab that was frozen, or kept for Back, has missed the `storage` events.
for (const type of ["storage", "focus", "pageshow"])
  addEventListener(type, () => checker.change((work) => work.follow()));
// Under a Content Security Policy, a Worker fails with no reason of its own.
addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition }) => {
  const { runner } = checker;
  if (!runner || effectiveDirective !== "worker-src" || disposition !== "enforce") return;
  runner.obstacle = "policy";
  drawPage(checker);
});
addEventListener("hashchange", () => checker.open(...openAddress(checker.work.language)));
// This listener runs before the editor's, so a result that is pasted there never replaces the code.
addEventListener(
  "paste",
  (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!isOutput(checker.work.support, pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    checker.readOutput(pasted);
  },
  { capture: true },
);

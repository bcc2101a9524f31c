// The page's address, such as `check.html#task=undo&language=java`.

import { LANGUAGES, type Language } from "../../../listings/languages.js";
import { TASKS, type Task } from "../state/tasks.js";
import type { Workspace } from "../state/workspace.js";
import * as text from "./wording/page.js";

const CHOICES: Record<string, readonly string[]> = { task: TASKS, language: LANGUAGES };

/** What the address asks for. The page says so if it asks for something that there is not. */
export function openAddress(otherwise: Language): [Language, Task] {
  // A `+` is kept, so that a notice can quote `c++`.
  const fields = new URLSearchParams(location.hash.slice(1).toLowerCase().replaceAll("+", "%2B"));
  const notices = [...fields].flatMap(([name, value]) => {
    const choices = Object.hasOwn(CHOICES, name) ? CHOICES[name] : undefined;
    if (!value || choices?.includes(value)) return [];
    return choices
      ? text.noSuch(name, value, choices)
      : text.noSuch("setting", name, Object.keys(CHOICES));
  });
  document.getElementById("address-notice")?.replaceChildren(notices.join(" "));
  return [
    LANGUAGES.find((each) => each === fields.get("language")) ?? otherwise,
    TASKS.find((each) => each === fields.get("task")) ?? "winner",
  ];
}

/** Through its address, a tab keeps its own task and language, whatever another tab chooses. */
export function writeAddress({ task, language }: Workspace): void {
  const fragment = `#${new URLSearchParams({ task, language })}`;
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
}

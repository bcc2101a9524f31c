// The page's address, such as `check.html#task=undo&language=java`.

import type { Workspace } from "../state/workspace.js";

export function addressFields(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1).toLowerCase());
}

/** Through its address, a tab keeps its own task and language, whatever another tab chooses. */
export function writeAddress({ task, language }: Workspace): void {
  const fragment = `#${new URLSearchParams({ task, language })}`;
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
}

// A figure with no DOM: the element's state, actions and wording, driven as the element drives
// them.

import { readdirSync } from "node:fs";
import { importSource, ROOT } from "../support.js";

const state = readdirSync(`${ROOT}www/element/state`).map(
  (file) => `element/state/${file.slice(0, -3)}`,
);

/** Every export of the engine and of state/. */
export const app = await importSource("engine/wasm", "engine/line", ...state);
export const text = await importSource(
  ...["english", "translations", "problems", "input", "steps"].map(
    (file) => `element/text/${file}`,
  ),
);
app.start();
app.useReader(app.read_paste);

export const EXAMPLE = "0,0 0,2 2,2 1,1 2,0 1,0 2,1";

/** A store, with attributes that can be set as a host would set them. */
export function figure(initial = {}) {
  const store = new app.Store(() => {});
  const values = {};
  let latest;
  const set = (changes) => {
    Object.assign(values, changes);
    latest = ["moves", "board"].find((name) => changes[name]) ?? latest;
    if ("moves" in changes && "board" in changes) latest = undefined;
    const changed = new Set(Object.keys(changes));
    store.run(app.applyAttributes, { get: (name) => values[name] ?? null, changed, latest });
  };
  set({ panels: "counts timeline code", ...initial });
  return {
    store,
    set,
    attributes: values,
    run: (...call) => store.run(...call),
    paste(draft) {
      store.run(app.editDraft, draft);
      store.run(app.readDraft);
    },
    get model() {
      return app.viewModelOf(store.state);
    },
    get record() {
      return app.recordOf(store.state.game);
    },
  };
}

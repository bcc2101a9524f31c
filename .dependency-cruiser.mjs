// Imports in www/ point one way. `npm run lint` checks it.

/** From the top down. A folder may import only itself and those after it. */
const LAYERS = [
  "site/check/main.ts",
  "site/check/views/",
  "site/check/state/",
  "site/check/run/",
  "site/check/languages/",
  "(site/(learn/|explore/|[^/]+$)|translations/)",
  "element/[^/]+$",
  "element/views/",
  "element/text/",
  "element/state/",
  "ui/",
  "listings/",
  "engine/",
].map((path) => `^www/${path}`);

/** @param {string} name @param {string} from @param {object} to @returns {object} */
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, at) =>
      forbid("imports-point-down", layer, { path: LAYERS.slice(0, at + 1) }),
    ),
    forbid("only-the-public-element", "^www/(site|translations)/", {
      path: "^www/element/",
      pathNot: "^www/element/(index|define).ts",
    }),
    forbid("only-what-languages-share", "^www/site/check/(views|state|run)/", {
      path: "^www/site/check/languages/\\w+/",
    }),
    forbid("no-dom-in-state", "^www/.*/(state|run|languages)/", { path: "^www/ui/|lit-html" }),
  ],
  options: { parser: "swc", doNotFollow: "node_modules", exclude: "generated" },
};

// This tiny script runs before Explore is drawn, so that a link to a view does not move the page.

import { layOutFor, viewOf } from "./panels.js";

layOutFor(viewOf(new URLSearchParams(location.hash.slice(1)).get("panels") ?? ""));

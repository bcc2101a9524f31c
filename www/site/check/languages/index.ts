import type { Language } from "../../../listings/languages.js";
import { cpp } from "./cpp/index.js";
import { java } from "./java/index.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";
import { rust } from "./rust/index.js";
import type { Support } from "./support.js";

export const SUPPORT: Record<Language, Support> = { python, java, cpp, javascript, rust };

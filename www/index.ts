import { start } from "./engine.js";

start();

export type {
  Cell,
  Counts,
  EngineError,
  Judged,
  Line,
  Move,
  Parsed,
  Player,
  Reason,
  Status,
  Step,
  Strategy,
  Trace,
  Winner,
} from "./engine.js";
export { Game, judge, parse } from "./engine.js";

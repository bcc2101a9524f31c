import { start } from "./engine.js";

start();

export type {
  Call,
  Cell,
  Cost,
  Counts,
  EngineError,
  Judged,
  Line,
  LineReport,
  Mistake,
  Move,
  Parsed,
  Player,
  Reason,
  Status,
  Step,
  Strategy,
  Summary,
  Trace,
  Winner,
  WrongRun,
} from "./engine.js";
export { Game, judge, parse } from "./engine.js";

import { start } from "./engine.js";
import { refuseFreedGames } from "./freed.js";

start();
refuseFreedGames();

export type {
  Call,
  Cell,
  Cost,
  Counts,
  EngineError,
  Failure,
  Finding,
  Judged,
  Line,
  LineReport,
  Mistake,
  Move,
  Parsed,
  Player,
  Reason,
  Report,
  Status,
  Step,
  Strategy,
  Summary,
  Trace,
  Winner,
  WrongRun,
} from "./engine.js";
export { Game, judge, parse } from "./engine.js";
export { check } from "./judging.js";
export type { Create, Solution } from "./replies.js";

// The entry `tictactoe-viz`: the engine, started and ready to call.

import { refuseFreedGames } from "./freed.js";
import { start } from "./wasm.js";

start();
refuseFreedGames();

export { check, type Failure, type Report } from "./check.js";
export type { Create, Solution } from "./replies.js";
export type {
  Cell,
  Cost,
  Counts,
  EngineError,
  Finding,
  Judged,
  Line,
  LineReport,
  Mistake,
  Move,
  Parsed,
  PlayedMove,
  Player,
  Reason,
  Status,
  Step,
  Strategy,
  Summary,
  Trace,
  Winner,
  WrongRun,
} from "./wasm.js";
export { Game, judge, parse } from "./wasm.js";

// The entry `tictactoe-viz`. Every export works as soon as it is imported.

export { check, type Failure, type Report } from "./check.js";
export { Game, judge } from "./game.js";
export { parse } from "./parse.js";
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

// What can be wrong with an attribute or a click. These are codes, and text/ words them.

import type { Cell, Played, Player, Status } from "../../engine/wasm.js";
import type { Attribute, Source } from "./choices.js";

export type Cause =
  | { code: "out-of-range"; min: number; max: number }
  | { code: "not-a-choice"; choices: readonly string[] }
  | { code: "no-such-line"; n: number }
  /** `step` was given, but there is no move to step through. */
  | { code: "no-move" }
  /** `moves` and `board` were given together. */
  | { code: "two-sources" }
  /** A tag of the author's listing is on several lines. */
  | { code: "repeated-tag" }
  | { code: "unreadable"; source: Source; message: string }
  | { code: "ambiguous"; source: Source }
  | { code: "illegal-move"; game: Played }
  /** The light script was asked for what only the full one can do. */
  | { code: "needs-reader"; source?: Source };

/** An attribute whose value cannot be used, or the faulty tags of the author's listing. */
export interface Problem {
  attribute: Attribute | "data-listing";
  value: string;
  cause: Cause;
}

/** Why a click on a cell made no move. */
export type Refusal =
  | { code: "mid-move" }
  | { code: "occupied"; cell: Cell; by: Player }
  | { code: "game-over"; status: Status };

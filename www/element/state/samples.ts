// What the `mistakes` panel takes from a game of its own, and not from the game on show.

import { type Line, lineNamed } from "../../engine/line.js";
import { failing_game, type Mistake } from "../../engine/wasm.js";

/** The kind of line that wins the game which exposes `mistake`, if that game is won. */
export function winningKind(mistake: Mistake): Line["kind"] | undefined {
  const game = failing_game(mistake);
  const [line] = game.summary().winningLines;
  game.free();
  return line && lineNamed(line).kind;
}

// The entry `tictactoe-viz/element`: the class, unregistered, and its types.

import { read_paste, start } from "../engine/wasm.js";
import { useReader } from "./state/reader.js";

export type { Language } from "../listings/languages.js";
export type { AnswerDetail, GameOverDetail, MoveDetail, TicTacToeEventMap } from "./events.js";
export type { Panel, Theme } from "./state/choices.js";
export type { Words } from "./text/english.js";
export type { Translation } from "./text/translations.js";
export { TicTacToeElement } from "./tic-tac-toe.js";

// A figure of the light script may call this reader, and will have started only its own engine.
useReader((...args) => {
  start();
  return read_paste(...args);
});

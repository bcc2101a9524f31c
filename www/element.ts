// The entry `tictactoe-viz/element`: the class, unregistered, and its types.

export type { GameOverDetail, MoveDetail, TicTacToeEventMap } from "./element/events.js";
export { TicTacToeElement } from "./element/tic-tac-toe.js";
export type { Language, Panel, Theme } from "./state/choices.js";

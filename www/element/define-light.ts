// The light script: registers `<tic-tac-toe>` without the reader of pasted text.

import { LEND, useReader } from "./state/reader.js";
import { TicTacToeElement } from "./tic-tac-toe.js";

if (!customElements.get("tic-tac-toe"))
  customElements.define("tic-tac-toe", Object.assign(TicTacToeElement, { [LEND]: useReader }));

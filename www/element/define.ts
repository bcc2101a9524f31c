// The entry `tictactoe-viz/define`, and the full script: registers `<tic-tac-toe>`.

import { TicTacToeElement } from "./index.js";
import { LEND, reader } from "./state/reader.js";

// This export also teaches TypeScript the tag name in any project that imports this file.
export type { TicTacToeElement };

// There is no registry on a server. If the light script took the name first, it gets our reader.
const taken = globalThis.customElements?.get("tic-tac-toe");
if (taken) Reflect.get(taken, LEND)?.(reader);
else globalThis.customElements?.define("tic-tac-toe", TicTacToeElement);

// A game on the public element.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { TicTacToeElement } from "../../../element/index.js";
import type { Checker } from "../state/checker.js";

/** The board after `moves`. A move on it goes to `player`, and without one it is read-only. */
export function board(n: number, moves: string, player?: Checker): unknown {
  const onMove = ({ target }: Event): void =>
    player?.play({ n, moves: (target as TicTacToeElement).moves });
  return keyed(
    n,
    html`<tic-tac-toe
      bare
      panels="sums"
      n=${n}
      style=${styleMap({ "--n": n })}
      .moves=${live(moves)}
      ?readonly=${!player}
      @move=${player ? onMove : nothing}
    ></tic-tac-toe>`,
  );
}

// The lesson's two questions. Each has its replies in the page, and shows one after an answer.

import type { TicTacToeElement } from "../../element/index.js";

function reply(question: HTMLElement, name: string): void {
  for (const each of question.querySelectorAll<HTMLElement>("[data-reply]"))
    each.hidden = each.dataset.reply !== name;
}

/** The reader answers by playing a cell. A move that does not win is taken back. */
export function bindWinningMove(question: HTMLElement): void {
  const board = question.querySelector("tic-tac-toe") as TicTacToeElement;
  const { moves } = board;
  // A taken cell makes no move, and the last reply must not seem to be about it.
  board.addEventListener("click", () => board.moves === moves && reply(question, "none"), {
    capture: true,
  });
  board.addEventListener("move", ({ detail: { row, col, winner } }) => {
    question.querySelector(".played")?.replaceChildren(`row ${row}, column ${col}`);
    reply(question, winner ? "right" : "wrong");
    if (!winner) board.moves = moves;
  });
}

/** The reader answers by choosing. The board then shades the lines in question. */
export function bindChoice(question: HTMLElement): void {
  const board = question.querySelector("tic-tac-toe") as TicTacToeElement;
  question.addEventListener("change", ({ target }) => {
    reply(question, (target as HTMLInputElement).value);
    board.strategy = "through-move";
  });
}

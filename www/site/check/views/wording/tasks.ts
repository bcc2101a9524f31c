// The statement of each task, and what is said of its result.

import { lineNamed } from "../../../../engine/line.js";
import type { Transcript, Turn } from "../../../../engine/wasm.js";
import { cellName, lineNames, mark } from "../../../../ui/words.js";
import type { Task } from "../../state/tasks.js";

const EITHER_DRAW = "A draw may return 0 or -1.";

export const TASKS: Record<Task, { title: string; statement: string }> = {
  winner: { title: "The winner", statement: "" },
  draw: {
    title: "A draw",
    statement: "Also return -1 when a move fills the board and nobody has won.",
  },
  invalid: {
    title: "Invalid moves",
    statement:
      "Also raise or throw, and change nothing, if the cell is off the board (negative too) or " +
      "taken, the player is not 1 or 2, or the game is over. " +
      `Any exception counts, except one from a slip such as an undefined name. ${EITHER_DRAW}`,
  },
  undo: {
    title: "Undo",
    statement:
      "Also have undo(), which takes back the latest move, a winning one too. Its return is " +
      `ignored, and it is never called on an empty board. ${EITHER_DRAW}`,
  },
};

export const option = (task: Task, hasPassed: boolean): string =>
  `${TASKS[task].title}${hasPassed ? " ✓" : ""}`;
export const next = (task: Task): string => `Next task: ${TASKS[task].title.toLowerCase()}`;
export const passed = (task: Task): string =>
  task === "winner"
    ? "Every return was right: for each line and each player, in draws and near misses, and on boards up to 100×100."
    : "Every call was right, in the first task's games and in this task's own.";

/** Says what the last call does, by the rules. It names no cause in the code. */
export function explained({ exchanges }: Transcript): string {
  const turns = exchanges.map(({ turn }) => turn);
  const fact = `Here ${factOf(turns.pop() as Turn)}.`;
  if (turns.some(({ call }) => call === "undo"))
    return `An undone move must leave nothing behind. ${fact}`;
  if (turns.some(({ expected }) => expected === "refusal"))
    return `A refused move must change nothing. ${fact}`;
  return fact;
}

function factOf({ call, effect }: Turn): string {
  const move = typeof call === "string" ? undefined : call;
  const cell = move ? cellName(move) : "";
  switch (effect.kind) {
    case "made":
      return "the object could not be made";
    case "won":
      return `this move fills ${lineNames(effect.lines.map(lineNamed))}, so ${mark(effect.winner)} wins`;
    case "drawn":
      return "this move fills the board, and nobody has won";
    case "played":
      return "this move is legal, nobody has won, and the board is not full";
    case "bad-player":
      return `there is no player ${move?.player}`;
    case "off-board":
      return `${cell} is off the board`;
    case "taken":
      return `${cell} is already taken`;
    case "after-win":
      return "the game has already been won";
    case "undone":
      return "undo() must take back the latest move";
  }
}

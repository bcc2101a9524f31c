import { DEFAULT_SIZE, EXAMPLES, type Example, MAX_SIZE } from "./choices.js";
import { attempt, type EngineError, type Kind, type Paste, read_paste } from "./engine.js";
import type { Session } from "./session.js";

/** Reads text whose coordinates count from `origin`, and whose size is `n` unless it says. */
export function read(text: string, n: number, kind?: Kind, origin = 0): Paste | EngineError {
  return attempt(() => read_paste(text, kind, n, MAX_SIZE, origin));
}

/** Puts what was read on the board, at the first wrong answer if there is one. */
export function show(session: Session, { n, board, test }: Paste): void {
  if (board) session.loadBoard(board);
  else session.load(n, test?.moves);
  if (test?.wrongOutput) session.seek(test.wrongOutput.ply);
}

export function showExample(session: Session, example: Example): void {
  show(session, read_paste(EXAMPLES[example], "moves", DEFAULT_SIZE, MAX_SIZE, 0));
}

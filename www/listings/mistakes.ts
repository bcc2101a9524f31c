import type { Mistake } from "../engine.js";

/** The Python of each mistake, and what should stand in its place. Rust runs the mistakes. */
export const MISTAKES: Record<Mistake, { wrong: string; right: string }> = {
  "else-if": { wrong: "elif row + col == n - 1:", right: "if row + col == n - 1:" },
  "anti-off-by-one": { wrong: "if row + col == n:", right: "if row + col == n - 1:" },
  "no-abs": { wrong: "rows[row] == n", right: "abs(rows[row]) == n" },
  "no-sign": { wrong: "add = 1", right: "add = 1 if player == 1 else -1" },
  "draw-first": {
    wrong: "if is_full: return 0\nif has_line: return player",
    right: "if has_line: return player\nif is_full: return 0",
  },
  "empty-match": {
    wrong: "if a == b == c: return a",
    right: "if a == b == c != 0: return a",
  },
};

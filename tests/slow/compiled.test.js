// Java, C++ and Rust: the follow-up tasks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsCompiler, read } from "../node/run-test-file.js";

/** For each language, a class that answers every task. `won` decides a win from b, n, r, c and p. */
const BOARDS = {
  java: (won, draw) => `class TicTacToe {
    int n, winner; int[][] b; Deque<int[]> past = new ArrayDeque<>();
    TicTacToe(int n) { this.n = n; b = new int[n][n]; }
    boolean full(int r, int c, int dr, int dc, int p) {
        for (int i = 0; i < n; i++) if (b[r + i * dr][c + i * dc] != p) return false;
        return true;
    }
    int move(int r, int c, int p) {
        if (winner != 0 || p < 1 || p > 2 || b[r][c] != 0) throw new IllegalStateException("no " + past);
        b[r][c] = p; past.push(new int[] {r, c});
        winner = ${won} || full(0, 0, 1, 1, p) || full(0, n - 1, 1, -1, p) ? p : 0;
        return winner == 0 && past.size() == n * n ? ${draw} : winner;
    }
    void undo() { int[] m = past.pop(); b[m[0]][m[1]] = 0; winner = 0; }
}`,
  cpp: (won, draw) => `class TicTacToe {
    int n, winner = 0; vector<vector<int>> b; vector<pair<int, int>> past{};
    bool full(int r, int c, int dr, int dc, int p) {
        for (int i = 0; i < n; i++) if (b[r + i * dr][c + i * dc] != p) return false;
        return true;
    }
public:
    TicTacToe(int n) : n(n), b(n, vector<int>(n)) {}
    int move(int r, int c, int p) {
        if (winner != 0 || p < 1 || p > 2 || b.at(r).at(c)) throw invalid_argument("no");
        b[r][c] = p; past.push_back({r, c});
        winner = ${won} || full(0, 0, 1, 1, p) || full(0, n - 1, 1, -1, p) ? p : 0;
        return winner == 0 && past.size() == n * n ? ${draw} : winner;
    }
    void undo() { auto [r, c] = past.back(); past.pop_back(); b[r][c] = 0; winner = 0; }
};`,
  rust: (
    won,
    draw,
  ) => `struct TicTacToe { n: usize, winner: i32, b: Vec<Vec<i32>>, past: Vec<(usize, usize)> }
impl TicTacToe {
    fn new(n: i32) -> Self { let n = n as usize; Self { n, winner: 0, b: vec![vec![0; n]; n], past: vec![] } }
    fn make_a_move(&mut self, r: i32, c: i32, p: i32) -> i32 {
        let (n, r, c) = (self.n, r as usize, c as usize);
        if self.winner != 0 || p < 1 || p > 2 || self.b[r][c] != 0 { panic!("no {:?}", self.past); }
        self.b[r][c] = p; self.past.push((r, c));
        let b = &self.b;
        let won = ${won} || (0..n).all(|i| b[i][i] == p) || (0..n).all(|i| b[i][n - 1 - i] == p);
        self.winner = if won { p } else { 0 };
        if !won && self.past.len() == n * n { ${draw} } else { self.winner }
    }
    fn undo(&mut self) { let (r, c) = self.past.pop().unwrap(); self.b[r][c] = 0; self.winner = 0; }
}`,
};

const SCANS = {
  java: "Arrays.stream(b[r]).allMatch(x -> x == p) || full(0, c, 1, 0, p)",
  cpp: "all_of(b[r].begin(), b[r].end(), [&](int x) { return x == p; }) || full(0, c, 1, 0, p)",
  rust: "b[r].iter().all(|&x| x == p) || b.iter().filter(|row| row[c] == p).count() == n",
};

for (const [language, scan] of Object.entries(SCANS)) {
  const options = needsCompiler(language);
  const right = BOARDS[language](scan, -1);
  for (const [task, from, to] of [
    ["draw", /-1( : winner| \} else)/, "0$1"],
    ["invalid", /(self\.)?winner != 0 \|\| /, ""],
    ["undo", /(self\.)?winner = 0; \}\n\};?$/, "}\n};".replace(";", language === "cpp" ? ";" : "")],
  ])
    test(`${language}: ${task} passes a right answer and fails a wrong one`, options, () => {
      const [good, bad] = [right, right.replace(from, to)].map((code) =>
        read(language, code, { task }),
      );
      assert.deepEqual(
        [good.report?.passed, good.status, good.growth],
        [true, 0, undefined],
        good.output,
      );
      assert.deepEqual([bad.report?.passed, bad.status], [false, 1], bad.output);
    });
}

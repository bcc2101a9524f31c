// Java, C++ and Rust: the follow-up tasks, and how a move grows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsCompiler, read } from "../node/run-test-file.js";
import { counters } from "../support.js";

/** For each language, a class that answers every task. `won` decides a win from b, n, r, c and p. */
const BOARDS = {
  java: (won, draw = 0) => `class TicTacToe {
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
  cpp: (won, draw = 0) => `class TicTacToe {
    int n, winner = 0; vector<vector<int>> b; vector<pair<int, int>> past{};
    bool full(int r, int c, int dr, int dc, int p) {
        for (int i = 0; i < n; i++) if (b[r + i * dr][c + i * dc] != p) return false;
        return true;
    }
    bool mine(vector<int> line, int p) { return line[0] == p; }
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
    draw = 0,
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
  java: {
    linear: "Arrays.stream(b[r]).allMatch(x -> x == p) || full(0, c, 1, 0, p)",
    quadratic: "IntStream.range(0, n).anyMatch(k -> full(k, 0, 0, 1, p) || full(0, k, 1, 0, p))",
    unclear:
      "Arrays.stream(b).anyMatch(row -> Arrays.stream(row).distinct().sum() == 9) || full(r, 0, 0, 1, p) || full(0, c, 1, 0, p)",
  },
  cpp: {
    linear:
      "all_of(b[r].begin(), b[r].end(), [&](int x) { return x == p; }) || full(0, c, 1, 0, p)",
    quadratic:
      "[&] { for (int k = 0; k < n; k++) if (full(k, 0, 0, 1, p) || full(0, k, 1, 0, p)) return true; return false; }()",
    unclear: "(mine(b[r], p) && full(r, 0, 0, 1, p)) || full(0, c, 1, 0, p)",
  },
  rust: {
    linear: "b[r].iter().all(|&x| x == p) || b.iter().filter(|row| row[c] == p).count() == n",
    quadratic: "(0..n).any(|k| b[k].iter().all(|&x| x == p) || b.iter().all(|row| row[k] == p))",
    unclear: "b.contains(&vec![p; n]) || b.iter().all(|row| row[c] == p)",
  },
};

for (const [language, scans] of Object.entries(SCANS)) {
  const options = needsCompiler(language);
  const right = BOARDS[language](scans.linear, -1);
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

  for (const [shape, won] of Object.entries(scans))
    test(`${language}: a scan is ${shape}`, options, () => {
      const { growth, output } = read(language, BOARDS[language](won));
      assert.equal(growth?.shape, shape, output);
      assert.equal(
        growth.doubted > 0,
        shape === "unclear" || (language === "cpp" && shape === "quadratic"),
      );
    });
}

test(
  "code whose syntax is not understood keeps its verdict, and is not measured",
  needsCompiler("cpp"),
  () => {
    const code = `${counters("cpp")}\n#define BODY { return 0; }\nint pad() BODY`;
    const { report, growth } = read("cpp", code);
    assert.deepEqual([report.passed, growth.shape, growth.bars], [true, "unclear", []]);
  },
);

for (const [language, extra] of Object.entries({
  java: "class Pad { Pad() { this(1); } Pad(int é) { do é++; while (é < 0); for (;é < 0;); Runnable r = () -> System.gc(); } }",
  cpp: "constexpr int two() { int k = 0; while (k < 2) k++; return k; }\nstatic_assert(two() == 2);\nstruct Pad { int a{}, b{1}; int c = 0, d[2] = {}; };",
  rust: "const fn two() -> usize { let mut k = 0; while k < 2 { k += 1; } k }\nconst PAD: [i32; two()] = [0; 2];",
}))
  test(
    `${language}: the counters are level, and ticks break no constant, lambda or constructor`,
    needsCompiler(language),
    () => {
      const { growth, output } = read(language, `${counters(language)}\n${extra}`);
      assert.equal(growth?.shape, "level", output);
    },
  );

// Which statements of a compiled language are doubted, because they could hide a scan.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support.js";

const { SUPPORT, withTicks } = await importSource(
  "site/check/languages/index",
  "site/check/languages/ticks",
);

const CLASSES = {
  java: (
    body,
  ) => `class A { int n; int[] rows; int[][] grid; String[] texts; List<Integer> past; Set<Integer> seen;
    Map<String, Integer> sums; Map<Integer, int[]> held; Map<List<Integer>, Integer> lines; Line[] own;
    static class Line { int count(int p) { return p; } } record Cell(int row, int col) {}
    boolean bump(String key) { return sums.merge(key, 1, Integer::sum) == n; }
    int move(int row, int col, int p) { ${body}; return 0; } }`,
  cpp: (body) => `#define EACH(i) for (int i = 0; i < n; i++)
    #define GRID vector<vector<int>>
    using Row = vector<int>; struct Cell { int row, col; }; enum Mark { X, O };
    class A { int n, d = 0, a = 0, fixed[2][100]; Row row; vector<Row> grid; vector<string> texts; vector<Cell> past;
    unordered_map<int, int> sums; unordered_map<string, int> named; unordered_map<int, Row> held;
    unordered_set<int> seen; map<int, int> tree; array<int, 2> pair; bitset<100> bits;
    bool full(const Row& line) { return line[0] == n; } bool bump(int& sum) { return ++sum == n; }
    int move(int row, int col, int p) { ${body}; return 0; } };`,
  rust: (
    body,
  ) => `struct A { n: i32, rows: Vec<i32>, grid: Vec<Vec<i32>>, texts: Vec<String>, seen: HashSet<(i32, i32)>, sums: HashMap<i32, i32> }
    impl A { fn bump(sum: &mut i32) -> bool { true } const fn hidden(&self) {}
    fn make_a_move(&mut self, row: usize, col: usize, p: i32) -> i32 { ${body}; 0 } }`,
};

/** For each language, statements that take constant time or are ticked, and statements that may not. */
const STATEMENTS = {
  java: [
    [
      "rows[row] += Math.abs(p); var line = grid[row]; int[] sums = {line[0], n}",
      'bump("r" + row); String key = p + ":" + col; sums.put(key, sums.getOrDefault(key, 0) + 1)',
      'held.computeIfAbsent(p, k -> new int[2])[0]++; sums.get("d").equals(n)',
      "seen.contains(row); past.add(row); past.remove(past.size() - 1)",
      "own[row].count(p); new Cell(row, col).row()",
      'if (p > 2) throw new IllegalArgumentException("no " + past)',
      "IntStream.range(0, n).filter(i -> rows[i] == p).count()",
    ],
    [
      "past.contains(row)",
      "past.add(0, row)",
      "past.remove(row)",
      "rows = rows.clone()",
      "int[] copy = new int[n]",
      "new ArrayList<>(past)",
      "Arrays.stream(rows).sum()",
      "Arrays.stream(rows).count()",
      "Arrays.equals(rows, grid[row])",
      'texts[row] += "X"',
      "texts[row].equals(texts[col])",
      'String all = "" + past',
      "lines.get(past)",
      "sums.containsValue(n)",
      "TreeMap<Integer, Integer> tree = null; tree.get(row)",
    ],
  ],
  cpp: [
    [
      "this->row[row] += abs(p); auto& line = grid[row]; auto sum = line[0]; a += sum == d",
      "full(grid[row]); bump(sums[row]); int sums[] = {d, a}; for (int sum : sums) d += sum",
      'string key = "r" + to_string(row); named[key]++; named.count(key)',
      "held[p][row]++; seen.insert(row); auto it = sums.find(row); d = it != sums.end() && it->second == n",
      "past.push_back({row, col}); Cell last = past.back(); Mark mark = X; auto other = pair; bits.count()",
      "Row& line = p == 1 ? grid[0] : grid[1]; vector<int> four = {line[0], d, a}; fixed[p][row] = max({d, a})",
      "auto wins = [&](int sum) { return sum == n; }; wins(d); for (const auto& line : grid) d += line[0]",
    ],
    [
      "auto line = grid[row]",
      "Row line = grid[row]",
      "this->row = grid[row]",
      "d = grid[row] == grid[col]",
      "Row line(n)",
      "Row line(n, p)",
      "d = full(Row(n, p))",
      "for (auto line : grid) d += line[0]",
      "auto copy = held[p]",
      "auto& line = grid[row]; auto copy = line",
      "auto [r, c] = make_pair(grid[row], 1)",
      "grid.push_back(grid[row])",
      "d = count(grid[row].begin(), grid[row].end(), p)",
      "past.insert(past.begin(), {row, col})",
      "texts[row] += 'X'",
      "tree[row]++",
      "int line[n] = {}",
      "auto* line = new int[n]()",
      "A copy = *this",
      "EACH(i) d += i",
      "auto copy = grid",
      "again: if (++d < n) goto again",
      "auto first = [=] { return 0; }",
    ],
  ],
  rust: [
    [
      "let add = if p == 1 { 1 } else { -1 }; self.rows[row] += add; self.rows[row].abs() == self.n",
      "*self.sums.entry(p).or_insert(0) += 1; self.sums[&p] == self.n; self.seen.insert((p, p))",
      "[self.rows[row], self.n].contains(&p); [p, p].iter().any(|&sum| sum == p); Self::bump(&mut p)",
      "let wins = |sum: i32| sum == p; wins(1); assert!(row < 100); self.grid[row].iter().filter(|&&x| x == p).count()",
    ],
    [
      "self.rows.contains(&p)",
      "self.rows.iter().sum::<i32>()",
      "self.rows.clone()",
      "self.rows == self.grid[row]",
      "let (one, other) = (&self.grid[0], &self.grid[1]); one == other",
      "self.rows.insert(0, p)",
      "vec![p; row]",
      'self.texts[row] += "X"',
      'println!("{:?}", self.grid)',
      "self.hidden()",
      "let tree: BTreeMap<i32, i32>; tree.get(&p)",
    ],
  ],
};

for (const [language, [constant, doubtful]] of Object.entries(STATEMENTS))
  test(`${language}: only what could hide a scan is doubted, and no line moves`, () => {
    const isDoubted = (statement) => {
      const code = CLASSES[language](statement);
      const ticked = withTicks(SUPPORT[language], code);
      assert.equal(ticked?.split("\n").length, code.split("\n").length, statement);
      return /tick\(\d+, [1-9]/.test(ticked.split("\n").at(-1));
    };
    assert.deepEqual(
      [constant.filter(isDoubted), doubtful.filter((each) => !isDoubted(each))],
      [[], []],
    );
  });

// Java, C++ and Rust: right solutions of known cost, and the growth that is named for each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CPP_COMPILERS, lineWith, needsCompiler, read } from "../node/run-test-file.js";
import { counters } from "../support.js";

/** The counters, with more `fields`, and a `line` at the start of the move. */
const COUNTERS = {
  java: (fields, line) =>
    counters("java").replace("{", `{ ${fields}`).replace("int add =", `${line}\n int add =`),
  cpp: (fields, line) =>
    counters("cpp")
      .replace("public:", `${fields}\npublic:`)
      .replace("int add =", `${line}\n int add =`),
  rust: ([type, value], line) =>
    counters("rust")
      .replace("struct TicTacToe {", `use std::collections::*; struct TicTacToe { x: ${type},`)
      .replace(/(?<!-> |struct |impl )(Self|TicTacToe) \{/, `Self { x: ${value},`)
      .replace("let add =", `${line}\n let add =`),
};

const CASES = {
  java: [
    [
      "level",
      "enum M { X, O } record P(int r, int c) {} class Tree { Tree() { this(1); } Tree(int é) { do é++; while (é < 0); } } Map<String, Set<P>> seen = new HashMap<>(); List<Object> past = new LinkedList<>();",
      'seen.computeIfAbsent("r" + Math.abs(row), k -> new HashSet<>()).add(new P(row, col)); past.add(M.values()[player - 1] == M.X ? new Tree() : List.of(row)); if (n < 0) throw new Error("" + past);',
    ],
    [
      "linear",
      "Map<Integer, Integer> m = new HashMap<>();",
      "m.merge(col, 1, Integer::sum); Collections.max(m.values());",
    ],
    ["linear", "", "Arrays.stream(rows).map(Math::abs).sum(); Arrays.equals(rows, cols);"],
    ["quadratic", "", "for (int each : rows) cols.clone();"],
    [
      "quadratic",
      "",
      'Collections.nCopies(n, "x".repeat(n)).stream().collect(Collectors.joining());',
    ],
    ["unclear", "", "Stream.of(rows, cols).flatMapToInt(Arrays::stream).sum();"],
    ["unclear", "Map<Integer, Integer> m = new TreeMap<>();", "m.put(row * n + col, 1);"],
  ],
  cpp: [
    [
      "level",
      'unordered_map<string, unordered_set<int>> seen; vector<array<int, 2>> past; static constexpr int two() { return char_traits<char>::length("ab"); };',
      "seen[to_string(row)].insert(col); past.push_back({row, col}); static_assert(two() == 2 and true);",
    ],
    [
      "linear",
      "char line[101] = {};",
      "line[n - 1] = 'x'; if (!line[0]) memset(line, 'x', n); n += !strstr(line, \"x\");",
    ],
    ["linear", "string line = string(100, 'x');", "line.resize(n); line.find('o');"],
    [
      "quadratic",
      "vector<string> board;",
      "board.resize(n, string(n, '.')); for (auto line : board) line[0]++;",
    ],
    [
      "unclear",
      "",
      "vector<int> all(n); for (int i = 0; i < n; i++) all[i] = i * 37 % 101; sort(all.begin(), all.end());",
    ],
  ],
  rust: [
    [
      "level",
      ["HashMap<i32, HashSet<String>>", "HashMap::new()"],
      'self.x.entry(row as i32).or_default().insert(format!("{col}"));',
    ],
    ["linear", ["Vec<u32>", "vec![0; n as usize]"], "assert!(self.x == self.x);"],
    ["linear", ["HashSet<i32>", "(0..n as i32).collect()"], "self.x.iter().max();"],
    ["quadratic", ["Vec<i32>", "vec![]"], "self.x.insert(0, player);"],
    ["quadratic", ["Vec<Vec<u8>>", "vec![vec![0; n as usize]; n as usize]"], "self.x.clone();"],
    [
      "unclear",
      ["BTreeSet<[i32; 2]>", "BTreeSet::new()"],
      "self.x.insert([row as i32, col as i32]);",
    ],
    ["unclear", ["BinaryHeap<usize>", "BinaryHeap::new()"], "self.x.push(self.x.len());"],
    ["unclear", ["Vec<u8>", "vec![0; n as usize]"], "self.x.contains(&1);"],
  ],
};

for (const [language, cases] of Object.entries(CASES)) {
  const compilers = language === "cpp" ? CPP_COMPILERS : { [language]: needsCompiler(language) };
  for (const [cppCompiler, options] of Object.entries(compilers))
    for (const [shape, fields, line] of cases)
      test(`${cppCompiler} is ${shape} with ${line}`, options, () => {
        const code = COUNTERS[language](fields, line);
        const { growth, output } = read(language, code, { cppCompiler });
        assert.equal(growth?.shape, shape, output);
        assert.equal(growth.bars.length, 4);
        if (language === "java" && shape === "unclear")
          assert.equal(growth.doubted, lineWith(code, line));
      });
}

for (const [language, edit] of Object.entries({
  java: (command) => command.replace(/^java (.+)/, "javac $1 && java -cp . Check348"),
  cpp: (command) => command.replaceAll(/ -fsanitize\S+/g, ""),
  rust: (command) => command.replace(/--edition.* /, "--edition 2021 -O "),
}))
  test(
    `${language}: built in another way, it keeps its verdict and is not measured`,
    needsCompiler(language),
    () => {
      const { report, growth, output } = read(language, counters(language), { edit });
      assert.deepEqual([report?.passed, growth?.isUnmeasured], [true, true], output);
    },
  );

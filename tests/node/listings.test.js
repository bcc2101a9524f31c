// Every listing that a figure shows is compiled and run against games from the engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "tictactoe-viz";
import { readListings } from "../../scripts/listings.mjs";
import { eachRandomMove, exec, needs, PYTHON, scratch } from "../support.js";

// Each driver reads "n row col player" a line, where an n above 0 starts a new game.
const RUNNERS = {
  python: {
    file: "main.py",
    commands: [[PYTHON, "main.py"]],
    driver: `
import sys
for entry in sys.stdin:
    size, *move = map(int, entry.split())
    game = TicTacToe(size) if size else game
    print(game.move(*move))`,
  },
  java: {
    file: "Main.java",
    commands: [
      ["javac", "Main.java"],
      ["java", "Main"],
    ],
    driver: `
public class Main { public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in); TicTacToe game = null;
  while (in.hasNextInt()) { int n = in.nextInt(); if (n > 0) game = new TicTacToe(n);
    System.out.println(game.move(in.nextInt(), in.nextInt(), in.nextInt())); } } }`,
  },
  cpp: {
    file: "main.cpp",
    commands: [["g++", "-std=c++17", "-Wall", "-Werror", "-o", "main", "main.cpp"], ["./main"]],
    driver: `
#include <iostream>
int main() { TicTacToe game(1); int n, r, c, p;
  while (std::cin >> n >> r >> c >> p) { if (n) game = TicTacToe(n); std::cout << game.move(r, c, p) << "\\n"; } }`,
  },
  javascript: {
    file: "main.cjs",
    commands: [["node", "main.cjs"]],
    driver: `
let game;
for (const entry of require("fs").readFileSync(0, "utf8").split("\\n")) {
  const [n, ...move] = entry.split(" ").map(Number);
  if (n) game = new TicTacToe(n);
  console.log(game.move(...move)); }`,
  },
  rust: {
    file: "main.rs",
    commands: [["rustc", "--edition=2021", "-Dwarnings", "main.rs"], ["./main"]],
    driver: `
fn main() { let mut game = TicTacToe::new(1);
  for entry in std::io::stdin().lines() {
    let v: Vec<i32> = entry.unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
    if v[0] > 0 { game = TicTacToe::new(v[0]); }
    println!("{}", game.make_a_move(v[1], v[2], v[3])); } }`,
  },
};

const listings = readListings();
const moves = [];
/** For each strategy, the tags that its steps can be found under. */
const stepsSeen = new Map(listings.map(({ name }) => [name, new Set()]));
eachRandomMove(Game, 600, ({ game, input, winner }) => {
  moves.push({ input, winner });
  for (const [strategy, seen] of stepsSeen) {
    for (const { name, line = "" } of game.trace(strategy).steps)
      seen.add(`${name}:${line.replace(/^R\d+/, "row").replace(/^C\d+/, "col")}`);
  }
});

/** The tags of each strategy from the top of its listing down, and what each one's line says. */
const IN_ORDER = {
  counters: {
    call: /move\(/,
    sign: /add = /,
    "add:row": /rows\[.*\+= add/,
    "add:col": /cols\[.*\+= add/,
    "cross:diag": /row ===? col/,
    "add:diag": /\bdiag \+= add/,
    "cross:antiDiag": /row \+ col/,
    "add:antiDiag": /anti_?diag \+= add/i,
    "check:row": /rows\[.*==/,
    "check:col": /cols\[.*==/,
    "check:diag": /\bdiag.*==/,
    "check:antiDiag": /anti_?diag.*==/i,
    win: /return player/,
    "no-win": /\b0;?$/,
  },
  scan: {
    call: /move\(/,
    place: /= player/,
    read: /\+= 1/,
    total: /in totals/,
    win: /return/,
    "no-win": /return/,
  },
  "line-list": {
    call: /move\(/,
    place: /= player/,
    match: /all\(/,
    win: /return player/,
    "no-win": /return 0/,
  },
  "through-move": {
    call: /move\(/,
    place: /= player/,
    "cross:diag": /row == col/,
    "cross:antiDiag": /row \+ col/,
    match: /all\(/,
    win: /return player/,
    "no-win": /return 0/,
  },
};

test("there is a listing for five languages and four strategies", () => {
  assert.equal(listings.filter(({ name }) => name === "counters").length, 5);
  assert.equal(listings.filter(({ language }) => language === "python").length, 4);
  assert.deepEqual(new Set(moves.map(({ winner }) => winner)), new Set([0, 1, 2]));
});

for (const { name: strategy, language, source, tags } of listings) {
  const { file, commands, driver } = RUNNERS[language];

  test(`${strategy} in ${language} returns what the engine returns`, needs(commands[0][0]), () => {
    const folder = scratch({ [file]: `${source}\n${driver}\n` });
    for (const command of commands.slice(0, -1)) exec(folder, command);
    const [program, ...args] = commands.at(-1);
    // Windows looks for a relative program in our own folder, and not in the child's.
    const printed = exec(folder, [program.replace("./", `${folder}/`), ...args], {
      input: moves.map(({ input }) => input).join("\n"),
    });
    assert.deepEqual(
      printed.trim().split("\n").map(Number),
      moves.map(({ winner }) => winner),
    );
  });

  test(`${strategy} in ${language} has one line for each step, and no other tag`, () => {
    const matching = (step) =>
      tags.flat().filter((tag) => tag === step || tag === step.split(":")[0]);
    const steps = [...stepsSeen.get(strategy)];
    for (const step of steps) assert.equal(matching(step).length, 1, step);
    assert.deepEqual(new Set(steps.flatMap(matching)), new Set(tags.flat()));
  });

  test(`${strategy} in ${language} has its tags in order, each on the line that does it`, () => {
    assert.deepEqual(tags.flat(), Object.keys(IN_ORDER[strategy]));
    for (const [index, line] of source.split("\n").entries())
      for (const tag of tags[index]) assert.match(line, IN_ORDER[strategy][tag], tag);
  });
}

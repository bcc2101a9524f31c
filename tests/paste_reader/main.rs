//! The reader of pasted text, through `parse`, `parse_all` and `Diagnosis`.
#![cfg(all(feature = "paste", not(target_arch = "wasm32")))]

mod answers;
mod boards;
#[path = "../common/mod.rs"]
mod common;
mod constructors;
mod leftovers;
mod lists;
mod moves;
mod names;
mod printers;
mod refusals;
mod tables;

use common::{games, move_list};
use proptest::prelude::*;
use tictactoe_viz::notation::print_moves;
use tictactoe_viz::paste::{Cause, Content, ParseOptions, parse};
use tictactoe_viz::{Game, Move, Size};

/// A test that O wins at move 3. In the texts of these tests, `@` stands for it.
const TEST: &str = "[[2],[0,1,2],[1,0,1],[1,1,2]]";

/// Reads `text`, and prints a board as `XO./…`, moves as `n: row,col,player …`, or an error's code.
fn summary(text: &str, options: ParseOptions) -> String {
    match parse(text, options).map(|reading| reading.content) {
        Ok(Content::Board(board)) => board.rows().join("/"),
        Ok(Content::Moves(list)) => {
            list.moves.iter().fold(format!("{}:", list.n.get()), |all, m| {
                format!("{all} {},{},{}", m.row, m.col, m.player as u8)
            })
        }
        Err(error) => error.code().into(),
    }
}

/// Reads `text` as moves, and returns the size and the moves in our notation.
fn game(text: &str) -> (usize, String) {
    let list = move_list(&text.replace('@', TEST));
    let cell = |row, col| Size::MAX.cell(row, col).unwrap();
    let moves: Vec<Move> = list.moves.iter().map(|m| cell(m.row, m.col).by(m.player)).collect();
    (list.n.get(), print_moves(&moves))
}

/// Changes to a text that must not change how it is read.
const WRAPPINGS: &[fn(&str) -> String] = &[
    |text| text.into(),
    |text| text.to_lowercase(),
    |text| text.to_uppercase(),
    |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
    |text| text.replace('\n', "\r"),
    |text| text.replace(' ', "\u{a0}").replace('"', "”").replace('\'', "’"),
    |text| format!("\n\n{}\n\n", text.replace('\n', "\n\n")),
    |text| format!("    {}", text.replace('\n', "\n    ")),
    |text| format!("\t{}", text.replace('\n', "\n\t")),
    |text| format!("> {}", text.replace('\n', "\n> ")),
    |text| format!("```text\n{text}\n```"),
    |text| format!("Bob's interview (round 2)\n\n{text}\n\nWho wins?"),
    |text| format!("## Game 1\n{text}"),
    |text| format!("// 9,9 [1, 2]\n/* XXX\nOOO */\n{text}\n# 1,1"),
];

/// Asserts that each text, in every wrapping, has the [`summary`] `expected`.
#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let wrapped = texts.iter().flat_map(|text| WRAPPINGS.iter().map(|wrap| wrap(text)));
    let misread: Vec<String> = wrapped
        .filter(|text| summary(text, ParseOptions::default()) != expected)
        .map(|text| {
            format!(
                "{text:?} gave {:?}",
                parse(&text, ParseOptions::default())
                    .map(|_| summary(&text, ParseOptions::default()))
                    .map_err(|e| e.to_string())
            )
        })
        .collect();
    assert!(misread.is_empty(), "expected {expected}, but\n{}", misread.join("\n"));
}

/// Returns why `text` is refused.
#[track_caller]
fn cause(text: &str) -> Cause {
    parse(text, ParseOptions::default()).expect_err(text).cause
}

/// Whole games of two rows or more, which therefore have at least two moves.
fn games_over_1x1() -> impl Strategy<Value = Game> {
    games().prop_filter("1×1", |game| game.size().get() > 1)
}

/// Prints each move of `game` as `row,col,player` between `before` and `after`.
fn print_each(game: &Game, before: &str, after: &str) -> Vec<String> {
    let print = |m: &Move| format!("{before}{},{},{}{after}", m.row, m.col, m.player as u8);
    game.moves().iter().map(print).collect()
}

/// Returns what [`game`] gives for a text that is read as `played`.
fn read_back(played: &Game) -> (usize, String) {
    (played.size().get(), print_moves(played.moves()))
}

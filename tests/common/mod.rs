#![allow(dead_code, reason = "each test file uses its own share of these")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
#[cfg(feature = "paste")]
use tictactoe_viz::paste::{Content, MoveList, ParseOptions, parse};
use tictactoe_viz::{Board, Game, Player, Status};

/// A proptest configuration with a fixed seed, so that every run tries the same `cases`.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}

/// Parses `text`, and panics unless it is a move list.
#[cfg(feature = "paste")]
pub fn move_list(text: &str) -> MoveList {
    match parse(text, ParseOptions::default()).map(|reading| reading.content) {
        Ok(Content::Moves(list)) => list,
        other => panic!("{text:?} gave {other:?}"),
    }
}

/// Builds a board from rows with slashes between them, such as `XO./.X./...`.
pub fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

/// Calls `visit` after each move of every way to continue `game` with the players taking turns.
pub fn each_continuation(game: &mut Game, visit: &mut dyn FnMut(&Game)) {
    for cell in game.size().cells() {
        if game.make_move(cell.row, cell.col).is_ok() {
            visit(game);
            each_continuation(game, visit);
            game.undo();
        }
    }
}

/// Generates random games of up to 7×7, played to their end. One player often moves twice in a row,
/// because otherwise a large board would almost always be drawn.
pub fn games() -> impl Strategy<Value = Game> {
    (1..=7_usize, 0.05..0.95).prop_flat_map(|(n, share_of_x)| {
        let cells = Just((0..n * n).collect::<Vec<_>>()).prop_shuffle();
        let are_x = prop::collection::vec(prop::bool::weighted(share_of_x), n * n);
        (cells, are_x).prop_map(move |(cells, are_x)| {
            let mut game = Game::new(n).unwrap();
            for (index, is_x) in cells.into_iter().zip(are_x) {
                if game.status() == Status::InProgress {
                    let player = if is_x { Player::X } else { Player::O };
                    game.make_move_as(index / n, index % n, player).unwrap();
                }
            }
            game
        })
    })
}

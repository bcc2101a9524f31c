//! LeetCode 348: finding a tic-tac-toe winner in O(1) with row, column and diagonal counts.
//!
//! [`Counts`] is the algorithm and [`Game`] plays it. Around them, [`trace`] and [`cost`] show what
//! it saves over brute force, [`parse`] reads pasted text, [`judge`] decides whether a board is
//! possible, and [`Replay`] finds the [`Mistake`] behind a failing test. No input panics.
//!
//! ```
//! use tictactoe_viz::{Game, Player};
//!
//! let mut game = Game::new(3)?;
//! for (row, col) in [(0, 0), (0, 2), (2, 2), (1, 1), (2, 0), (1, 0)] {
//!     assert_eq!(game.make_move(row, col)?, None);
//! }
//! assert_eq!(game.make_move(2, 1)?, Some(Player::X));
//! assert_eq!(game.counts().rows, [0, -2, 3]);
//! # Ok::<(), tictactoe_viz::Error>(())
//! ```

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;

mod board;
mod counts;
mod error;
mod game;
mod judge;
mod mistakes;
mod notation;
mod position;
mod replay;
mod strategy;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use board::{Board, Cell, Line, Move, Player, Size};
pub use counts::Counts;
pub use error::Error;
pub use game::{Game, Status};
pub use judge::{Judgement, Reason, judge};
pub use mistakes::{Counterexample, Mistake, counterexample};
pub use notation::{
    Cause, Content, Kind, MAX_TEXT_BYTES, MoveList, Note, ParseError, ParseOptions, Reading,
    WrittenMove, parse, print_moves,
};
pub use position::{LineReport, Position, Prospect};
pub use replay::{Difference, Replay};
pub use strategy::{Cost, Scenario, Step, Strategy, Tally, Trace, cost, trace};

//! LeetCode 348: finding a tic-tac-toe winner in O(1) with row, column and diagonal counts.
//!
//! Give each line one count, and add 1 to it for an X or -1 for an O. On an n×n board, a line is
//! won exactly when its count reaches n or -n, so a move needs to look at only four numbers.
//!
//! ```
//! use tictactoe_viz::{Game, Player};
//!
//! let mut game = Game::new(3)?;
//! // X and O take turns along the top two rows.
//! for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
//!     assert_eq!(game.make_move(row, col)?, None);
//! }
//! assert_eq!(game.make_move(0, 2)?, Some(Player::X));
//! assert_eq!(game.counts().rows, [3, -2, 0]);
//! # Ok::<(), tictactoe_viz::Error>(())
//! ```
//!
//! # Where to start
//!
//! 1. [`Counts`] is the whole algorithm. Read [`Counts::make_move`] first.
//! 2. [`Game`] adds the rules: it refuses an illegal move with an [`Error`], and can undo and redo.
//! 3. [`Size`], [`Cell`], [`Player`], [`Move`], [`Line`] and [`Board`] are the types that those two
//!    are written in. A [`Position`] is a board together with its counts.
//!
//! The modules listed below build on this core. Rows and columns count from 0, and a *ply* is one
//! move by one player. Bad input gives an error, never a panic.
//!
//! # Cargo features
//!
//! - `check`, on by default, adds the `check` module, which tests a whole solution.
//! - `paste`, on by default, adds the `paste` module, which reads text as people paste it.
//! - `small-allocator` sets the global allocator of a WebAssembly build.

mod board;
mod counts;
mod error;
mod game;
mod position;
mod random;

#[cfg(feature = "check")]
pub mod check;
pub mod judge;
pub mod lesson;
pub mod mistakes;
pub mod notation;
#[cfg(feature = "paste")]
pub mod paste;
pub mod strategy;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use board::{Board, Cell, Line, Move, Player, Size};
pub use counts::Counts;
pub use error::Error;
pub use game::{Game, Status};
pub use position::{LineReport, Position, Prospect};

/// Runs the manual's Rust examples as tests.
#[cfg(all(doctest, feature = "check", feature = "paste"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/api.md")]
struct Manual;

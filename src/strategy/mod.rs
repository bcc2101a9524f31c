//! Four ways to find the winner, from brute force to O(1), and what each one costs.
//!
//! Choose a [`Strategy`]. Then [`trace()`] lists every [`Step`] that it takes for one move,
//! [`cost()`] counts its work and memory for that move, and a [`Tally`] adds up its work over a
//! game. [`most_reads`] is its worst case.
//!
//! The unit of work is a **read**: one cell or one counter inspected to decide whether the move
//! won. Recording the move (writing a cell, or adding to counters) is not a read.

mod cost;
mod counters;
mod detector;
mod line_list;
mod scan;
mod step;
mod tally;
mod through_move;
mod trace;

pub use cost::{Cost, cell_reads, cost, most_reads};
pub use step::Step;
pub use tally::Tally;
pub use trace::{Strategy, Trace, trace};

//! The work and memory of each strategy: for one move, and at worst.

use serde::Serialize;

use super::detector::WinDetector;
use super::step::Step;
use super::trace::{Strategy, before_last_move};
use crate::board::{Move, Size};
use crate::game::Game;

/// What one strategy spends on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cost {
    /// How many cells or counters were read to decide whether the move won.
    pub reads: u64,
    /// How many cells, counters and list entries are stored between moves.
    pub memory: usize,
}

/// What `strategy` spends on the move before the cursor. Before the first move it reads nothing.
pub fn cost(game: &Game, strategy: Strategy) -> Cost {
    let mut detector = before_last_move(game, strategy);
    let reads = game.last_move().map_or(0, |played| count_reads(detector.as_mut(), played));
    Cost { reads, memory: detector.values_stored() }
}

/// The most reads that `strategy` can need for one move of any [`Game`] of this size.
///
/// A `Game` lets one player move many times in a row. If the players take turns, the mover holds
/// only half the board, and [`Strategy::LineList`] needs about half as many reads on a large one.
pub fn most_reads(size: Size, strategy: Strategy) -> usize {
    let n = size.get();
    match (strategy, n) {
        (Strategy::Scan, _) => (2 * n + 2) * n,
        // The only move wins, on the first line that is read.
        (_, 1) => 1,
        // The mover holds all but the last row and column. Those two and the anti-diagonal end at
        // their first cell, and the other lines are read whole.
        (Strategy::LineList, _) => (2 * n - 1) * n + 3,
        // Nearly filling all four lines through the centre would already have filled the top row.
        (Strategy::ThroughMove, 3) => 10,
        // Only an odd board has a cell on both diagonals.
        (Strategy::ThroughMove, _) => (3 + n % 2) * n,
        (Strategy::Counters, _) => 4,
    }
}

/// How many times `strategy` reads each cell during the first `steps` steps of its
/// [`trace`](super::trace()). The result has one number for each cell, row by row.
pub fn cell_reads(game: &Game, strategy: Strategy, steps: usize) -> Vec<u8> {
    let n = game.size().get();
    let mut reads = vec![0; n * n];
    // A trace begins with `Step::Call`, which the detector does not report.
    let mut taken = 1;
    if let Some(played) = game.last_move() {
        before_last_move(game, strategy).wins(played, &mut |step| {
            taken += 1;
            if let Step::Read { cell, .. } | Step::Match { cell, .. } = step {
                reads[cell.row * n + cell.col] += u8::from(taken <= steps);
            }
        });
    }
    reads
}

/// Plays one move on `detector`, and returns how many reads it took.
pub(super) fn count_reads(detector: &mut dyn WinDetector, played: Move) -> u64 {
    let mut reads = 0;
    detector.wins(played, &mut |step| reads += u64::from(step.is_read()));
    reads
}

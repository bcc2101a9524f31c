//! Tells from counted steps how the cost of a move grows with n.
//!
//! Unlike a timing, a count is the same on every run, so a few sizes are enough to show a shape.

use serde::Serialize;

use super::script::Script;
use super::tasks::{Task, ending_with};
use crate::board::{Cell, Line, Player, Size};

/// The sizes at which steps are counted.
const SIZES: [usize; 4] = [8, 16, 32, 64];
/// How far a ratio may be from its ideal value, as a share of that value.
const TOLERANCE: f64 = 0.1;

/// The games to count steps on: for each size, smallest first, a win on the first and last row, the
/// first and last column, and both diagonals.
///
/// A win forces a scan to read its whole line, however early it leaves otherwise.
pub fn step_games() -> Vec<Script> {
    let wins = |size: Size| {
        let last = size.get() - 1;
        [Line::Row(0), Line::Row(last), Line::Col(0), Line::Col(last), Line::Diag, Line::AntiDiag]
            .into_iter()
            .filter_map(move |line| earliest_win(size, line))
    };
    SIZES.into_iter().flat_map(Size::new).flat_map(wins).collect()
}

fn earliest_win(size: Size, line: Line) -> Option<Script> {
    let own: Vec<Cell> = line.cells(size).collect();
    let elsewhere = size.cells().filter(|&cell| !line.contains(cell, size));
    let others: Vec<Cell> = elsewhere.take(own.len() - 1).collect();
    Some(Task::WINNER.script_of(&ending_with(size, Player::X, &own, &others)?))
}

/// The cost of a solution's costliest move at one size of the [`step_games`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepCount {
    /// The lines and loop turns that ran, and the items that built-ins are known to have read.
    pub steps: u32,
    /// The items that went to built-ins whose cost is not known.
    pub doubtful: u32,
}

impl StepCount {
    /// Makes a count from its two parts.
    pub fn new(steps: u32, doubtful: u32) -> StepCount {
        StepCount { steps, doubtful }
    }
}

/// How the steps of a move grow with n, on the [`step_games`]. Other games may cost more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// The steps are the same at every size.
    Level,
    /// The steps grow like n.
    Linear,
    /// The steps grow like n².
    Quadratic,
    /// The steps fit none of these, a size is missing, or the doubtful items could change the shape.
    Unclear,
}

impl Shape {
    /// Names the shape of `counts`, which has one count for each size, smallest first.
    pub fn of(counts: &[StepCount]) -> Shape {
        let Ok(counts) = <[StepCount; SIZES.len()]>::try_from(counts) else {
            return Shape::Unclear;
        };
        let least = Shape::fitting(counts.map(|count| count.steps.into()));
        let most =
            Shape::fitting(counts.map(|count| f64::from(count.steps) + f64::from(count.doubtful)));
        if least == most { least } else { Shape::Unclear }
    }

    /// Works from the slopes between sizes, so that a large fixed cost cannot hide the growth.
    fn fitting(steps: [f64; SIZES.len()]) -> Shape {
        let slope = |at: usize| (steps[at + 1] - steps[at]) / (SIZES[at + 1] - SIZES[at]) as f64;
        let slopes @ [first, second, third] = [0, 1, 2].map(slope);
        let is_near = |value: f64, ideal: f64| (value - ideal).abs() < TOLERANCE * ideal;
        if slopes == [0.0; 3] {
            Shape::Level
        } else if is_near(first, third) && is_near(second, third) {
            Shape::Linear
        } else if is_near(third - second, 2.0 * (second - first)) {
            // A parabola's slope rises evenly with n, and each gap between sizes is twice the last.
            Shape::Quadratic
        } else {
            Shape::Unclear
        }
    }
}

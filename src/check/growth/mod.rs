//! The games on which a move's steps are counted, and how those counts grow with n.
//!
//! No one game is the worst for every solution, so there are several families of games. Each is
//! counted at four evenly spaced sizes and fitted by itself, and the worst of them is named.

use serde::Serialize;

use super::script::Script;
use super::tasks::{Task, ending_with};
use crate::board::{Cell, Line, Player, Size};

/// How many sizes each family is counted at.
const SIZES: usize = 4;
/// How far two rises may differ, as a share of one of them, and still count as the same.
const TOLERANCE: f64 = 0.025;

/// The cells that X marks in one game, and those that O marks in between. X's last one wins.
type Marks = (Vec<Cell>, Vec<Cell>);

struct Family {
    /// The smallest size, and the gap between sizes. A crowded game is long, so its boards are small.
    unit: usize,
    /// How many moves at the end of a game are counted. Some code scans only when nobody has won.
    counted: usize,
    games: fn(Size) -> Vec<Marks>,
}

const FAMILIES: [Family; 5] = [
    Family { unit: 12, counted: 2, games: |size| quick_wins(size, false) },
    Family { unit: 12, counted: 2, games: |size| quick_wins(size, true) },
    Family { unit: 6, counted: 4, games: |size| crowded(size, |row, col, _| (row, col)) },
    Family { unit: 6, counted: 4, games: |size| crowded(size, |row, col, _| (col, row)) },
    Family {
        unit: 6,
        counted: 4,
        games: |size| crowded(size, |row, col, last| (last - row, last - col)),
    },
];

/// A win on each kind of line, which forces a scan to read that whole line.
fn quick_wins(size: Size, is_from_far_end: bool) -> Vec<Marks> {
    let last = size.get() - 1;
    let win = |line: Line| {
        let mut own: Vec<Cell> = line.cells(size).collect();
        if is_from_far_end {
            own.reverse();
        }
        (own, size.cells().filter(|&cell| !line.contains(cell, size)).take(last).collect())
    };
    [Line::Row(0), Line::Row(last), Line::Col(0), Line::Col(last), Line::Diag, Line::AntiDiag]
        .map(win)
        .into()
}

/// X fills the left half and O the right half of every row but the last, and X then wins a column.
/// A scan that leaves each line at its first mismatch must read far into all of them. `turn` mirrors
/// the board, given a row, a column and the last index, for scans that start elsewhere.
fn crowded(size: Size, turn: fn(usize, usize, usize) -> (usize, usize)) -> Vec<Marks> {
    let n = size.get();
    let turned = |Cell { row, col }| {
        let (row, col) = turn(row, col, n - 1);
        Cell { row, col }
    };
    let (own, others): Marks =
        size.cells().take(n * (n - 1) + 1).partition(|cell| cell.col < n / 2);
    vec![(own.into_iter().map(turned).collect(), others.into_iter().map(turned).collect())]
}

/// The games of one family at one size. The costliest of their counted moves stands for them all.
pub struct Sample {
    pub scripts: Vec<Script>,
    /// How many moves at the end of each script are counted.
    pub counted: usize,
}

/// Every sample, family by family, and in each from the smallest board to the largest.
pub fn samples() -> Vec<Sample> {
    let of_family = |family: &'static Family| {
        (1..=SIZES).flat_map(|step| Size::new(step * family.unit)).map(|size| {
            let game = |(own, others): Marks| ending_with(size, Player::X, &own, &others);
            let games = (family.games)(size).into_iter().filter_map(game);
            let scripts = games.map(|game| Task::WINNER.script_of(&game)).collect();
            Sample { scripts, counted: family.counted }
        })
    };
    FAMILIES.iter().flat_map(of_family).collect()
}

/// How the steps of a move grow with n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Level,
    Linear,
    Quadratic,
    /// The counts fit none of these, some are missing, or what is in doubt could change the shape.
    Unclear,
}

/// What the counts of a solution show.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    /// The shape of the worst family.
    shape: Shape,
    /// The steps were seen to grow at least like this, even if `shape` is unclear.
    at_least: Shape,
    /// The indices of the samples of the family that grew fastest.
    samples: Vec<usize>,
}

impl Fit {
    /// For each sample that was counted, `steps` has the steps that are certain, and `most` has
    /// those and all that is in doubt. Nothing is level if something of unknown cost ran.
    pub fn of(steps: &[f64], most: &[f64], has_unknown: bool) -> Fit {
        let floors = steps.chunks_exact(SIZES).map(at_least).enumerate();
        let (family, at_least) =
            floors.rev().max_by_key(|&(_, shape)| shape).unwrap_or((0, Shape::Level));
        let is_whole = most.len() == SIZES * FAMILIES.len();
        let at_most = most.chunks_exact(SIZES).map(at_most).max().filter(|_| is_whole);
        let is_settled = at_most == Some(at_least) && !(has_unknown && at_least == Shape::Level);
        Fit {
            shape: if is_settled { at_least } else { Shape::Unclear },
            at_least,
            samples: (family * SIZES..steps.len()).take(SIZES).collect(),
        }
    }
}

/// The rises from each size to the next. They are the same for a straight line and grow evenly for
/// a parabola, however large a fixed cost is.
fn rises(counts: &[f64]) -> [f64; 3] {
    [0, 1, 2].map(|at| counts[at + 1] - counts[at])
}

fn is_within(value: f64, limit: f64) -> bool {
    value <= limit + TOLERANCE * limit.abs()
}

fn at_least(steps: &[f64]) -> Shape {
    let [first, second, third] = rises(steps);
    if first > 0.0 && !is_within(second, first) && is_within(second - first, third - second) {
        Shape::Quadratic
    } else if second > 0.0 && is_within(second, third) {
        Shape::Linear
    } else {
        Shape::Level
    }
}

fn at_most(most: &[f64]) -> Shape {
    let [first, second, third] = rises(most);
    if second <= 0.0 && third <= 0.0 {
        Shape::Level
    } else if is_within(third, second) {
        Shape::Linear
    } else if is_within(third - second, second - first) {
        Shape::Quadratic
    } else {
        Shape::Unclear
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::{Level, Linear, Quadratic, Unclear};
    use super::*;

    fn counts(steps: impl Fn(f64) -> f64) -> Vec<f64> {
        samples().iter().map(|sample| steps(sample.scripts[0].n.get() as f64)).collect()
    }

    fn shapes(steps: &[f64], most: &[f64], has_unknown: bool) -> (Shape, Shape) {
        let Fit { shape, at_least, .. } = Fit::of(steps, most, has_unknown);
        (shape, at_least)
    }

    fn shapes_of(steps: fn(f64) -> f64) -> (Shape, Shape) {
        shapes(&counts(steps), &counts(steps), false)
    }

    #[test]
    fn a_fixed_cost_hides_no_shape() {
        assert_eq!(shapes_of(|_| 9.0), (Level, Level));
        assert_eq!(shapes_of(|n| 500.0 + n), (Linear, Linear));
        assert_eq!(shapes_of(|n| n * n / 2.0 + 40.0 * n), (Quadratic, Quadratic));
    }

    #[test]
    fn any_other_curve_is_unclear() {
        assert_eq!(shapes_of(f64::log2), (Unclear, Level));
        assert_eq!(shapes_of(|n| n * n.log2()), (Unclear, Linear));
        assert_eq!(shapes_of(|n| n.powi(3)), (Unclear, Quadratic));
    }

    #[test]
    fn the_worst_family_is_named_and_charted() {
        let last_family = SIZES * (FAMILIES.len() - 1);
        let steps = [&counts(|n| n)[..last_family], &counts(|n| n * n)[last_family..]].concat();
        let fit = Fit::of(&steps, &steps, false);
        assert_eq!((fit.shape, fit.samples), (Quadratic, (last_family..steps.len()).collect()));
    }

    #[test]
    fn doubt_matters_only_if_it_could_change_the_shape() {
        let (level, linear) = (counts(|_| 9.0), counts(|n| 500.0 + n));
        assert_eq!(shapes(&level, &counts(|_| 12.0), false), (Level, Level));
        assert_eq!(shapes(&linear, &counts(|n| 500.0 + 2.0 * n), false), (Linear, Linear));
        assert_eq!(shapes(&level, &linear, false), (Unclear, Level));
        assert_eq!(shapes(&level, &level, true), (Unclear, Level));
    }

    #[test]
    fn no_shape_is_named_from_some_of_the_samples() {
        assert_eq!(shapes(&[9.0; 2 * SIZES], &[9.0; 2 * SIZES], false), (Unclear, Level));
    }

    #[test]
    fn every_sample_has_games_that_their_last_move_wins() {
        for Sample { scripts, counted } in samples() {
            assert!(!scripts.is_empty());
            for Script { turns, .. } in scripts {
                assert!(turns.len() > counted);
                assert_eq!(turns.last().unwrap().expected, crate::check::Expected::Value(1));
            }
        }
    }
}

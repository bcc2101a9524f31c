//! The games on which a move's steps are counted, and how those counts grow with n.
//!
//! No one game is the worst for every solution, so there are several families of games. Each is
//! counted at evenly spaced sizes and fitted by itself, and the worst of them is named.

pub mod blocks;
pub mod steps;

use serde::Serialize;

use super::script::Script;
use super::tasks::{Task, ending_with};
use crate::board::{Cell, Line, Player, Size};

/// What is counted.
#[derive(Clone, Copy)]
pub enum Unit {
    /// Lines, loop turns and the items that a library reads. These counts are exact.
    Steps,
    /// The blocks of machine code that run, and the bytes that are copied. These are uneven.
    Blocks,
}

impl Unit {
    /// How many sizes each family is counted at. It takes more to see through uneven counts.
    const fn sizes(self) -> usize {
        match self {
            Unit::Steps => 4,
            Unit::Blocks => 8,
        }
    }
}

/// The cells that X marks in one game, and those that O marks in between. X's last one wins.
type Marks = (Vec<Cell>, Vec<Cell>);

struct Family {
    /// Whether its games fill most of the board. They are then long, so their boards are small.
    is_crowded: bool,
    games: fn(Size) -> Vec<Marks>,
}

const FAMILIES: [Family; 6] = [
    Family { is_crowded: false, games: |size| quick_wins(size, false) },
    Family { is_crowded: false, games: |size| quick_wins(size, true) },
    Family { is_crowded: true, games: |size| crowded(size, |row, col, _| (row, col)) },
    Family { is_crowded: true, games: |size| crowded(size, |row, col, _| (col, row)) },
    Family {
        is_crowded: true,
        games: |size| crowded(size, |row, col, last| (last - row, last - col)),
    },
    Family { is_crowded: true, games: broken_lines },
];

impl Family {
    fn sizes(&self, unit: Unit) -> impl Iterator<Item = Size> {
        let (least, gap) = match (unit, self.is_crowded) {
            (Unit::Steps, false) => (12, 12),
            (Unit::Steps, true) | (Unit::Blocks, false) => (6, 6),
            (Unit::Blocks, true) => (6, 2),
        };
        (least..).step_by(gap).take(unit.sizes()).flat_map(Size::new)
    }

    /// How many moves at the end of a game are counted. Some code scans only when nobody has won.
    fn counted(&self) -> usize {
        if self.is_crowded { 4 } else { 2 }
    }
}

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

/// X has the top half of the rows and O the bottom half, but for a break near the middle of each. A
/// scan that first tests a line's two ends must then read far into every one. X wins on its lowest
/// row, which has no break. The second game is the same with columns.
fn broken_lines(size: Size) -> Vec<Marks> {
    let half = size.get() / 2;
    let (winning_row, broken_col) = (half - 1, half - 1);
    let is_own =
        |cell: &Cell| cell.row == winning_row || (cell.row < half) != (cell.col == broken_col);
    // One break stays empty, so that X has just one mark more than O.
    let empty = Cell { row: size.get() - 1, col: broken_col };
    let (mut own, others): Marks = size.cells().filter(|&cell| cell != empty).partition(is_own);
    own.sort_by_key(|cell| cell.row == winning_row);
    let turned =
        |cells: &[Cell]| cells.iter().map(|cell| Cell { row: cell.col, col: cell.row }).collect();
    vec![(turned(&own), turned(&others)), (own, others)]
}

/// The games of one family at one size.
pub struct Sample {
    pub scripts: Vec<Script>,
    /// How many moves at the end of each script are counted.
    pub counted: usize,
}

/// Every sample, family by family, and in each from the smallest board to the largest.
pub fn samples(unit: Unit) -> Vec<Sample> {
    let of_family = |family: &'static Family| {
        family.sizes(unit).map(|size| {
            let game = |(own, others): Marks| ending_with(size, Player::X, &own, &others);
            let games = (family.games)(size).into_iter().filter_map(game);
            let scripts = games.map(|game| Task::WINNER.script_of(&game)).collect();
            Sample { scripts, counted: family.counted() }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_has_games_that_their_last_move_wins() {
        for Sample { scripts, counted } in [Unit::Steps, Unit::Blocks].into_iter().flat_map(samples)
        {
            assert!(!scripts.is_empty());
            for Script { turns, .. } in scripts {
                assert!(turns.len() > counted);
                assert_eq!(turns.last().unwrap().expected, crate::check::Expected::Value(1));
            }
        }
    }
}

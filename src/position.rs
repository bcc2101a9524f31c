//! A board together with its counts.

use serde::Serialize;

use crate::board::{Board, Cell, Line, Player, Size};
use crate::counts::Counts;

/// Any arrangement of marks, legal or not, with counts that always match it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    counts: Counts,
}

/// Who can still fill a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Prospect {
    /// It has no marks, so either player can.
    Empty,
    /// It has one player's marks, and room for more.
    Open,
    /// It has both players' marks, so neither can.
    Blocked,
    /// One player has filled it.
    Won,
}

/// What a line's count leaves out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineReport {
    /// The line's cells, in order.
    pub marks: Vec<Option<Player>>,
    /// How many are X.
    pub xs: usize,
    /// How many are O.
    pub os: usize,
    /// The X's minus the O's.
    pub count: i32,
    /// Whether the line can still be won.
    pub prospect: Prospect,
}

impl Position {
    /// An empty board.
    pub fn new(size: Size) -> Position {
        Position { board: Board::new(size), counts: Counts::new(size) }
    }

    /// Counts the marks of `board`.
    pub fn of(board: &Board) -> Position {
        let mut position = Position::new(board.size());
        for mark in board.marks() {
            position.set(mark.cell(), Some(mark.player));
        }
        position
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The marks.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The counts.
    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The lines that `player` has filled. O(n).
    pub fn lines_won_by(&self, player: Player) -> Vec<Line> {
        self.size().lines().filter(|&line| self.counts.owner(line) == Some(player)).collect()
    }

    /// Looks along one line. O(n).
    pub fn report(&self, line: Line) -> LineReport {
        let marks: Vec<_> = line.cells(self.size()).map(|cell| self.board.get(cell)).collect();
        let held_by = |player| marks.iter().filter(|&&mark| mark == Some(player)).count();
        let (xs, os) = (held_by(Player::X), held_by(Player::O));
        let prospect = match (xs, os) {
            (0, 0) => Prospect::Empty,
            (1.., 1..) => Prospect::Blocked,
            _ if self.counts.owner(line).is_some() => Prospect::Won,
            _ => Prospect::Open,
        };
        LineReport { marks, xs, os, count: self.counts.get(line), prospect }
    }

    /// Replaces whatever is on `cell`. O(1).
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Player>) {
        let worth = |mark: Option<Player>| mark.map_or(0, Player::sign);
        self.counts.add(cell, self.size(), worth(mark) - worth(self.board.get(cell)));
        self.board.set(cell, mark);
    }
}

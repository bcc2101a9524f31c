//! The board, and the small types that describe it: sizes, cells, players and lines.

mod cell;
mod line;
mod size;

pub(crate) use cell::player_number;
pub use cell::{Cell, Move, Player};
pub use line::Line;
pub use size::Size;

use serde::{Serialize, Serializer};

use crate::error::Error;

/// An n×n grid of marks. It may hold an arrangement that no game could reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    marks: Vec<Option<Player>>,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board { size, marks: vec![None; size.area()] }
    }

    /// Reads n rows of n characters: `X` or `O` in either case, and `.` or a space for an empty
    /// cell. For looser text, use `paste::parse`.
    ///
    /// # Errors
    ///
    /// Returns [`Error::BadSize`] if there are no rows or too many, and [`Error::BadRow`] for the
    /// first row with the wrong length or another character.
    pub fn from_rows<Row: AsRef<str>>(rows: &[Row]) -> Result<Board, Error> {
        let size = Size::new(rows.len())?;
        let mut marks = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().enumerate() {
            let bad_row = Error::BadRow { row, n: size.get() };
            if text.as_ref().len() != size.get() {
                return Err(bad_row);
            }
            for symbol in text.as_ref().bytes() {
                marks.push(match symbol {
                    b'X' | b'x' => Some(Player::X),
                    b'O' | b'o' => Some(Player::O),
                    b'.' | b' ' => None,
                    _ => return Err(bad_row),
                });
            }
        }
        Ok(Board { size, marks })
    }

    /// The rows as [`Board::from_rows`] reads them, such as `XO.`.
    pub fn rows(&self) -> Vec<String> {
        (0..self.size.get()).filter_map(|row| self.row(row)).collect()
    }

    /// One row as text, such as `XO.`, or `None` if `row` is off the board.
    pub fn row(&self, row: usize) -> Option<String> {
        let symbol = |mark: &Option<Player>| match mark {
            Some(Player::X) => 'X',
            Some(Player::O) => 'O',
            None => '.',
        };
        Some(self.marks.chunks(self.size.get()).nth(row)?.iter().map(symbol).collect())
    }

    /// The size of this board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark on `cell`. A cell off the board has none.
    pub fn get(&self, cell: Cell) -> Option<Player> {
        let n = self.size.get();
        if cell.row < n && cell.col < n { self.marks[cell.row * n + cell.col] } else { None }
    }

    /// Every mark, row by row.
    pub fn marks(&self) -> impl Iterator<Item = Move> {
        self.size.cells().filter_map(|cell| Some(cell.by(self.get(cell)?)))
    }

    /// Changes a cell from empty to X, from X to O, or from O to empty.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn cycle(&mut self, cell: Cell) {
        let next = match self.get(cell) {
            None => Some(Player::X),
            Some(Player::X) => Some(Player::O),
            Some(Player::O) => None,
        };
        self.set(cell, next);
    }

    /// Puts `mark` on `cell`, or empties the cell. The caller checks that `cell` is on the board.
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Player>) {
        self.marks[cell.row * self.size.get() + cell.col] = mark;
    }

    /// How many values this board stores, for comparing the strategies' memory.
    pub(crate) fn values_stored(&self) -> usize {
        self.marks.len()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

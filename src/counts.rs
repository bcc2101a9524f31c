//! The O(1) algorithm: one number for each line, and no board at all.

use serde::Serialize;

use crate::board::{Cell, Line, Player, Size};

/// For each line, its X's minus its O's.
///
/// A line has n cells, each worth +1, -1 or 0. So its count reaches n only when every cell is X,
/// and -n only when every cell is O.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    /// One count for each row.
    pub rows: Vec<i32>,
    /// One count for each column.
    pub cols: Vec<i32>,
    /// The count of the main diagonal.
    pub diag: i32,
    /// The count of the anti-diagonal.
    pub anti_diag: i32,
}

impl Counts {
    pub(crate) fn new(size: Size) -> Counts {
        Counts { rows: vec![0; size.get()], cols: vec![0; size.get()], diag: 0, anti_diag: 0 }
    }

    /// The count of `line`. A line off the board counts 0.
    pub fn get(&self, line: Line) -> i32 {
        match line {
            Line::Row(row) => self.rows.get(row).copied().unwrap_or(0),
            Line::Col(col) => self.cols.get(col).copied().unwrap_or(0),
            Line::Diag => self.diag,
            Line::AntiDiag => self.anti_diag,
        }
    }

    /// The player who holds every cell of `line`: the whole win check.
    pub fn owner(&self, line: Line) -> Option<Player> {
        let count = self.get(line);
        let is_full = count.unsigned_abs() as usize == self.rows.len();
        is_full.then_some(if count > 0 { Player::X } else { Player::O })
    }

    /// Adds `amount` to the lines through `cell`: a player's sign to move, its negative to undo.
    pub(crate) fn add(&mut self, cell: Cell, size: Size, amount: i32) {
        for line in cell.lines(size) {
            self.add_to(line, amount);
        }
    }

    pub(crate) fn add_to(&mut self, line: Line, amount: i32) {
        match line {
            Line::Row(row) => self.rows[row] += amount,
            Line::Col(col) => self.cols[col] += amount,
            Line::Diag => self.diag += amount,
            Line::AntiDiag => self.anti_diag += amount,
        }
    }
}

//! A table as a board.

use super::as_moves::checked_size;
use super::error::{Cause, Fault};
use super::labels::Labels;
use super::options::ParseOptions;
use super::reading::{Content, Note, Reading};
use super::table::{Item, Row, Table, Value};
use crate::board::Board;
use crate::cell::Player;

impl Table {
    pub fn as_board(&self, labels: &Labels, options: ParseOptions) -> Result<Reading, Fault> {
        let cells = self.square()?;
        let (n, at) = (cells.len().isqrt(), self.rows[0].at);
        if let Some((_, stated)) = labels.size.filter(|&(_, stated)| stated != n as isize) {
            let stated = checked_size(at, stated, options)?.get();
            return Err(Cause::Ragged { cells: n, n: stated }.at(at));
        }
        let mut board = Board::new(checked_size(at, n as isize, options)?);
        let alphabet = Alphabet::of(&cells);
        for (index, (cell, item)) in board.size().cells().zip(&cells).enumerate() {
            board.set(cell, alphabet.mark(item, index)?);
        }
        Ok(Reading { content: Content::Board(board), notes: alphabet.notes() })
    }

    /// Whether it has n rows of n cells, for an n over 1.
    pub fn is_square(&self) -> bool {
        self.rows.len() > 1 && self.square().is_ok_and(|cells| cells.len() > self.rows.len())
    }

    /// The n² cells, row by row.
    fn square(&self) -> Result<Vec<Item>, Fault> {
        let first = self.rows.first().ok_or(Cause::Empty.at(0))?;
        if self.rows.len() == 1 {
            return folded(first.at, first.items.clone());
        }
        if self.rows.len() >= 9 && self.rows.iter().all(|row| row.items.len() <= 1) {
            // Each cell is drawn in its own brackets: `[X][ ][O]`.
            let cell = |row: &Row| {
                row.items.first().copied().unwrap_or(Item { at: row.at, value: Value::Absent })
            };
            return folded(first.at, self.rows.iter().map(cell).collect());
        }

        let rows = self.without_spare_rows();
        let n = rows.len();
        let is_indented = |skip: usize| {
            rows.iter().all(|row| {
                row.items.len() == n + skip && row.items[..skip].iter().all(Item::is_absent)
            })
        };
        let has_spare_columns = rows.iter().all(|row| row.filled().len() <= n);
        let skip = first.items.len().saturating_sub(n);
        let skip = if !has_spare_columns && is_indented(skip) { skip } else { 0 };
        let mut cells = Vec::new();
        for row in rows {
            // In a string of cells a space is a cell, so there is none to spare.
            let used = if row.is_run { row.items.len() } else { row.filled().len() };
            match row.items.get(skip..skip + n) {
                Some(items) if used <= skip + n => cells.extend(items),
                _ => return Err(Cause::Ragged { cells: row.items.len(), n }.at(row.at)),
            }
        }
        Ok(cells)
    }

    /// Drops the empty rows that make it taller than wide, if there is only one way to.
    fn without_spare_rows(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        let mut spare = rows.len().saturating_sub(rows[0].items.len().max(1));
        let is_empty = |row: &&Row| row.items.iter().all(Item::is_empty);
        let empty = rows.iter().copied().filter(is_empty).count();
        let first_run =
            rows.iter().copied().skip_while(|row| !is_empty(row)).take_while(is_empty).count();
        if empty == spare || (empty > spare && empty == first_run) {
            rows.retain(|row| {
                let is_spare = spare > 0 && is_empty(row);
                spare -= usize::from(is_spare);
                !is_spare
            });
        }
        rows
    }
}

fn folded(at: usize, mut cells: Vec<Item>) -> Result<Vec<Item>, Fault> {
    let area = cells.len().isqrt().pow(2);
    if area == 0 || !cells[area..].iter().all(Item::is_absent) || cells.len() > area + 1 {
        return Err(Cause::NotSquare { cells: cells.len() }.at(at));
    }
    cells.truncate(area);
    Ok(cells)
}

/// What the numbers on a board stand for. Only 0 is in doubt: an empty cell, or a mistyped O.
struct Alphabet {
    has_letters: bool,
    has_two: bool,
    zero: Option<Note>,
}

impl Alphabet {
    fn of(cells: &[Item]) -> Alphabet {
        let count = |value| cells.iter().filter(|item| item.value == value).count();
        let (xs, os) = (count(Value::Mark(Player::X)), count(Value::Mark(Player::O)));
        let (zeros, twos) = (count(Value::Number(0)), count(Value::Number(2)));
        let has_letters = xs + os > 0;
        let has_blanks = cells.iter().any(Item::is_empty);
        let zero_is_o = if has_letters {
            has_blanks || (os == 0 && zeros <= xs + 1)
        } else {
            has_blanks && twos + count(Value::Number(-1)) == 0
        };
        let zero = (zeros > 0).then_some(if zero_is_o { Note::ZeroIsO } else { Note::ZeroIsEmpty });
        Alphabet { has_letters, has_two: twos > 0, zero }
    }

    fn mark(&self, item: &Item, index: usize) -> Result<Option<Player>, Fault> {
        match item.value {
            Value::Absent | Value::Blank => Ok(None),
            Value::Mark(player) => Ok(Some(player)),
            Value::Number(0) => Ok((self.zero == Some(Note::ZeroIsO)).then_some(Player::O)),
            // Console games number their free cells from 1.
            Value::Number(number) if self.has_letters && number == index as isize + 1 => Ok(None),
            Value::Number(1) if !self.has_letters => Ok(Some(Player::X)),
            Value::Number(2) if !self.has_letters => Ok(Some(Player::O)),
            Value::Number(-1) if !self.has_letters && !self.has_two => Ok(Some(Player::O)),
            Value::Number(_) => Err(Cause::BadCell.at(item.at)),
        }
    }

    fn notes(&self) -> Vec<Note> {
        let numbers =
            (!self.has_letters && (self.has_two || self.zero.is_some())).then_some(Note::Numbers);
        numbers.into_iter().chain(self.zero).collect()
    }
}

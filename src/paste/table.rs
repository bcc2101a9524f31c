//! Rows of values: what every grammar yields, before it is read as moves or as a board.

use super::error::{Cause, Fault};
use super::labels::NULLS;
use super::span::Span;
use super::token::number;
use crate::cell::Player;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    /// Nothing was written: an empty cell, or only the space after a last separator.
    Absent,
    /// A sign for an empty cell.
    Blank,
    Mark(Player),
    Number(isize),
}

pub fn value(span: Span) -> Option<Value> {
    let text = span.trim();
    if let Some(number) = number(text) {
        return Some(Value::Number(number));
    }
    Some(match text.trim_of(b"_*").bytes {
        [] if text.is_empty() => Value::Absent,
        [] if text.len() <= 3 => Value::Blank,
        b"x" => Value::Mark(Player::X),
        b"o" => Value::Mark(Player::O),
        _ if text.is_one_of(". - # b e empty blank &nbsp; \\0") || text.is_one_of(NULLS) => {
            Value::Blank
        }
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub struct Item {
    pub at: usize,
    pub value: Value,
}

impl Item {
    pub fn read(span: Span) -> Result<Item, Fault> {
        let at = span.trim().at();
        Ok(Item { at, value: value(span).ok_or(Cause::BadCell.at(at))? })
    }

    pub fn is_absent(&self) -> bool {
        self.value == Value::Absent
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.value, Value::Absent | Value::Blank)
    }
}

pub struct Row {
    pub at: usize,
    pub items: Vec<Item>,
    /// Whether its items stood side by side, as in `102`, which no move is written as.
    pub is_run: bool,
}

impl Row {
    pub fn of_cells(line: Span, cells: &[Span]) -> Result<Row, Fault> {
        Ok(Row {
            at: line.at(),
            items: cells.iter().copied().map(Item::read).collect::<Result<Vec<_>, _>>()?,
            is_run: false,
        })
    }

    pub fn of_characters(line: Span) -> Result<Row, Fault> {
        let characters: Vec<Span> = line.bytes.chunks(1).map(Span::whole).collect();
        Ok(Row { is_run: line.len() > 1, ..Row::of_cells(line, &characters)? })
    }

    pub fn pad(&mut self, width: usize) {
        self.items.resize(width.max(self.items.len()), Item { at: self.at, value: Value::Absent });
    }

    /// The items, less the absent ones at the end that spreadsheets add.
    pub fn filled(&self) -> &[Item] {
        let end = self.items.iter().rposition(|item| !item.is_absent());
        &self.items[..end.map_or(0, |last| last + 1)]
    }
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
}

impl Table {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows.iter().flat_map(|row| &row.items)
    }

    /// A negative number is a usual O, and a very unusual coordinate.
    pub fn has_negative(&self) -> bool {
        self.items().any(|item| matches!(item.value, Value::Number(..0)))
    }

    /// Which of two faults to report, when it is neither moves nor a board.
    pub fn looks_like_moves(&self) -> bool {
        let is_short = self.rows.first().is_none_or(|row| row.filled().len() <= 3);
        let is_numeric =
            self.items().all(|item| matches!(item.value, Value::Number(_) | Value::Absent));
        is_short
            && is_numeric
            && !self.rows.iter().any(|row| row.is_run)
            && !(self.has_negative() && self.is_square())
    }
}

//! Reads the value of one cell or one coordinate, such as `X`, `_` or `-1`.

use super::span::Span;
use crate::board::Player;
use crate::paste::error::{Cause, ReadError};

pub const DIGITS: &str = "0123456789";
/// The words for "no value" in the languages that people paste.
pub const NULLS: &[&str] = &["null", "none", "nil", "nullptr", "undefined"];
/// The characters allowed in a row whose cells have no separator, such as `xo.`.
pub const CELL_CHARACTERS: &str = "xoabe._-*#0123456789";

/// What one cell or one part of a move says.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    /// The field is empty or all spaces, like the middle one of `X,,O`.
    Absent,
    /// A sign for an empty cell, such as `.` or `_`. Words such as `null` are all stored as `n`.
    Blank(u8),
    Mark(Player),
    Number(isize),
    /// The letter A, LeetCode 1275's first player. On a board with an A, `Blank(b'b')` is player B.
    A,
}

/// Reads a value, ignoring spaces and quotes around it. Returns `None` for any other text.
pub fn value(span: Span) -> Option<Value> {
    let text = span.trim().unquoted().trim();
    if let Some(number) = number(text) {
        return Some(Value::Number(number));
    }
    let Some(&first) = text.bytes.first() else { return Some(Value::Absent) };
    let is_blank_word =
        text.is_one_of(&["empty", "blank", "&nbsp;", "\\0"]) || text.is_one_of(NULLS);
    // Markdown's emphasis (`**X**`) and a grid's underlines (`_X_`) are not part of a mark.
    match text.trim_of("_*`").bytes {
        b"x" => Some(Value::Mark(Player::X)),
        b"o" => Some(Value::Mark(Player::O)),
        b"a" => Some(Value::A),
        [] if text.len() == 1 || text.is_one_of(&["__", "___"]) => Some(Value::Blank(first)),
        &[sign @ (b'.' | b'-' | b'#' | b'b' | b'e')] => Some(Value::Blank(sign)),
        _ => is_blank_word.then_some(Value::Blank(b'n')),
    }
}

/// Reads an integer, which may be signed or printed as a float: `-1`, `+1`, `2.` or `2.0`.
pub fn number(span: Span) -> Option<isize> {
    let unsigned = span.skip(usize::from(span.starts_with_any("-+")));
    let digits = unsigned.slice(0, unsigned.run_of(DIGITS));
    let is_whole = unsigned.skip(digits.len()).is_one_of(&["", ".", ".0"]);
    // The number saturates as an `i32`, so that a huge one reads the same on every target.
    let grow =
        |sum: i32, digit: &u8| sum.saturating_mul(10).saturating_add(i32::from(digit - b'0'));
    let size = digits.bytes.iter().fold(0, grow) as isize;
    (is_whole && !digits.is_empty()).then_some(if span.starts_with("-") { -size } else { size })
}

/// A value and its offset in the text.
#[derive(Clone, Copy)]
pub struct Item {
    pub at: usize,
    pub value: Value,
}

/// The values of one move, or of one of a board's rows.
#[derive(Clone)]
pub struct Row {
    pub at: usize,
    pub items: Vec<Item>,
}

impl Row {
    /// Reads each span as one value. Fails at the first that is not a value.
    pub fn of_cells(at: usize, cells: &[Span]) -> Result<Row, ReadError> {
        let item = |&cell: &Span| {
            let at = cell.trim().at;
            Ok(Item { at, value: value(cell).ok_or(Cause::BadCell.at(at))? })
        };
        Ok(Row { at, items: cells.iter().map(item).collect::<Result<_, _>>()? })
    }

    /// Reads each character as one value, as in `xo.`.
    pub fn of_characters(line: Span) -> Result<Row, ReadError> {
        Row::of_cells(line.at, &characters(line))
    }

    /// Returns the items without the absent ones at the end: `0,1,,` has two.
    pub fn filled(&self) -> &[Item] {
        let last = self.items.iter().rposition(|item| item.value != Value::Absent);
        &self.items[..last.map_or(0, |last| last + 1)]
    }
}

/// Splits a line into spans of one byte each.
pub fn characters(line: Span<'_>) -> Vec<Span<'_>> {
    (0..line.len()).map(|index| line.slice(index, index + 1)).collect()
}

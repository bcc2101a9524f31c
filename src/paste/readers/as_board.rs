//! Interprets rows of values as a board.

use super::candidate::{FoundBoard, MIXED_BLANKS_PENALTY, NO_PENALTY};
use crate::board::{Board, Player, Size};
use crate::judge::{Judgement, judge};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::value::{Item, Row, Value};
use crate::paste::reading::Note;

/// Reads n rows of n cells. Rows of any other length are an error, and are never padded or cut.
pub fn as_board(rows: &[Row]) -> Result<Vec<FoundBoard>, ReadError> {
    let n = rows.len();
    if let Some(row) = rows.iter().find(|row| row.items.len() != n) {
        return Err(Cause::Ragged { cells: row.items.len(), n }.at(row.at));
    }
    let cells = rows.iter().flat_map(|row| &row.items).copied().collect();
    as_flat_board(&Row { at: rows.first().map_or(0, |row| row.at), items: cells })
}

/// Reads one row of n² cells, such as `xo..x...o`. A separator may follow the last cell.
///
/// There are two boards if only taking -1 for an empty cell, and not for O, gives a legal one.
pub fn as_flat_board(row: &Row) -> Result<Vec<FoundBoard>, ReadError> {
    let n = row.items.len().isqrt();
    let cells = &row.items[..n * n];
    let is_square = row.filled().len() <= cells.len() && row.items.len() <= cells.len() + 1;
    // A lone `X` is a 1×1 board, but a lone `1` or `.` is not.
    if !is_square || (n <= 1 && !matches!(cells, [Item { value: Value::Mark(_), .. }])) {
        return Err(Cause::NotSquare { cells: row.items.len() }.at(row.at));
    }
    let size =
        Size::new(n).map_err(|_| Cause::BadSize { n: n as isize, max: Size::MAX }.at(row.at))?;
    let alphabet = Alphabet::of(cells);
    let mut boards = vec![alphabet.read(size, cells)?];
    let is_legal =
        |found: &FoundBoard, first| matches!(judge(&found.board, first), Judgement::Legal { .. });
    if matches!(alphabet, Alphabet::Numbers { o: -1, .. })
        && cells.iter().any(|item| item.value == Value::Number(-1))
        && !is_legal(&boards[0], Player::X)
    {
        let other = Alphabet::MinusIsEmpty { o: 0 }.read(size, cells).ok();
        boards.extend(other.filter(|it| is_legal(it, Player::X) || is_legal(it, Player::O)));
    }
    Ok(boards)
}

/// Whether empty cells are written in more than one way. An underscore counts as a space, because a
/// grid such as `_X_|___` underlines every row but its last.
fn has_mixed_blanks(cells: &[Item]) -> bool {
    let mut blanks = cells.iter().filter_map(|item| match item.value {
        Value::Absent | Value::Blank(b'_') => Some(Value::Absent),
        blank @ (Value::Blank(_) | Value::Number(0)) => Some(blank),
        _ => None,
    });
    blanks.next().is_some_and(|first| blanks.any(|blank| blank != first))
}

/// Whether each number among `cells` is its own position, counted from `first`.
fn count_up<'a>(cells: impl Iterator<Item = &'a Item>, first: isize) -> bool {
    (first..).zip(cells).all(|(own, item)| match item.value {
        Value::Number(number) => number == own,
        _ => true,
    })
}

/// What the letters and numbers of one board stand for.
#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    /// X and O. `zero` says whether any `0` is an O or an empty cell.
    Letters { zero: Option<Note> },
    /// X and O, with each empty cell showing its own number: `X 2 3` above `4 O 6`.
    Numbered,
    /// A for X and B for O, as in LeetCode 1275.
    AAndB,
    /// 1 for X, and `o` (2 or -1) for O. A board of only 1 and -1 needs no note to say so.
    Numbers { o: isize, zero: Option<Note>, needs_note: bool },
    /// 1 for X, `o` (2 or 0) for O, and -1 for an empty cell.
    MinusIsEmpty { o: isize },
}

impl Alphabet {
    /// Works out the alphabet from the values that a board uses.
    fn of(cells: &[Item]) -> Alphabet {
        let count = |value| cells.iter().filter(|item| item.value == value).count();
        let (xs, os) = (count(Value::Mark(Player::X)), count(Value::Mark(Player::O)));
        let (zeros, twos, minuses) =
            (count(Value::Number(0)), count(Value::Number(2)), count(Value::Number(-1)));
        let has_blanks =
            cells.iter().any(|item| matches!(item.value, Value::Absent | Value::Blank(_)));
        let zero =
            |is_o| (zeros > 0).then_some(if is_o { Note::ZeroIsO } else { Note::ZeroIsEmpty });
        // Cells are numbered in reading order. If every empty cell has a number, they may also
        // count from the bottom row up, as on a keypad.
        let n = cells.len().isqrt();
        let is_numbered_from = |first: isize| {
            count_up(cells.iter(), first)
                || (!has_blanks && count_up(cells.rchunks(n).flatten(), first))
        };
        let has_numbers_over_zero =
            cells.iter().any(|item| matches!(item.value, Value::Number(1..)));

        if xs + os == 0 && count(Value::A) > 0 {
            Alphabet::AAndB
        } else if xs + os == 0 && twos > 0 && minuses > 0 {
            Alphabet::MinusIsEmpty { o: 2 }
        } else if xs + os == 0 {
            let o = if twos > 0 { 2 } else { -1 };
            Alphabet::Numbers {
                o,
                zero: zero(has_blanks && twos + minuses == 0),
                needs_note: twos + zeros > 0,
            }
        } else if has_numbers_over_zero && (is_numbered_from(0) || is_numbered_from(1)) {
            Alphabet::Numbered
        } else {
            // In `X0.` the dot is the empty cell, so the zero is an O. With no other sign for an
            // empty cell, zeros are O's only if there is no letter O and the turns allow that many.
            Alphabet::Letters { zero: zero(has_blanks || (os == 0 && zeros <= xs + 1)) }
        }
    }

    fn read(self, size: Size, cells: &[Item]) -> Result<FoundBoard, ReadError> {
        let mut board = Board::new(size);
        for (cell, item) in size.cells().zip(cells) {
            board.set(cell, self.mark(item.value).ok_or(Cause::BadCell.at(item.at))?);
        }
        let penalty = if has_mixed_blanks(cells) { MIXED_BLANKS_PENALTY } else { NO_PENALTY };
        Ok(FoundBoard { board, notes: self.notes(), penalty })
    }

    /// Returns the content of a cell, or `None` if `value` is not in this alphabet.
    fn mark(self, value: Value) -> Option<Option<Player>> {
        match (self, value) {
            (Alphabet::AAndB, Value::A) => Some(Some(Player::X)),
            (Alphabet::AAndB, Value::Blank(b'b')) => Some(Some(Player::O)),
            (Alphabet::AAndB, Value::Number(0))
            | (Alphabet::Numbered, Value::Number(_))
            | (Alphabet::MinusIsEmpty { .. }, Value::Number(-1))
            | (_, Value::Absent | Value::Blank(_)) => Some(None),
            (_, Value::Mark(player)) => Some(Some(player)),
            (Alphabet::Letters { zero } | Alphabet::Numbers { zero, .. }, Value::Number(0)) => {
                Some((zero == Some(Note::ZeroIsO)).then_some(Player::O))
            }
            (Alphabet::Numbers { o, .. } | Alphabet::MinusIsEmpty { o }, Value::Number(number))
                if number == 1 || number == o =>
            {
                Some(Some(if number == o { Player::O } else { Player::X }))
            }
            _ => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Alphabet::Letters { zero } => zero.into_iter().collect(),
            Alphabet::MinusIsEmpty { o: 0 } => vec![Note::ZeroIsO],
            Alphabet::Numbered | Alphabet::MinusIsEmpty { .. } => Vec::new(),
            Alphabet::AAndB => vec![Note::AAndB],
            Alphabet::Numbers { zero, needs_note, .. } => {
                [needs_note.then_some(Note::Numbers), zero].into_iter().flatten().collect()
            }
        }
    }
}

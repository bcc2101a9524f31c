//! Why a text was refused, and where.

use std::fmt;

use super::span::Span;
use super::tidy;
use crate::size::Size;

/// A refused text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// What is wrong.
    pub cause: Cause,
    /// The line and column, counted from 1, unless the cause is the whole text.
    pub place: Option<(usize, usize)>,
    /// The character at that place.
    pub found: Option<char>,
}

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cause {
    /// It holds no moves and no board.
    Empty,
    /// It reads both as moves and as a board.
    Ambiguous,
    /// It is over [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES).
    TooLong,
    /// Its brackets nest deeper than any real input's.
    TooDeep,
    /// Its size `n` is below 1 or over `max`.
    BadSize { n: isize, max: Size },
    /// A character belongs to no form.
    Unexpected,
    /// A bracket is never closed.
    Unclosed,
    /// It holds more than one game.
    SecondGame,
    /// A move is not two coordinates and perhaps a player.
    BadMove,
    /// A player is neither 1 nor 2.
    BadPlayer,
    /// A cell is not a mark or a blank.
    BadCell,
    /// A row has `cells` cells on a board of side `n`.
    Ragged { cells: usize, n: usize },
    /// A single run of `cells` cells cannot be folded into a square.
    NotSquare { cells: usize },
    /// An Output or Expected has `values` values for `moves` moves.
    ReturnCount { values: usize, moves: usize },
}

impl ParseError {
    /// `unreadable`, `ambiguous` or `too-large`.
    pub fn code(&self) -> &'static str {
        match self.cause {
            Cause::Ambiguous => "ambiguous",
            Cause::TooLong | Cause::TooDeep | Cause::BadSize { n: 1.., .. } => "too-large",
            _ => "unreadable",
        }
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> ParseError {
        ParseError { cause, place: None, found: None }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "Line {line}, column {column}: ")?;
        }
        let found = self.found.unwrap_or(' ');
        match self.cause {
            Cause::Empty => f.write_str("found no moves and no board."),
            Cause::Ambiguous => f.write_str("This text reads both as moves and as a board."),
            Cause::TooLong => f.write_str("This text is over 1 MB."),
            Cause::TooDeep => f.write_str("brackets are nested too deeply."),
            Cause::BadSize { n, max } => write!(f, "n must be from 1 to {}, not {n}.", max.get()),
            Cause::Unexpected => write!(f, "\"{found}\" is not part of a move or a board."),
            Cause::Unclosed => write!(f, "this \"{found}\" is never closed. Is the text cut off?"),
            Cause::SecondGame => f.write_str("a second game starts here. Give one at a time."),
            Cause::BadMove => f.write_str("a move is a row, a column and perhaps a player."),
            Cause::BadPlayer => f.write_str("a player is 1 or 2."),
            Cause::BadCell => write!(f, "\"{found}\" is not X, O or an empty cell here."),
            Cause::Ragged { cells, n } => {
                write!(f, "this row's length is {cells}, but the board is {n}×{n}.")
            }
            Cause::NotSquare { cells } => write!(f, "{cells} cells do not make a square board."),
            Cause::ReturnCount { values, moves } => {
                write!(f, "one value a move makes {moves}, but this list has {values}.")
            }
        }
    }
}

impl std::error::Error for ParseError {}

/// A cause at a position in the tidied text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    pub cause: Cause,
    at: usize,
}

impl Cause {
    pub(super) fn at(self, at: usize) -> Fault {
        Fault { cause: self, at }
    }
}

impl Fault {
    /// Finds this fault in the text as it was given.
    pub fn locate(self, tidied: Span, text: &str) -> ParseError {
        if self.cause == Cause::Ambiguous {
            return self.cause.into();
        }
        let (mut line, mut column) = (1, 1);
        let mut characters = tidy::characters(text);
        for (_, plain) in characters.by_ref().take(self.at.saturating_sub(tidied.at())) {
            (line, column) = if plain == b'\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        let found = characters.next().map(|(original, _)| original);
        ParseError { cause: self.cause, place: Some((line, column)), found }
    }
}

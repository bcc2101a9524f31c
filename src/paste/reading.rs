//! What a text turned out to be.

use serde::Serialize;

use crate::board::Board;
use crate::cell::{Move, Player};
use crate::game::Status;
use crate::size::Size;

/// The two things that a text can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Moves, in order.
    Moves,
    /// Marks, in no order.
    Board,
}

/// A text's content, and what was assumed to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What it says.
    pub content: Content,
    /// What it left to the reader.
    pub notes: Vec<Note>,
}

/// What a text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A move list.
    Moves(MoveList),
    /// A board.
    Board(Board),
}

/// Moves as they were written, legal or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MoveList {
    /// The side of the board.
    pub n: Size,
    /// The moves, in order.
    pub moves: Vec<WrittenMove>,
    /// What the writer's solution returned, one value a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<Vec<isize>>,
    /// What the test expected, one value a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Vec<isize>>,
    /// An Output in the form of LeetCode 1275: one answer for the whole game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Status>,
}

/// A move that may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrittenMove {
    /// The first coordinate.
    pub row: isize,
    /// The second coordinate.
    pub col: isize,
    /// As written, or else the opponent of the last mover.
    pub player: Player,
}

impl From<Move> for WrittenMove {
    fn from(Move { row, col, player }: Move) -> WrittenMove {
        let signed = |index| isize::try_from(index).unwrap_or(isize::MAX);
        WrittenMove { row: signed(row), col: signed(col), player }
    }
}

/// A choice made in reading, which the reader should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    /// The text states no size.
    SizeAssumed,
    /// A move names no player.
    PlayersAssumed,
    /// 1 was read as X, and 2 or -1 as O.
    Numbers,
    /// 0 was read as O.
    ZeroIsO,
    /// 0 was read as an empty cell.
    ZeroIsEmpty,
    /// A title or an explanation was passed over.
    SkippedText,
}

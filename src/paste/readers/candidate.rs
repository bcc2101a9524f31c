//! What a reader returns: the ways in which one part of a text can be read.

use std::ops::Range;

use crate::board::Board;
use crate::paste::error::ReadError;
use crate::paste::reading::{Note, WrittenMove};

/// A board's side as the text states it, which may be out of range.
#[derive(Clone, Copy)]
pub struct StatedSize {
    pub n: isize,
    /// The offset at which to report an error about it.
    pub at: usize,
}

/// A move list, before its size is settled.
#[derive(Clone, Default)]
pub struct FoundMoves {
    /// The size, if the list itself has one, as `[[3],[0,0,1]]` and `(3, [(0,0,1)])` do.
    pub size: Option<StatedSize>,
    pub moves: Vec<WrittenMove>,
    pub names_every_player: bool,
    /// Whether the list is written like the input of LeetCode 1275: `moves = [[0,0],[2,0]]`.
    pub is_1275: bool,
    /// Whether a table has a column that was not read, such as `note`.
    pub skips_column: bool,
}

impl FoundMoves {
    /// Whether one of the first moves repeats a cell, as rows of a board's few numbers soon must.
    pub fn repeats_a_cell(&self) -> bool {
        let cells: Vec<_> = self.moves.iter().take(20).map(|each| (each.row, each.col)).collect();
        (1..cells.len()).any(|at| cells[..at].contains(&cells[at]))
    }

    /// Whether no move is beyond the last row or column of a board of side `n`.
    pub fn fits(&self, n: isize) -> bool {
        self.moves.iter().all(|written| written.row.max(written.col) < n)
    }
}

/// A board, and what was assumed in reading it.
#[derive(Clone)]
pub struct FoundBoard {
    pub board: Board,
    pub notes: Vec<Note>,
    /// How unlikely this reading is. Of one part's boards, only those with the lowest are kept.
    pub penalty: Penalty,
}

/// A score against a way of reading a board. Penalties add up, and lower is better.
pub type Penalty = u8;

/// The reading takes the text at face value.
pub const NO_PENALTY: Penalty = 0;

/// The reading drops something that could be cells, such as the last field of `X,O,.,`.
pub const DECORATION_PENALTY: Penalty = 1;

/// The reading has two signs for an empty cell, such as `.` and a space. Programs print only one.
pub const MIXED_BLANKS_PENALTY: Penalty = 2;

/// The ways to read one part of a text: as moves, as boards, as both or as neither.
///
/// A reader records an error only if it is sure that the part is in its format.
#[derive(Clone, Default)]
pub struct Readings {
    pub moves: Option<Result<FoundMoves, ReadError>>,
    pub boards: Vec<FoundBoard>,
    pub board_error: Option<ReadError>,
}

impl Readings {
    pub fn of_moves(moves: Result<FoundMoves, ReadError>) -> Readings {
        Readings { moves: Some(moves), ..Readings::default() }
    }

    /// Adds a board, and keeps only the distinct boards with the lowest penalty.
    pub fn add_board(&mut self, found: FoundBoard) {
        self.boards.retain(|kept| kept.penalty <= found.penalty);
        if self.boards.iter().all(|kept| kept.penalty == found.penalty && kept.board != found.board)
        {
            self.boards.push(found);
        }
    }

    /// Merges in the readings of another reader. Moves replace an error, but not other moves.
    pub fn add(&mut self, other: Readings) {
        if !matches!(self.moves, Some(Ok(_)))
            && (self.moves.is_none() || matches!(other.moves, Some(Ok(_))))
        {
            self.moves = other.moves;
        }
        other.boards.into_iter().for_each(|found| self.add_board(found));
        self.board_error = self.board_error.or(other.board_error);
    }

    pub fn found_moves(&self) -> Option<&FoundMoves> {
        self.moves.as_ref()?.as_ref().ok()
    }

    /// Whether the part could be read in at least one way.
    pub fn is_complete(&self) -> bool {
        self.found_moves().is_some() || !self.boards.is_empty()
    }

    pub fn error(&self) -> Option<ReadError> {
        self.moves.as_ref().and_then(|moves| moves.as_ref().err().copied()).or(self.board_error)
    }
}

/// The kind of text that a candidate was found in, from the weakest sign of a game to the
/// strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A flat list or a string with no name, such as `"xo..x...o"`. It may be any data.
    Unnamed,
    /// A block of plain lines, such as a drawn grid.
    Block,
    /// A nested or named literal, such as `[[3],[0,0,1]]`, or a table with a header.
    Literal,
    /// Calls such as `game.move(0, 0, 1)`.
    Calls,
}

/// A part of the text that may be the game.
#[derive(Clone)]
pub struct Candidate {
    /// The stretch of text from the start of the game to its end.
    pub range: Range<usize>,
    /// The parts of the text that were read. The code between two calls is not among them.
    pub parts: Vec<Range<usize>>,
    pub source: Source,
    pub readings: Readings,
}

impl Candidate {
    /// Returns a candidate whose readings account for all of `range`.
    pub fn new(range: Range<usize>, source: Source, readings: Readings) -> Candidate {
        Candidate { parts: vec![range.clone()], range, source, readings }
    }
}

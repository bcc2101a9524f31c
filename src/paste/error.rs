//! Why a text was refused, and where.

use std::fmt;

use crate::board::Size;

/// The reason why a text was refused, and the place.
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
    /// The text holds no moves and no board.
    Empty,
    /// The text has several equally good readings. [`parse_all`](super::parse_all) returns them.
    Ambiguous,
    /// The text is longer than [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES).
    TooLong,
    /// Brackets nest more deeply than any real test's.
    TooDeep,
    /// The size `n` is below 1 or over `max`.
    BadSize { n: isize, max: Size },
    /// Something in the middle of the game is not part of its format.
    Unexpected,
    /// A bracket is never closed.
    Unclosed,
    /// The text holds more than one game.
    SecondGame,
    /// A move is not two coordinates and perhaps a player.
    BadMove,
    /// A player is neither 1 nor 2.
    BadPlayer,
    /// A cell is not a mark or a blank.
    BadCell,
    /// A row has `cells` cells, and there are `n` rows.
    Ragged { cells: usize, n: usize },
    /// A single run of `cells` cells cannot be folded into a square.
    NotSquare { cells: usize },
    /// An Output or Expected has `values` values for only `moves` moves.
    ReturnCount { values: usize, moves: usize },
    /// The text is a solution's code, with no test.
    Code,
    /// A key or a column has an unknown name, such as `turn`, and may hold a part of a move.
    UnknownName,
    /// A part of the text has marks or numbers, but cannot be read together with the game.
    Unaccounted,
    /// The board has side `n`, but the text has `stated` another size.
    OtherSize { stated: isize, n: usize },
    /// A column in a table of moves is empty in every row.
    EmptyColumn,
    /// The game is set up with more than its size, as in `TicTacToe(5, 5, 4)`. Only an n×n board
    /// with n in a row is supported.
    KInARow,
    /// A number may be the board's size, but the text does not make that clear.
    UnclearSize,
    /// Three lines may be a board whose cells are numbered, or moves on a larger board.
    NumberedCells,
    /// The text has a test's answers, but not the moves or the board that they are about.
    NoInput,
    /// The name of a call or a list may say whose move it is, or that it is not a move.
    UnclearCall,
    /// The text names the values of a move, and not as row, col and player in that order.
    OtherOrder,
    /// The text says what a board's numbers stand for, and not as they would be read.
    OtherLegend,
}

impl ParseError {
    /// Returns a stable name for the kind of error: `unreadable`, `ambiguous` or `too-large`.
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
        let is_about_whole_text = matches!(self.cause, Cause::Empty | Cause::Code | Cause::NoInput);
        if let Some((line, column)) = self.place.filter(|_| !is_about_whole_text) {
            write!(f, "Line {line}, column {column}: ")?;
        }
        let message = match self.cause {
            Cause::Empty => {
                "No game was found in this text. \
                Try moves such as 0,0 1,1 or XO./.X./..O for a board."
            }
            Cause::Code => {
                "This looks like a solution's code, and no game was found in it. \
                Try a test such as [[3],[0,0,1],[1,1,2]]."
            }
            Cause::NoInput => {
                "The test's Input is missing, or could not be read, so its answers \
                cannot be checked. Paste the Input too, such as [[3],[0,0,1],[1,1,2]]."
            }
            Cause::Ambiguous => "This text can be read in more than one way.",
            Cause::TooLong => "This text is over 1 MB.",
            Cause::TooDeep => "brackets are nested too deeply.",
            Cause::BadSize { n, max } => &format!("n must be from 1 to {}, not {n}.", max.get()),
            Cause::Unexpected => "what stands here could not be read as part of the game.",
            Cause::Unclosed => "this bracket is never closed. Is the text cut off?",
            Cause::SecondGame => "this looks like a second game. Give one at a time.",
            Cause::BadMove => "a move is a row, a column and perhaps a player, in plain numbers.",
            Cause::BadPlayer => "if this is a move, its player must be 1 or 2.",
            Cause::BadCell => match self.found.filter(|&found| is_never_a_cell(found)) {
                Some(found) => &format!("\"{found}\" is not X, O or an empty cell here."),
                None => "what stands here is not X, O or an empty cell.",
            },
            Cause::Ragged { cells, n } => &format!(
                "a board is square, but this row's length is {cells} and there are {n} rows."
            ),
            Cause::NotSquare { cells } => &format!("{cells} cells do not make a square board."),
            Cause::ReturnCount { values, moves } => {
                &format!("one value a move makes {moves}, but this list has {values}.")
            }
            Cause::UnknownName => "this name is not known. A move has a row, a col and a player.",
            Cause::UnclearCall => {
                "this name may say whose move it is, or that it is not a move. \
                Write each move as move(row, col, player)."
            }
            Cause::OtherOrder => {
                "this does not name a move's values as row, col, player. Write them \
                in that order, or as a table under a header such as player,col,row."
            }
            Cause::OtherLegend => {
                "this gives a number a meaning that cannot be read here. \
                Write the board with X, O and dots, or with 1 for X, 2 for O and 0 for empty."
            }
            Cause::EmptyColumn => "this column is empty in every move. Fill it in or remove it.",
            Cause::KInARow => {
                "this game is set up with more than its size. A win here is n in a row \
                on an n×n board: k in a row is not supported."
            }
            Cause::UnclearSize => {
                "this may be the board's size, but it could not be read as one. \
                State the size in a line such as n = 4."
            }
            Cause::NumberedCells => {
                "these numbers may stand for a board's empty cells. If so, write \
                a dot for each. If they are moves, state the size in a line such as n = 10."
            }
            Cause::Unaccounted => {
                "this may be part of a game, but it could not be read with the rest."
            }
            Cause::OtherSize { stated, n } => {
                &format!("this says that n is {stated}, but the board is {n}×{n}.")
            }
        };
        f.write_str(message)
    }
}

/// Whether a message may blame `character`. In a bad cell such as `Xx` or `nul`, the first
/// character could start a good one, so quoting it would mislead.
fn is_never_a_cell(character: char) -> bool {
    (character.is_ascii_alphabetic() || !character.is_ascii())
        && !"xoabenu".contains(character.to_ascii_lowercase())
}

impl std::error::Error for ParseError {}

/// An error at an offset in the normalised text. It becomes a [`ParseError`] with a line and a
/// column once it is known to be the one to report.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReadError {
    pub cause: Cause,
    pub at: usize,
}

impl Cause {
    pub(super) fn at(self, at: usize) -> ReadError {
        ReadError { cause: self, at }
    }
}

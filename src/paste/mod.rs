//! Reads text that people paste, such as a LeetCode test, a move list or a drawn board.
//!
//! [`parse`] and [`parse_all`] find the game in a text, and [`Diagnosis`] checks the answers that
//! came with it. `docs/formats.md` lists the formats.
//!
//! # How a text is read
//!
//! ```
//! use tictactoe_viz::paste::{Diagnosis, Note, ParseOptions, parse_all};
//!
//! let text = "Wrong Answer
//!             [[2],[0,1,2],[1,0,1],[1,1,2]]
//!             Output: [null,0,0,0]";
//! let pastes = parse_all(text, ParseOptions::default())?;
//! assert_eq!(pastes[0].reading.notes, [Note::SkippedText]);
//!
//! let diagnosis = Diagnosis::of(&pastes[0]);
//! assert_eq!(diagnosis.checks[0].wrong.as_ref().unwrap().ply, Some(3));
//! # Ok::<(), tictactoe_viz::paste::ParseError>(())
//! ```
//!
//! 1. `lex` normalises the text, drops its comments, and splits it into lines and tokens.
//! 2. `resolve::labels` and `resolve::size` take out what is labelled. Here that is the Output.
//! 3. `resolve::candidates` gives the rest to each of the `readers`. Here the reader of literals
//!    finds a size and three moves on the second line.
//! 4. `resolve::preference` chooses between the candidates, and `resolve::order` checks the choice.
//! 5. `resolve::assemble` joins the game to its size and answers, and notes what was assumed or
//!    skipped. Here the first line was skipped.
//! 6. `diagnosis` plays the moves and compares the answers. Here move 3 should return 2.
//!
//! Imports point one way: `diagnosis`, then `resolve`, then `readers`, then `lex`. All of them
//! share the public types in `reading`, `options` and `error`. Each step takes linear time.
//!
//! Readings that no rule separates are equally good: [`parse_all`] returns them all, and [`parse`]
//! refuses to choose. Whatever a reading leaves out is reported as [`Note::SkippedText`].

mod diagnosis;
mod error;
mod lex;
mod options;
mod readers;
mod reading;
mod resolve;

pub use crate::notation::MAX_TEXT_BYTES;
pub use diagnosis::{AnswerCheck, Diagnosis, Difference, Fact, Replay, WrongAnswer};
pub use error::{Cause, ParseError};
pub use options::ParseOptions;
pub use reading::{
    Answer, AnswerLabel, Content, Given, Kind, MoveList, Note, Paste, Reading, Returned,
    WrittenMove,
};

/// Reads a move list or a board as people paste them. Whether it is legal is not checked here.
///
/// # Errors
///
/// Fails as [`parse_all`] does, and with [`Cause::Ambiguous`] if the text has several readings.
///
/// # Examples
///
/// ```
/// use tictactoe_viz::paste::{Content, ParseOptions, parse};
///
/// let reading = parse(r#"board = ["XO ", " X ", "  O"]"#, ParseOptions::default())?;
/// let Content::Board(board) = reading.content else { unreachable!() };
/// assert_eq!(board.rows(), ["XO.", ".X.", "..O"]);
///
/// let error = parse("XO.\n.Y.\n..O", ParseOptions::default()).unwrap_err();
/// assert_eq!(error.place, Some((2, 2)));
/// # Ok::<(), tictactoe_viz::paste::ParseError>(())
/// ```
pub fn parse(text: &str, options: ParseOptions) -> Result<Reading, ParseError> {
    match <[Paste; 1]>::try_from(parse_all(text, options)?) {
        Ok([paste]) => Ok(paste.reading),
        Err(_) => Err(Cause::Ambiguous.into()),
    }
}

/// Returns each of the best readings of a text, with its answers. There is at least one.
///
/// # Errors
///
/// Fails if the text holds no game, more than one, or one that cannot be read whole, or if it is
/// over a limit. The error's [`Cause`] says which.
///
/// # Examples
///
/// ```
/// use tictactoe_viz::paste::{ParseOptions, parse_all};
///
/// // Two moves, or a board of two rows.
/// assert_eq!(parse_all("[[0,0],[1,1]]", ParseOptions::default())?.len(), 2);
/// # Ok::<(), tictactoe_viz::paste::ParseError>(())
/// ```
pub fn parse_all(text: &str, options: ParseOptions) -> Result<Vec<Paste>, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.into());
    }
    resolve::pastes(text, options)
}

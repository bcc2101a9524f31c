//! Text as people paste it, to moves or a board.
//!
//! `tidy` makes the text plain and `labels` lifts out what is named, such as a size or an Output.
//! One of three small grammars (`calls`, `literal`, `grid`) turns the rest into a `Table`, which
//! is then read as moves and as a board. If both readings hold, the caller must choose.
//! Every pass is linear, and none moves a character, so a fault keeps its line and column.

mod as_board;
mod as_moves;
mod calls;
mod error;
mod grid;
mod labels;
mod literal;
mod options;
mod reading;
mod rulers;
mod span;
mod table;
mod tidy;
mod titles;
mod token;
mod tree;

pub use error::{Cause, ParseError};
pub use options::{MAX_TEXT_BYTES, ParseOptions};
pub use reading::{Content, Kind, MoveList, Note, Reading, WrittenMove};

use crate::board::Board;
use crate::notation::Moves;
use error::Fault;
use labels::Labels;
use span::Span;
use table::Table;
use tidy::Comments;

/// Reads a move list or a board as people paste them. Whether it is legal is not checked here.
///
/// ```
/// use tictactoe_viz::{Content, ParseOptions, parse};
///
/// let reading = parse(r#"board = ["XO ", " X ", "  O"]"#, ParseOptions::default())?;
/// let Content::Board(board) = reading.content else { unreachable!() };
/// assert_eq!(board.rows(), ["XO.", ".X.", "..O"]);
///
/// let error = parse("XO.\n.Y.\n..O", ParseOptions::default()).unwrap_err();
/// assert_eq!(error.place, Some((2, 2)));
/// # Ok::<(), tictactoe_viz::ParseError>(())
/// ```
pub fn parse(text: &str, options: ParseOptions) -> Result<Reading, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::from(Cause::TooLong));
    }
    if let Some(reading) = own_notation(text, options) {
        return Ok(reading);
    }
    let attempt = |comments| {
        let mut tidied = tidy::tidy(text, comments);
        read(&mut tidied, options).map_err(|fault| fault.locate(Span::whole(&tidied), text))
    };
    match attempt(Comments::Skip) {
        // People paste tests that are commented out.
        Err(ParseError { cause: Cause::Empty, .. }) => attempt(Comments::Read),
        result => result,
    }
}

/// What we wrote ourselves is never left to the forgiving readers, once its kind is known.
fn own_notation(text: &str, options: ParseOptions) -> Option<Reading> {
    match options.kind? {
        Kind::Moves => {
            let Moves(moves) = text.parse().ok().filter(|_| !text.is_empty())?;
            let mut notes = vec![Note::SizeAssumed];
            if text.matches(',').count() < 2 * moves.len() {
                notes.push(Note::PlayersAssumed);
            }
            let moves = moves.into_iter().map(WrittenMove::from).collect();
            let n = options.default_size;
            let list = MoveList { n, moves, output: None, expected: None, outcome: None };
            Some(Reading { content: Content::Moves(list), notes })
        }
        Kind::Board => {
            let board: Board = text.parse().ok()?;
            let fits = board.size().get() <= options.max_size.get();
            fits.then(|| Reading { content: Content::Board(board), notes: Vec::new() })
        }
    }
}

fn read(text: &mut [u8], options: ParseOptions) -> Result<Reading, Fault> {
    let mut labels = Labels::lift(text)?;
    if let Some(table) = calls::read(Span::whole(text))? {
        return choose(&table, Some(Kind::Moves), &labels, options);
    }

    labels.skipped_text |= titles::blank_titles(text);
    let text = Span::whole(text);
    let kind = labels.kind.filter(|&kind| kind == Kind::Moves);
    if text.has_any(b"[{(\"'") {
        let table = literal::read(text, &mut labels)?;
        return choose(&table, kind, &labels, options);
    }
    if text.trim().is_empty() && labels.size.is_some() {
        return choose(&Table::default(), Some(Kind::Moves), &labels, options);
    }

    let as_grid = |labels: &Labels| choose(&grid::read(text.split(b"\n"))?, kind, labels, options);
    if !literal::has_tuples(text) {
        return as_grid(&labels);
    }
    literal::read(text, &mut labels)
        .and_then(|table| choose(&table, Some(Kind::Moves), &labels, options))
        // `1,2,0;0,1,0;0,0,2` is a matrix.
        .or_else(
            |fault| if text.has_any(b";/|") { as_grid(&labels).or(Err(fault)) } else { Err(fault) },
        )
}

/// Picks the one reading of `table`. `written` is the kind that the text itself implies.
fn choose(
    table: &Table,
    written: Option<Kind>,
    labels: &Labels,
    options: ParseOptions,
) -> Result<Reading, Fault> {
    let as_moves = || table.as_moves(labels, options);
    let as_board = || table.as_board(labels, options);
    let mut reading = match options.kind.or(written) {
        Some(Kind::Moves) => as_moves(),
        Some(Kind::Board) => as_board(),
        None => match (as_moves(), as_board()) {
            (Ok(_), Ok(board)) if labels.kind == Some(Kind::Board) || table.has_negative() => {
                Ok(board)
            }
            (Ok(moves), Ok(_)) if labels.output.is_some() || labels.expected.is_some() => Ok(moves),
            (Ok(_), Ok(_)) => Err(Cause::Ambiguous.at(0)),
            (Ok(reading), Err(_)) | (Err(_), Ok(reading)) => Ok(reading),
            (Err(fault), Err(_)) if table.looks_like_moves() => Err(fault),
            (Err(_), Err(fault)) => Err(fault),
        },
    }?;
    if labels.skipped_text {
        reading.notes.push(Note::SkippedText);
    }
    Ok(reading)
}

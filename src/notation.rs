//! The crate's own strict notation: `1,1,2 0,0` for [`Moves`], and `XO./.X./...` for a [`Board`].
//!
//! Links and the element's attributes use this notation, so `FromStr` reads back whatever `Display`
//! writes. For text that people write, use the `paste` module.

use std::fmt;
use std::str::FromStr;

use crate::board::{Board, Move, Player};
use crate::error::Error;
use crate::game::default_player;

/// The longest text that is taken from JavaScript, or read as a paste.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// A list of moves, legal or not, that can be parsed and displayed.
///
/// Each move is `row,col`. A move out of turn adds its player, so `1,1,2` is O moving first.
///
/// ```
/// use tictactoe_viz::notation::Moves;
/// use tictactoe_viz::Player;
///
/// let moves: Moves = "1,1,2 0,2".parse()?;
/// assert_eq!(moves.0[1].player, Player::X);
/// assert_eq!(moves.to_string(), "1,1,2 0,2");
/// assert!("(1, 1)".parse::<Moves>().is_err());
/// # Ok::<(), tictactoe_viz::notation::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<Move>);

/// Why a text is not in the strict notation. `paste::parse` may still be able to read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// The move with this number, counted from 1, is not `row,col` or `row,col,player`.
    BadMove(usize),
    /// The rows do not make a board.
    BadBoard(Error),
}

/// Writes `moves` in the notation of [`Moves`], such as `0,0 1,1`.
pub fn print_moves(moves: &[Move]) -> String {
    Moves(moves.to_vec()).to_string()
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut last_mover = None;
        for &Move { row, col, player } in &self.0 {
            let gap = if last_mover.is_some() { " " } else { "" };
            write!(f, "{gap}{row},{col}")?;
            if player != default_player(last_mover) {
                write!(f, ",{}", player as u8)?;
            }
            last_mover = Some(player);
        }
        Ok(())
    }
}

impl FromStr for Moves {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Moves, NotationError> {
        let mut moves: Vec<Move> = Vec::new();
        for word in text.split_terminator(' ') {
            let turn = default_player(moves.last().map(|last| last.player));
            moves.push(read_move(word, turn).ok_or(NotationError::BadMove(moves.len() + 1))?);
        }
        Ok(Moves(moves))
    }
}

/// Reads one move, such as `0,2` or `0,2,1`. A move that names no player is played by `turn`.
fn read_move(word: &str, turn: Player) -> Option<Move> {
    let mut fields = word.splitn(3, ',');
    let (row, col) = (read_index(fields.next()?)?, read_index(fields.next()?)?);
    let player = match fields.next() {
        None => turn,
        Some("1") => Player::X,
        Some("2") => Player::O,
        Some(_) => return None,
    };
    Some(Move { row, col, player })
}

/// Reads a row or column. It refuses `+1` and `01`, which `usize`'s own parser would accept.
fn read_index(field: &str) -> Option<usize> {
    field.parse().ok().filter(|_| field == "0" || !field.starts_with(['+', '0']))
}

/// Writes the rows with slashes between them, such as `XO./.X./...`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Board, NotationError> {
        let rows: Vec<&str> = text.split('/').collect();
        match rows.iter().position(|row| row.bytes().any(|symbol| !b"XO.".contains(&symbol))) {
            Some(row) => Err(Error::BadRow { row, n: rows.len() }),
            None => Board::from_rows(&rows),
        }
        .map_err(NotationError::BadBoard)
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NotationError::BadMove(number) => {
                write!(f, "Move {number} is not written as row,col or row,col,player.")
            }
            NotationError::BadBoard(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for NotationError {}

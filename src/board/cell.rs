//! Who plays, and where: [`Player`], [`Cell`] and [`Move`].

use std::fmt;

use serde::{Serialize, Serializer};

/// One of the two players. A player is serialized as LeetCode's number: 1 for X and 2 for O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1, whose marks add 1 to a count.
    X = 1,
    /// Player 2, whose marks add -1 to a count.
    O = 2,
}

impl Player {
    /// X and then O.
    pub const BOTH: [Player; 2] = [Player::X, Player::O];

    /// Returns X for 1 and O for 2, as LeetCode numbers them, and `None` for any other number.
    pub fn from_number(number: isize) -> Option<Player> {
        match number {
            1 => Some(Player::X),
            2 => Some(Player::O),
            _ => None,
        }
    }

    /// The other player.
    pub fn opponent(self) -> Player {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }

    /// What one of this player's marks adds to a count: 1 for X and -1 for O.
    pub fn sign(self) -> i32 {
        match self {
            Player::X => 1,
            Player::O => -1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Player::X => "X",
            Player::O => "O",
        })
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// LeetCode's number for a winner or a mark: 1, 2, or 0 for nobody.
pub fn player_number(player: Option<Player>) -> u8 {
    player.map_or(0, |player| player as u8)
}

/// One square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: usize,
    /// The column, counted from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The move in which `player` marks this cell.
    pub fn by(self, player: Player) -> Move {
        Move { row: self.row, col: self.col, player }
    }
}

/// One player's mark on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Move {
    /// The row, counted from 0 at the top.
    pub row: usize,
    /// The column, counted from 0 at the left.
    pub col: usize,
    /// The player who makes the move.
    pub player: Player,
}

impl Move {
    /// The cell that this move marks.
    pub fn cell(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }
}

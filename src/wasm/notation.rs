//! The export that reads an attribute in our own notation, for a script without the paste reader.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::typed;
use super::error::CodedError;
use crate::notation::{Moves, print_moves};
use crate::{Game, Move, Size};

/// A list of moves, played as far as it is legal.
#[derive(Serialize, Tsify)]
pub struct Played {
    /// The moves before the first illegal one, written as in `0,0 1,1`.
    moves: String,
    /// How many moves come before the first illegal one.
    legal: usize,
    /// The first illegal move, if there is one.
    illegal: Option<Move>,
    /// Why the illegal move was refused.
    refusal: Option<String>,
}

/// Plays `moves`, written as in `0,0 1,1`, until one is refused.
///
/// # Errors
///
/// Throws `unreadable` if `moves` is not in that notation, and if `n` is not from 1 to 1,000.
#[wasm_bindgen]
pub fn play_notation(n: usize, moves: &str) -> Result<Ts<Played>, CodedError> {
    let Moves(moves) = moves.parse()?;
    let mut game = Game::of_size(Size::new(n)?);
    let (illegal, refusal) = moves
        .into_iter()
        .find_map(|each| {
            let error = game.make_move_as(each.row, each.col, each.player).err()?;
            Some((each, error.to_string()))
        })
        .unzip();
    Ok(typed(Played { moves: print_moves(game.moves()), legal: game.ply(), illegal, refusal }))
}

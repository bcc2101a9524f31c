//! A game whose last move shows how the strategies differ.

use crate::board::{Cell, Size};
use crate::error::Error;
use crate::game::Game;
use crate::random::Random;

/// A game that ends with X on `last`, one mark short of both its row and its column. A strategy
/// that leaves a line at its first mismatch must then read nearly all of both.
///
/// # Errors
///
/// Returns [`Error::OffBoard`] if `last` is not on the board.
pub fn near_misses(size: Size, last: Cell) -> Result<Game, Error> {
    size.cell(last.row as isize, last.col as isize)?;
    // The rest of a line, but for its far end.
    let others =
        |own| (0..size.get()).filter(move |&i| i != own).take(size.get().saturating_sub(2));
    let row = others(last.col).map(|col| Cell { col, ..last });
    let col = others(last.row).map(|row| Cell { row, ..last });
    // Every line meets that row or that column, so O cannot win by playing off them.
    let mut free: Vec<Cell> =
        size.cells().filter(|cell| cell.row != last.row && cell.col != last.col).collect();

    let (mut game, mut random) = (Game::of_size(size), Random::new(348));
    for x in row.chain(col) {
        let o = free.swap_remove(random.below(free.len()));
        game.make_move(x.row, x.col)?;
        game.make_move(o.row, o.col)?;
    }
    game.make_move(last.row, last.col)?;
    Ok(game)
}

//! Moves to our own notation.

use std::fmt::Write;

use crate::board::Move;
use crate::game::default_player;

/// Writes `row,col` for each move, adding `,player` only where the turn does not imply it.
///
/// ```
/// use tictactoe_viz::{Game, Player, print_moves};
///
/// let mut game = Game::new(3)?;
/// game.make_move_as(1, 1, Player::O)?;
/// game.make_move(0, 2)?;
/// assert_eq!(print_moves(game.moves()), "1,1,2 0,2");
/// # Ok::<(), tictactoe_viz::Error>(())
/// ```
pub fn print_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    let mut last_mover = None;
    for &Move { row, col, player } in moves {
        let gap = if last_mover.is_some() { " " } else { "" };
        // Writing to a string cannot fail.
        let _ = write!(text, "{gap}{row},{col}");
        if player != default_player(last_mover) {
            let _ = write!(text, ",{}", player as usize);
        }
        last_mover = Some(player);
    }
    text
}

//! Practice at predicting a move: which counts will change, and what `move` will return.

use crate::board::{Cell, Line, Player, Size};
use crate::game::Game;
use crate::random::Random;

/// A short game in which one player tries to fill one line. The same `seed` always gives the same
/// game.
///
/// The line usually passes through the centre, the player is usually O, and a third of the time the
/// opponent blocks the line's last cell.
pub fn practice_game(size: Size, seed: u32) -> Game {
    let mut random = Random::new(seed);
    let (middle, any) = (size.get() / 2, random.below(size.get()));
    let lines = [
        Line::Diag,
        Line::AntiDiag,
        Line::Row(middle),
        Line::Col(middle),
        Line::Row(any),
        Line::Col(any),
    ];
    let line = lines[random.below(lines.len())];
    let attacker = if random.below(3) == 0 { Player::X } else { Player::O };
    let is_blocked = random.below(3) == 0;

    let mut game = Game::of_size(size);
    let mut left = size.get();
    while left > 0 {
        let is_on_line =
            game.next_player() == attacker || (is_blocked && left == 1) || size.get() == 1;
        let cell = Cell { row: random.below(size.get()), col: random.below(size.get()) };
        if line.contains(cell, size) == is_on_line {
            match game.make_move(cell.row, cell.col) {
                Ok(None) => left -= usize::from(is_on_line),
                Ok(Some(_)) => break,
                Err(_taken) => {}
            }
        }
    }
    game
}

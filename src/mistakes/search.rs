//! The search for a shortest game that exposes a mistake.

use std::sync::OnceLock;

use serde::Serialize;

use super::mistake::Mistake;
use super::simulation::Simulation;
use crate::board::{Move, Player, Size};
use crate::game::Game;

/// A game on whose last move a solution with a [`Mistake`] returns the wrong value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counterexample {
    /// The size of the board.
    pub n: Size,
    /// The moves of the game. The players take turns, and either may start.
    pub moves: Vec<Move>,
    /// What the last move should return.
    pub right: Option<Player>,
    /// What the solution with the mistake returns for the last move.
    pub wrong: Option<Player>,
}

/// Finds a shortest game that exposes `mistake`, or returns `None` if no game does.
///
/// The search covers every game on 2×2 and 3×3 boards in which the players take turns. A larger
/// board needs more moves to fill a line, so it has no shorter game.
pub fn counterexample(mistake: Mistake) -> Option<Counterexample> {
    // A search can visit every 3×3 board, and the page asks again at each click on a mistake.
    static FOUND: [OnceLock<Option<Counterexample>>; Mistake::ALL.len()] =
        [const { OnceLock::new() }; Mistake::ALL.len()];
    FOUND[mistake as usize].get_or_init(|| search(mistake)).clone()
}

fn search(mistake: Mistake) -> Option<Counterexample> {
    let mut shortest = None;
    for size in [Size::TWO, Size::CLASSIC] {
        for first in [Player::X, Player::O] {
            let seen = vec![false; 3_usize.pow(size.area() as u32)];
            let mut search = Search { game: Game::of_size(size), seen, shortest };
            search.explore(&Simulation::new(mistake, size), first, 0);
            shortest = search.shortest;
        }
    }
    shortest
}

/// A depth-first search of the games on one board size.
struct Search {
    game: Game,
    /// Which boards have been explored, indexed by the board read as a number in base 3. The order
    /// of the moves that reach a board does not matter, so each board is explored once.
    seen: Vec<bool>,
    shortest: Option<Counterexample>,
}

impl Search {
    /// Tries each move by `player`. A wrong return is recorded, and a right one is explored
    /// further.
    fn explore(&mut self, simulation: &Simulation, player: Player, board_number: usize) {
        if std::mem::replace(&mut self.seen[board_number], true) {
            return;
        }
        let n = self.game.size();
        for (index, cell) in n.cells().enumerate() {
            let length = self.game.ply() + 1;
            if self.shortest.as_ref().is_some_and(|found| found.moves.len() <= length) {
                return;
            }
            let Ok(right) = self.game.make_move_as(cell.row, cell.col, player) else { continue };
            let mut simulation = simulation.clone();
            let wrong = simulation.play(cell.by(player));
            if wrong == right {
                let digit = player as usize * 3_usize.pow(index as u32);
                self.explore(&simulation, player.opponent(), board_number + digit);
            } else {
                let moves = self.game.moves().to_vec();
                self.shortest = Some(Counterexample { n, moves, right, wrong });
            }
            self.game.undo();
        }
    }
}

//! Writes a script call by call, and works out what each should do by playing it on a real [`Game`].

use super::Task;
use crate::check::script::{Call, Effect, Expected, Script, Turn};
use crate::{Cell, Error, Game, Player, Size, Status};

/// A script that is being written, with the game that it has reached.
pub struct Draft {
    task: Task,
    first: Player,
    pub script: Script,
    pub game: Game,
}

impl Draft {
    pub fn new(task: Task, n: Size, first: Player) -> Draft {
        let made = Turn { call: Call::New, effect: Effect::Made, expected: Expected::Anything };
        Draft { task, first, script: Script { n, turns: vec![made] }, game: Game::of_size(n) }
    }

    /// An empty draft with the size and the first player of `game`.
    pub fn starting_like(task: Task, game: &Game) -> Draft {
        Draft::new(task, game.size(), game.moves().first().map_or(Player::X, |first| first.player))
    }

    /// Whose turn it is. A refused move does not use up a turn.
    pub fn next_player(&self) -> Player {
        self.game.last_move().map_or(self.first, |last| last.player.opponent())
    }

    /// Tries a move on each of `cells`, by the player whose turn it is.
    pub fn play(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for Cell { row, col } in cells {
            let player = self.next_player() as isize;
            self.add(Call::Move { row: row as isize, col: col as isize, player });
        }
    }

    /// Adds `call` if the task's statement allows it here, and returns whether it did.
    pub fn add(&mut self, call: Call) -> bool {
        let Some(effect) = self.perform(call) else { return false };
        let Some(expected) = (self.task.expect)(&effect) else { return false };
        self.script.turns.push(Turn { call, effect, expected });
        true
    }

    /// Plays `call`. Returns `None`, and changes nothing, for a call that no task makes: an undo on
    /// an empty board, or a move out of turn in a game that nobody has won.
    fn perform(&mut self, call: Call) -> Option<Effect> {
        let Call::Move { row, col, player } = call else {
            return self.game.undo().then_some(Effect::Undone);
        };
        let Some(player) = Player::from_number(player) else { return Some(Effect::BadPlayer) };
        if player != self.next_player() && self.game.winner().is_none() {
            return None;
        }
        Some(match self.game.make_signed_move(row, col, player) {
            Ok(Some(winner)) => Effect::Won { winner, lines: self.game.winning_lines().collect() },
            Ok(None) if self.game.status() == Status::Draw => Effect::Drawn,
            Ok(None) => Effect::Played,
            Err(Error::GameOver { winner: Some(_) }) => Effect::AfterWin,
            Err(_) if self.game.size().cell(row, col).is_err() => Effect::OffBoard,
            Err(_) => Effect::Taken,
        })
    }
}

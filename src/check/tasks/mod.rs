//! What a solution can be asked to do: name the winner, or one of the interviewer's follow-ups.

mod draft;
mod draw;
mod games;
mod invalid;
mod undo;
mod winner;

use super::script::{Effect, Expected, Script};
use crate::board::Cell;
use crate::random::Random;
pub(super) use draft::Draft;
pub(super) use games::LARGEST_THOROUGH;
#[cfg(any(target_arch = "wasm32", test))]
pub(super) use games::ending_with;

/// A suite of scripts. To add one, write its file and list it in [`Task::ALL`].
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// A short name, such as `undo`.
    pub name: &'static str,
    /// The right reply to a call with this effect, or `None` if the task rules such a call out.
    expect: fn(&Effect) -> Option<Expected>,
    /// Writes a further script from one of the games, which is given as its cells in order.
    vary: Option<fn(&mut Draft, &[Cell], &mut Random)>,
    /// Plays one of the large games with a few more calls in it, where a whole variation would be slow.
    extend: fn(&mut Draft, &[Cell]),
    /// Whether a report looks for what the wrong replies have in common.
    pub(super) has_findings: bool,
    /// Whether the steps of a move are counted after a pass.
    pub has_cost: bool,
}

/// Games up to this size are varied. Larger ones are only extended.
const LARGEST_VARIED: usize = 12;
/// There are thousands of 3×3 games, and this share of them is enough to vary.
const ONE_CLASSIC_IN: usize = 4;

impl Task {
    /// The problem itself.
    pub const WINNER: Task = winner::TASK;
    /// Every task, in the order in which they are offered.
    pub const ALL: &[Task] = &[winner::TASK, draw::TASK, invalid::TASK, undo::TASK];

    /// The task with this name, if there is one.
    pub fn named(name: &str) -> Option<Task> {
        Task::ALL.iter().find(|task| task.name == name).copied()
    }

    /// The games that all tasks share, each followed by this task's variation on it, if it has one.
    /// The suite is the same every time.
    pub fn suite(self) -> Vec<Script> {
        let mut random = Random::new(348);
        let mut scripts = Vec::new();
        for game in games::all() {
            let n = game.size().get();
            let cells: Vec<Cell> = game.moves().iter().map(|played| played.cell()).collect();
            let mut draft = Draft::starting_like(self, game);
            match self.vary {
                _ if n > LARGEST_VARIED => (self.extend)(&mut draft, &cells),
                Some(vary) if n != 3 || random.below(ONE_CLASSIC_IN) == 0 => {
                    scripts.push(self.script_of(game));
                    vary(&mut draft, &cells, &mut random);
                }
                _ => draft.play(cells),
            }
            scripts.push(draft.script);
        }
        scripts
    }

    /// The script that plays `game`, whose players must take turns.
    pub(crate) fn script_of(self, game: &crate::Game) -> Script {
        let mut draft = Draft::starting_like(self, game);
        draft.play(game.moves().iter().map(|played| played.cell()));
        draft.script
    }
}

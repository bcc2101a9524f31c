//! Return -1 when the board is full and nobody has won.

use super::{Draft, Task, winner};
use crate::board::Cell;
use crate::check::script::{Effect, Expected};
use crate::random::Random;

pub const TASK: Task = Task {
    name: "draw",
    expect,
    vary: Some(vary),
    extend: winner::extend,
    has_findings: false,
    has_cost: false,
};

fn expect(effect: &Effect) -> Option<Expected> {
    if *effect == Effect::Drawn { Some(Expected::Value(-1)) } else { winner::expect(effect) }
}

/// Plays half the game, and the rest of the cells in a random order, which often ends in a draw.
fn vary(draft: &mut Draft, cells: &[Cell], random: &mut Random) {
    draft.play(cells[..cells.len() / 2].to_vec());
    draft.play(random.shuffled(draft.game.size().cells()));
}

//! Return the player whose move fills a line, and otherwise 0.

use super::{Draft, Task};
use crate::board::Cell;
use crate::check::script::{Effect, Expected};

pub const TASK: Task =
    Task { name: "winner", expect, vary: None, extend, has_findings: true, has_cost: true };

pub fn expect(effect: &Effect) -> Option<Expected> {
    match effect {
        Effect::Won { winner, .. } => Some(Expected::Value(*winner as i8)),
        Effect::Played | Effect::Drawn => Some(Expected::Value(0)),
        _ => None,
    }
}

/// Plays the game as it is.
pub fn extend(draft: &mut Draft, cells: &[Cell]) {
    draft.play(cells.to_vec());
}

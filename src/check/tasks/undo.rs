//! Have `undo()`, which takes back the latest move.

use super::{Draft, Task, winner};
use crate::board::Cell;
use crate::check::script::{Call, Effect, Expected};
use crate::random::Random;

pub const TASK: Task =
    Task { name: "undo", expect, vary: Some(vary), extend, has_findings: false, has_cost: false };

fn expect(effect: &Effect) -> Option<Expected> {
    match effect {
        Effect::Undone => Some(Expected::Anything),
        Effect::Drawn => Some(Expected::EitherDraw),
        _ => winner::expect(effect),
    }
}

/// Takes moves back and plays on, which shows whether an undo left anything behind.
fn vary(draft: &mut Draft, cells: &[Cell], random: &mut Random) {
    let others = random.shuffled(draft.game.size().cells());

    // The game makes a detour over some other cells, and comes back.
    let cut = random.below(cells.len());
    draft.play([&cells[..cut], &others[..random.below(4)]].concat());
    undo_to(draft, cut);
    draft.play(cells[cut..].to_vec());

    // Its last moves, which may have won, are then taken back. They are made again, or others are.
    let kept = random.below(cells.len());
    undo_to(draft, kept);
    draft.play(if random.below(2) == 0 { cells[kept..].to_vec() } else { others });
}

/// Makes the game's last three moves again in the opposite order, and then takes every move back. A
/// mark that an undo left behind wins too soon.
fn extend(draft: &mut Draft, cells: &[Cell]) {
    draft.play(cells.to_vec());
    undo_to(draft, cells.len() - 3);
    draft.play(cells.iter().rev().take(3).copied());
    undo_to(draft, 0);
    draft.play(cells.iter().rev().take(3).copied());
}

fn undo_to(draft: &mut Draft, ply: usize) {
    while draft.game.ply() > ply && draft.add(Call::Undo) {}
}

//! Raise an exception, and change nothing, for an illegal move.

use super::{Draft, Task, winner};
use crate::check::script::{Call, Effect, Expected};
use crate::random::Random;
use crate::{Cell, Status};

pub const TASK: Task = Task {
    name: "invalid",
    expect,
    vary: Some(vary),
    extend,
    has_findings: false,
    has_cost: false,
};

fn expect(effect: &Effect) -> Option<Expected> {
    match effect {
        Effect::BadPlayer | Effect::OffBoard | Effect::Taken | Effect::AfterWin => {
            Some(Expected::Refusal)
        }
        Effect::Drawn => Some(Expected::EitherDraw),
        _ => winner::expect(effect),
    }
}

/// Puts illegal moves into the game and plays on, which shows whether they changed anything.
fn vary(draft: &mut Draft, cells: &[Cell], random: &mut Random) {
    for (index, &next) in cells.iter().enumerate() {
        // This makes about two illegal moves a game.
        while random.below(cells.len() + 2) < 2 {
            draft.add(illegal(draft, &cells[..index], next, random));
        }
        draft.play([next]);
    }
    if draft.game.status() == Status::InProgress {
        return;
    }
    // Nobody may go on after a win or a draw, even once another move has been refused. Players 0 and 3 are
    // tried as well, for a solution that folds its tests of the winner and the player into one.
    for cell in random.shuffled(draft.game.size().cells()).into_iter().take(3) {
        let player = [1, 2, 1, 2, 0, 3][random.below(6)];
        draft.add(Call::Move { row: cell.row as isize, col: cell.col as isize, player });
    }
}

/// Tries each kind of illegal move just before the game's last move, and one more after it.
fn extend(draft: &mut Draft, cells: &[Cell]) {
    let Some((&last, earlier)) = cells.split_last() else { return };
    draft.play(earlier.to_vec());
    // The first cells and the latest ones are played again.
    draft.play([&earlier[..2], &earlier[earlier.len() - 2..]].concat());
    let (row, col, player) = (last.row as isize, last.col as isize, draft.next_player() as isize);
    for outside in [-1, draft.game.size().get() as isize] {
        draft.add(Call::Move { row: outside, col, player });
        draft.add(Call::Move { row, col: outside, player });
    }
    draft.add(Call::Move { row, col, player: 3 });
    draft.play([last]);
    if draft.game.status() != Status::InProgress {
        draft.play(draft.game.size().cells().filter(|cell| !cells.contains(cell)).last());
    }
}

/// An illegal move that shares a line with the `next` move, so that any damage soon matters.
fn illegal(draft: &Draft, taken: &[Cell], next: Cell, random: &mut Random) -> Call {
    let (row, col, player) = (next.row as isize, next.col as isize, draft.next_player() as isize);
    let n = draft.game.size().get() as isize;
    let outside = [-1, -n, -n - 1, n, n + 1][random.below(5)];
    let stranger = [0, 3, 4, -1, -2][random.below(5)];
    match random.below(6) {
        0 => Call::Move { row: outside, col, player },
        1 => Call::Move { row, col: outside, player },
        2 => Call::Move { row: outside, col: outside, player },
        3 | 4 if !taken.is_empty() => {
            let Cell { row, col } = taken[random.below(taken.len())];
            Call::Move { row: row as isize, col: col as isize, player }
        }
        _ => Call::Move { row, col, player: stranger },
    }
}

//! Shrinks a failing script by proposing shorter versions of it, as a property-testing library does.

use super::script::{Script, Turn};
use super::tasks::{Draft, Task};
use crate::board::Player;

/// The limit on shrinking, in calls made times cells on the board. It lets even a solution that
/// scans the whole board after each move finish quickly.
const BUDGET: usize = 5_000_000;

/// Cuts long runs of calls out of a script first, and then any one or two calls.
#[derive(Clone, Debug)]
pub struct Shrinker {
    task: Task,
    /// How many pairs of neighbouring calls the next cut takes. At 0 it takes any one or two.
    pairs: Option<usize>,
    /// How much of [`BUDGET`] the scripts proposed so far have used.
    spent: usize,
}

impl Shrinker {
    pub fn new(task: Task) -> Shrinker {
        Shrinker { task, pairs: Some(usize::MAX), spent: 0 }
    }

    /// Halves the size of the next cut. Call this when none of the proposed scripts failed.
    pub fn halve_cut(&mut self) {
        self.pairs = self.pairs.filter(|&pairs| pairs > 0).map(|pairs| pairs / 2);
    }

    /// Proposes scripts that are shorter than `failing`. Returns none once every cut has been tried
    /// or the budget is spent.
    pub fn shorter_than(&mut self, failing: &Script) -> Vec<Script> {
        let calls = &failing.turns[1..];
        let mut scripts = Vec::new();
        self.pairs = self.pairs.map(|pairs| pairs.min(calls.len() / 4));
        while let Some(pairs) = self.pairs {
            // The last call is the wrong one, so no cut takes it.
            for cut in cuts(calls.len().saturating_sub(1), pairs) {
                if self.spent > BUDGET {
                    return scripts;
                }
                self.spent += calls.len() * failing.n.area();
                let kept = (0..calls.len()).filter(|index| !cut.contains(index));
                let kept: Vec<&Turn> = kept.map(|index| &calls[index]).collect();
                let draft = |first| Draft::new(self.task, failing.n, first);
                let same_players = |first| reordered(draft(first), kept.clone());
                let same_order = || reassigned(draft(Player::X), &kept);
                scripts.extend(Player::BOTH.into_iter().find_map(same_players).or_else(same_order));
            }
            if !scripts.is_empty() {
                break;
            }
            self.halve_cut();
        }
        scripts
    }
}

/// The sets of indices below `length` to cut out: runs of so many `pairs`, or else any one or two.
fn cuts(length: usize, pairs: usize) -> Box<dyn Iterator<Item = Vec<usize>>> {
    match 2 * pairs {
        0 => {
            Box::new((0..length).flat_map(move |one| (one..length).map(move |two| vec![one, two])))
        }
        run => Box::new((0..length / run).map(move |at| (at * run..(at + 1) * run).collect())),
    }
}

/// Finishes `draft` with all the calls of `turns`. A cut can leave a player two moves running, so a
/// call that is not allowed yet waits for a later one. The last call stays last.
fn reordered(mut draft: Draft, mut turns: Vec<&Turn>) -> Option<Script> {
    let last = turns.pop()?;
    while !turns.is_empty() {
        turns.remove(turns.iter().position(|turn| draft.add(turn.call))?);
    }
    draft.add(last.call).then_some(draft.script)
}

/// Finishes `draft` with `turns` in their order, and gives each legal move to the player in turn.
fn reassigned(mut draft: Draft, turns: &[&Turn]) -> Option<Script> {
    for turn in turns {
        match turn.played() {
            Some(played) => draft.play([played.cell()]),
            None => _ = draft.add(turn.call),
        }
    }
    (draft.script.turns.len() > turns.len()).then_some(draft.script)
}

//! Tests a solution to LeetCode 348, and describes what it gets wrong from its replies alone.
//!
//! For a solution written in Rust, call [`check()`]. For any other, or for one of the follow-up
//! [`tasks`], drive a [`Check`]: it hands out [`Script`]s, takes a [`Reply`] for each [`Call`], and
//! gives a [`Report`].

mod analysis;
mod finding;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod growth;
mod report;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod result_line;
mod script;
mod shrink;
pub mod tasks;
mod transcript;

pub use finding::{Finding, LineKind, LineScore, MissedKind};
pub use report::{Failure, Report};
pub use script::{Call, Effect, Expected, Raised, Reply, Script, Turn};
pub use transcript::{Exchange, Transcript};

use crate::board::{Move, Size};
use analysis::Scope;
use shrink::Shrinker;
use tasks::Task;

/// Tests a solution that is written in Rust.
///
/// `create` stands for LeetCode's constructor. It is called once for each game, and returns that
/// game's `move` function, which returns the winner's number or 0.
///
/// ```
/// use tictactoe_viz::check::check;
/// use tictactoe_viz::{Counts, Move, Player};
///
/// let report = check(|n| {
///     let mut counts = Counts::new(n);
///     move |Move { row, col, player }| match counts.make_move(row, col, player) {
///         Ok(Some(Player::X)) => 1,
///         _ => 0,
///     }
/// });
/// assert!(report.findings[0].message.starts_with("It never finds a win by O"));
/// assert_eq!(report.failure.unwrap().moves.len(), 3);
/// ```
pub fn check<Play: FnMut(Move) -> i32>(mut create: impl FnMut(Size) -> Play) -> Report {
    let mut play = |script: &Script| {
        let returns = script.moves().map(create(script.n)).map(Reply::from);
        [Reply::NOTHING].into_iter().chain(returns).collect()
    };
    let mut check = Check::new(Task::WINNER);
    while !check.next_scripts().is_empty() {
        let replies: Vec<_> = check.next_scripts().iter().map(&mut play).collect();
        check.record(&replies);
    }
    check.report
}

/// A check that the caller drives. Play [`Check::next_scripts`], each on a new object, and
/// [`Check::record`] the replies, until there are no more scripts.
///
/// ```
/// use tictactoe_viz::check::{Check, Reply, Script, tasks::Task};
///
/// let always_0 = |script: &Script| vec![Reply::from(0); script.turns.len()];
/// let mut check = Check::new(Task::named("draw").unwrap());
/// while !check.next_scripts().is_empty() {
///     let replies: Vec<_> = check.next_scripts().iter().map(always_0).collect();
///     check.record(&replies);
/// }
/// assert_eq!(check.report().failure.as_ref().unwrap().moves.len(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Check {
    task: Task,
    next_scripts: Vec<Script>,
    report: Report,
    /// There is none until the suite has been played.
    shrinker: Option<Shrinker>,
    /// The games that the report's first finding is about. Shrinking stays among them.
    lead: Option<Scope>,
}

impl Check {
    /// Starts a check, whose first scripts are the task's suite.
    pub fn new(task: Task) -> Check {
        let report = Report::default();
        Check { task, next_scripts: task.suite(), report, shrinker: None, lead: None }
    }

    /// The suite at first, and then ever shorter versions of the failing script.
    pub fn next_scripts(&self) -> &[Script] {
        &self.next_scripts
    }

    /// Takes one list of replies for each of [`Check::next_scripts`], the constructor's reply first.
    /// A list may stop early, at a call that threw when it should have returned. If a solution
    /// crashed, lists may be missing.
    pub fn record(&mut self, replies: &[Vec<Reply>]) {
        let played = self.next_scripts.iter().zip(replies.iter().map(Vec::as_slice));
        if let Some(shrinker) = &mut self.shrinker {
            let is_covered = |&(script, replies): &(&Script, &[Reply])| {
                self.lead.as_ref().is_none_or(|lead| lead.covers(script, replies))
            };
            match Failure::shortest(played.filter(is_covered)) {
                None => shrinker.halve_cut(),
                shorter => self.report.failure = shorter,
            }
        } else {
            let played: Vec<_> = played.collect();
            self.report = Report::of(&played, self.next_scripts.len());
            if self.task.has_findings {
                self.lead = analysis::add_to(&mut self.report, &played);
            }
        }
        let shrinker = self.shrinker.get_or_insert_with(|| Shrinker::new(self.task));
        // If the same calls get different replies, a shorter script that fails proves nothing.
        let failure = self.report.failure.as_ref().filter(|_| self.report.is_steady);
        self.next_scripts = failure.map_or(Vec::new(), |each| shrinker.shorter_than(&each.script));
    }

    /// The report so far. After the suite, only its `failure` changes.
    pub fn report(&self) -> &Report {
        &self.report
    }
}

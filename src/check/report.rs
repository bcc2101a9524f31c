//! Compares a solution's replies with the expected ones, and builds the report.

use std::collections::HashMap;

use serde::Serialize;

use super::finding::{Finding, LineScore, MissedKind};
use super::script::{Expected, Raised, Reply, Script};
use super::transcript::Transcript;
use crate::board::{Move, Size};
use crate::mistakes::Mistake;

/// A script, and a solution's replies to it.
pub type Played<'a> = (&'a Script, &'a [Reply]);

/// The result of checking a solution. Only the task `winner` has the fields from `missed` on, but
/// any task can have the finding `unsteady`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// Whether every game was played, and every return was right.
    pub passed: bool,
    /// How many games of the suite were played.
    pub games: usize,
    /// Whether the whole suite was played. If not, no patterns are looked for in the replies.
    pub is_whole: bool,
    /// How many of the games played had a wrong reply.
    pub failed_games: usize,
    /// The shortest failing game that was found.
    pub failure: Option<Failure>,
    /// Whether the same moves always got the same answer. If not, the game in `failure` may pass
    /// when it is played alone.
    pub is_steady: bool,
    /// The kinds of win for which the solution returned 0 at least once. Only wins that fill
    /// exactly one line count.
    pub missed: Vec<MissedKind>,
    /// A score for each line and player, on one small board where the solution got a win wrong. The
    /// list is empty if there is no such board.
    pub lines: Vec<LineScore>,
    /// Whether a drawing of `lines` shows a pattern. It does not if a player's failing rows and
    /// columns cross, which looks the same for many different bugs.
    pub lines_show_pattern: bool,
    /// True statements about the solution's behaviour. The first covers the game in `failure`.
    pub findings: Vec<Finding>,
    /// The index of the most general finding that says what goes wrong in `failure`. It is 0,
    /// unless the first finding only says which sizes fail.
    pub failure_finding: usize,
    /// A well-known mistake that gives the same returns on the whole suite. Other bugs may too.
    pub mistake: Option<Mistake>,
}

/// A game that the solution fails, cut off at the first call that it gets wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Failure {
    /// The size of the board.
    pub n: Size,
    /// The moves on the board after that call. If the constructor failed, this has the first move.
    pub moves: Vec<Move>,
    /// What the last call should give.
    pub expected: Expected,
    /// What the solution returned for the last call, or the message of its exception.
    pub got: String,
    /// The exception, if the last call raised one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raised: Option<Raised>,
    /// Every call and reply.
    pub transcript: Transcript,
    #[serde(skip)]
    pub(crate) script: Script,
}

impl Report {
    /// Builds the report on what was `played` of a suite of `total` scripts.
    pub(super) fn of(played: &[Played], total: usize) -> Report {
        let failed_games =
            played.iter().filter_map(|(script, replies)| script.first_wrong(replies)).count();
        let is_over = |(script, replies): &Played| {
            let was_ended = || script.first_wrong(replies).and(replies.last());
            replies.len() == script.turns.len() || was_ended().is_some_and(Reply::is_raised)
        };
        let is_whole = played.len() == total && played.iter().all(is_over);
        let is_steady = failed_games == 0 || is_steady(played);
        Report {
            passed: is_whole && failed_games == 0,
            games: played.len(),
            is_whole,
            failed_games,
            failure: Failure::shortest(played.iter().copied()),
            is_steady,
            findings: if is_steady { Vec::new() } else { vec![Finding::unsteady()] },
            ..Report::default()
        }
    }
}

impl Failure {
    /// Finds the script that goes wrong in the fewest calls. In a tie, the earlier one is chosen.
    pub(super) fn shortest<'a>(played: impl Iterator<Item = Played<'a>>) -> Option<Failure> {
        let failing = played.filter_map(|each| Some((each.0.first_wrong(each.1)?, each)));
        let (wrong, (whole, replies)) = failing.min_by_key(|&(wrong, _)| wrong.max(1))?;
        let script = Script { n: whole.n, turns: whole.turns[..=wrong].to_vec() };
        Some(Failure {
            n: script.n,
            moves: whole.board_after(wrong.max(1)),
            expected: whole.turns[wrong.max(1)].expected,
            got: replies[wrong].to_string(),
            raised: match &replies[wrong] {
                Reply::Raised(raised) => Some(raised.clone()),
                Reply::Returned(_) => None,
            },
            transcript: script.transcript(replies),
            script,
        })
    }

    /// Whether `replies`, from playing this game again, go wrong at the same call in the same way.
    pub fn is_repeated_by(&self, replies: &[Reply]) -> bool {
        let last = self.script.turns.len() - 1;
        let before = self.transcript.exchanges[last].reply.as_ref();
        self.script.first_wrong(replies) == Some(last)
            && before.is_some_and(|reply| reply.is_like(&replies[last]))
    }
}

/// Whether the same calls always got the same reply. A suite can show this because many of its
/// scripts begin alike, and a few are played twice.
fn is_steady(played: &[Played]) -> bool {
    // This map is a trie of the scripts. Its key is an opening's number and the next call, and its
    // value is the longer opening's number and the first reply seen for it.
    let mut openings: HashMap<_, (usize, &Reply)> = HashMap::new();
    played.iter().all(|(script, replies)| {
        let mut opening = 0;
        script.turns.iter().zip(*replies).all(|(turn, reply)| {
            let fresh = (openings.len() + 1, reply);
            let earlier;
            (opening, earlier) =
                *openings.entry((opening, script.n.get(), turn.call)).or_insert(fresh);
            earlier.is_like(reply) || [earlier, reply].iter().all(|r| turn.expected.accepts(r))
        })
    })
}

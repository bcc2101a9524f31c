//! Scores a solution line by line: which wins it finds, and which it misses.

use serde::Serialize;

use super::call_record::CallRecord;
use super::symptom::Symptom;
use crate::board::{Line, Player, Size};
use crate::check::tasks::LARGEST_THOROUGH;

/// The kind of a [`Line`], without the index of its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "they are the variants of `Line`")]
pub enum LineKind {
    Row,
    Col,
    Diag,
    AntiDiag,
}

/// A kind of win that the solution missed, such as a column filled by O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MissedKind {
    /// The kind of line.
    pub kind: LineKind,
    /// The player whose win was missed.
    pub player: Player,
}

/// How the solution did on the wins in which one player filled one given line and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LineScore {
    /// The size of the board.
    pub n: Size,
    /// The winning line.
    pub line: Line,
    /// The winner.
    pub player: Player,
    /// How many such wins were tested, not counting those that raised an exception.
    pub tried: usize,
    /// For how many of those wins the solution did not return the winner.
    pub wrong: usize,
}

/// The kinds of single-line win for which the solution returned 0, each listed once.
pub fn missed(calls: &[CallRecord]) -> Vec<MissedKind> {
    let mut missed = Vec::new();
    for call in calls.iter().filter(|call| call.symptom == Some(Symptom::MissedWin)) {
        let kind = match call.sole_line() {
            None => continue,
            Some(Line::Row(_)) => LineKind::Row,
            Some(Line::Col(_)) => LineKind::Col,
            Some(Line::Diag) => LineKind::Diag,
            Some(Line::AntiDiag) => LineKind::AntiDiag,
        };
        let miss = MissedKind { kind, player: call.played.player };
        if !missed.contains(&miss) {
            missed.push(miss);
        }
    }
    missed
}

/// Scores each line for each player, on the smallest board where the solution got a win wrong. The
/// 2×2 board is tried last, because it is too small to show a pattern well.
pub fn line_scores(calls: &[CallRecord]) -> Vec<LineScore> {
    // An exception says nothing of whether the line would have been found.
    let is_scored = |call: &&CallRecord| call.sole_line().is_some() && !call.reply.is_raised();
    let wins: Vec<&CallRecord> = calls.iter().filter(is_scored).collect();
    let fails_at = |&n: &Size| wins.iter().any(|call| call.size == n && call.is_wrong());
    let Some(n) = (3..=LARGEST_THOROUGH).chain([2]).flat_map(Size::new).find(fails_at) else {
        return Vec::new();
    };
    let score = |player, line| {
        let is_such = |call: &&&CallRecord| {
            call.size == n && call.played.player == player && call.sole_line() == Some(line)
        };
        let such = wins.iter().filter(is_such);
        let wrong = such.clone().filter(|call| call.is_wrong()).count();
        LineScore { n, line, player, tried: such.count(), wrong }
    };
    let of_player = |player| n.lines().map(move |line| score(player, line));
    Player::BOTH.into_iter().flat_map(of_player).collect()
}

pub fn shows_pattern(scores: &[LineScore]) -> bool {
    let failing = || scores.iter().filter(|score| score.wrong > 0);
    let crosses = |row: &LineScore| {
        failing().any(|col| {
            col.player == row.player && matches!((row.line, col.line), (Line::Row(_), Line::Col(_)))
        })
    };
    !scores.is_empty() && !failing().any(crosses)
}

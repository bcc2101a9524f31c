//! Scores a solution line by line: which wins it finds, and which it misses.

use super::call_record::CallRecord;
use super::symptom::Symptom;
use crate::board::{Line, Player, Size};
use crate::check::finding::{LineKind, LineScore, MissedKind};
use crate::check::tasks::LARGEST_THOROUGH;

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

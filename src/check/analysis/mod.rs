//! The findings of the task `winner`: what a solution's wrong replies have in common.

mod call_record;
mod fault;
mod findings;
mod lines;
mod patterns;
mod predicates;
mod symptom;

pub use findings::Scope;

use super::report::{Played, Report};
use super::script::Reply;
use crate::board::player_number;
use crate::game::Game;
use crate::mistakes::Mistake;
use call_record::CallRecord;

/// Fills in the fields of `report` that only this task has. Returns the scope of the finding that
/// covers the failing game.
pub fn add_to(report: &mut Report, played: &[Played]) -> Option<Scope> {
    report.failure.as_ref()?;
    let calls: Vec<CallRecord> =
        played.iter().flat_map(|(script, replies)| CallRecord::all_of(script, replies)).collect();
    report.missed = lines::missed(&calls);
    if !report.is_steady || !report.is_whole {
        return None;
    }
    // This is the last call of the failing game, which is the earliest of the shortest.
    let shown = calls.iter().filter(|call| call.is_wrong()).min_by_key(|call| call.ply)?;
    report.lines = lines::line_scores(&calls);
    report.lines_show_pattern = lines::shows_pattern(&report.lines);
    report.mistake = Mistake::ALL.into_iter().find(|&mistake| behaves_like(mistake, played));
    let lead;
    (report.findings, lead) = findings::findings(&calls, shown);
    report.failure_finding = lead.as_ref().map_or(0, |scope| scope.finding);
    lead
}

/// Whether a solution with `mistake` would give exactly these replies.
fn behaves_like(mistake: Mistake, played: &[Played]) -> bool {
    let reply = |winner| Reply::from(i32::from(player_number(winner)));
    played.iter().all(|(script, replies)| {
        Game::from_moves(script.n, &script.moves().collect::<Vec<_>>())
            .is_ok_and(|game| mistake.returns(&game).map(reply).eq(replies[1..].iter().cloned()))
    })
}

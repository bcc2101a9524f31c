//! Turns patterns of wrong calls into sentences, each with the number of calls behind it.
//!
//! An example is "It misses a win when the board is full (12 of 12 such wins)."

use std::cmp::Reverse;

use super::call_record::CallRecord;
use super::fault::Fault;
use super::patterns::{Pattern, WIN_LISTS, describe, select};
use super::predicates::Predicate;
use super::symptom::Symptom;
use crate::check::finding::Finding;
use crate::check::script::{Reply, Script};

/// The calls that one finding is about. It can be asked about a game from outside the suite.
#[derive(Clone, Debug)]
pub struct Scope {
    /// The finding's index in the report.
    pub finding: usize,
    fault: Fault,
    sizes: Vec<usize>,
    /// The phrases of the pattern's predicates, which unlike the predicates can be cloned.
    phrases: Vec<Option<String>>,
}

impl Scope {
    /// Whether the first wrong reply to `script` is one of these calls.
    pub fn covers(&self, script: &Script, replies: &[Reply]) -> bool {
        let calls = CallRecord::all_of(script, replies);
        let Some(call) = calls.iter().find(|call| call.is_wrong()) else { return false };
        let holds = |(phrase, list): (&Option<String>, Vec<Predicate>)| {
            let chosen = list.iter().find(|each| Some(&each.phrase) == phrase.as_ref());
            chosen.is_none_or(|predicate| (predicate.holds)(call))
        };
        self.fault.is_shown_by(call)
            && self.fault.concerns(call)
            && self.phrases.iter().zip(self.fault.predicates(&self.sizes)).all(holds)
    }
}

/// Every finding about the calls of a whole suite, and the scope of the one that says what went
/// wrong in the `shown` call.
///
/// The first finding covers the `shown` call. One about board sizes always does, and without one,
/// that call's fault goes first. The rest follow, the most frequent fault first.
pub fn findings(calls: &[CallRecord], shown: &CallRecord) -> (Vec<Finding>, Option<Scope>) {
    let mut sizes: Vec<usize> = calls.iter().map(CallRecord::n).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let mut faults = Fault::all_in(calls);
    let (mut findings, mut lead) = (Vec::from_iter(size_finding(calls, &sizes)), None);
    faults.sort_by_cached_key(|fault| {
        let goes_first = findings.is_empty() && fault.is_shown_by(shown);
        Reverse((goes_first, per_mille(fault, calls)))
    });
    let names_exceptions = faults.iter().any(|fault| fault.exception.is_some());

    for fault in faults {
        let calls: Vec<&CallRecord> = calls.iter().filter(|call| fault.concerns(call)).collect();
        let wrong = select(&calls, |call| fault.is_shown_by(call));
        let shown =
            calls.iter().position(|&call| std::ptr::eq(call, shown)).filter(|&at| wrong[at]);
        let lists = fault.predicates(&sizes);
        for pattern in describe(&calls, &wrong, &lists, shown) {
            let replies: Vec<&Reply> =
                pattern.calls.intersection(&wrong).map(|at| calls[at].reply).collect();
            let message = sentence(&fault, &pattern, &replies, names_exceptions);
            if lead.is_none() && shown.is_some() {
                lead = Some(Scope {
                    finding: findings.len(),
                    fault: fault.clone(),
                    sizes: sizes.clone(),
                    phrases: pattern
                        .phrases
                        .iter()
                        .map(|phrase| phrase.map(String::from))
                        .collect(),
                });
            }
            findings.push(Finding { code: fault.symptom.code(), message });
        }
    }
    (findings, lead)
}

/// How often `fault` occurs, per thousand calls that could show it.
fn per_mille(fault: &Fault, calls: &[CallRecord]) -> usize {
    let wrong = calls.iter().filter(|call| fault.is_shown_by(call)).count();
    1000 * wrong / calls.iter().filter(|call| fault.concerns(call)).count()
}

/// A finding about which board sizes pass, if only n = 3 does or only the smaller ones do.
///
/// Only n = 3 is called "right", because every 3×3 board is tested. A larger size may pass by luck.
fn size_finding(calls: &[CallRecord], sizes: &[usize]) -> Option<Finding> {
    let passes = |&n: &usize| calls.iter().all(|call| call.n() != n || !call.is_wrong());
    let passed: Vec<usize> = sizes.iter().copied().filter(passes).collect();
    let message = match passed[..] {
        [3] => "It is right only at n = 3: it failed at every other size that was tried.".into(),
        [2, .., n] if sizes.starts_with(&passed) && passed.len() < sizes.len() => {
            format!(
                "It passed every game up to n = {n}, \
                 and failed at each larger size that was tried."
            )
        }
        _ => return None,
    };
    Some(Finding { code: "sizes", message })
}

/// Words one finding. `replies` are the replies that match `pattern` and show `fault`.
/// `names_exceptions` is whether any finding of this report names a kind of exception.
fn sentence(
    fault: &Fault,
    pattern: &Pattern,
    replies: &[&Reply],
    names_exceptions: bool,
) -> String {
    let symptom = fault.symptom;
    let unnamed = if names_exceptions { "some other error" } else { "an error" };
    let exception = fault.exception.as_deref().unwrap_or(unnamed);
    let (wrong, tried) = (replies.len(), pattern.calls.count_ones(..));
    let often = if wrong == tried { "" } else { "sometimes " };
    let (of_win, conditions) = pattern.phrases.split_at(WIN_LISTS);
    let win =
        of_win.iter().flatten().fold("a win".to_string(), |win, phrase| format!("{win} {phrase}"));
    let mut conditions: Vec<&str> = conditions.iter().flatten().copied().collect();
    if matches!(symptom, Symptom::BadValueWithoutWin | Symptom::FalseWin) {
        conditions.insert(0, "nobody has won");
    }
    let (claim, unit) = match symptom {
        Symptom::RaisesInConstructor => {
            (format!("Its constructor {often}fails with {exception}"), "games")
        }
        Symptom::Raises if fault.is_about_wins => {
            (format!("It {often}fails with {exception} on {win}"), "wins")
        }
        Symptom::Raises => (format!("It {often}fails with {exception}"), "moves"),
        Symptom::BadValueWithoutWin => {
            (format!("It {often}returns {}", returned_value(replies)), "moves")
        }
        Symptom::FalseWin => (format!("It {often}names a winner"), "moves"),
        Symptom::BadValueForWin => {
            (format!("It {often}returns {} for {win}", returned_value(replies)), "wins")
        }
        Symptom::MissedWin if wrong == tried && conditions.is_empty() => {
            return format!("It never finds {win} (0 of {} found).", with_comma(tried));
        }
        Symptom::MissedWin => (format!("It {often}misses {win}"), "wins"),
        Symptom::WrongPlayer => (format!("It {often}names the other player for {win}"), "wins"),
    };
    format!(
        "{claim}{} ({} of {} such {unit}).",
        when_clause(&conditions),
        with_comma(wrong),
        with_comma(tried)
    )
}

/// Joins conditions to end a sentence, as in " when X moves and n is odd".
fn when_clause(conditions: &[&str]) -> String {
    match conditions {
        [] => String::new(),
        [only] => format!(" when {only}"),
        [others @ .., last] => format!(" when {} and {last}", others.join(", ")),
    }
}

/// Names the bad value if all the `replies` are the same, and describes it otherwise.
fn returned_value(replies: &[&Reply]) -> String {
    match replies {
        [first, ..] if replies.iter().all(|reply| reply == first) => first.to_string(),
        _ => "something other than 0, 1 or 2".into(),
    }
}

/// Writes 1234 as `1,234`. One comma is enough, because the suite has under a million calls.
fn with_comma(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{thousands},{:03}", count % 1000),
    }
}

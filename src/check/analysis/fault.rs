//! Groups a solution's wrong calls by the way in which they are wrong.

use super::call_record::CallRecord;
use super::predicates::{self, Predicate};
use super::symptom::Symptom;
use crate::check::script::Reply;

/// A symptom that one solution shows. Each kind of exception is a fault of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub symptom: Symptom,
    /// The kind of exception, such as `IndexError`, if there is one and its message names it.
    pub exception: Option<String>,
    /// Whether only winning moves show this fault.
    pub is_about_wins: bool,
}

impl Fault {
    /// Every fault that `calls` show, in the order of their first appearance.
    pub fn all_in(calls: &[CallRecord]) -> Vec<Fault> {
        let mut faults: Vec<Fault> = Vec::new();
        for call in calls {
            let Some(symptom) = call.symptom else { continue };
            let is_about_wins = symptom != Symptom::RaisesInConstructor && call.is_win();
            match faults.iter_mut().find(|fault| fault.is_shown_by(call)) {
                Some(fault) => fault.is_about_wins &= is_about_wins,
                None => {
                    let exception = exception_kind(call.reply).map(String::from);
                    faults.push(Fault { symptom, exception, is_about_wins });
                }
            }
        }
        faults
    }

    pub fn is_shown_by(&self, call: &CallRecord) -> bool {
        call.symptom == Some(self.symptom)
            && exception_kind(call.reply) == self.exception.as_deref()
    }

    fn is_like(&self, exception: &Reply) -> bool {
        self.symptom == Symptom::Raises && exception_kind(exception) == self.exception.as_deref()
    }

    /// Whether `call` had the chance to show this fault. For example, only a winning move can be a
    /// missed win. These calls are the total in a finding's "3 of 12". A call that was lost to
    /// another exception counts too, because nothing shows that it would have had this fault.
    pub fn concerns(&self, call: &CallRecord) -> bool {
        match self.symptom {
            Symptom::RaisesInConstructor => call.ply == 1,
            _ if call.is_lost && self.is_like(call.reply) => false,
            Symptom::Raises if !self.is_about_wins => true,
            _ => self.is_about_wins == call.is_win(),
        }
    }

    /// The lists of predicates that can describe this fault, given the `sizes` that were tried.
    pub fn predicates(&self, sizes: &[usize]) -> Vec<Vec<Predicate>> {
        let (sizes, circumstances) = (predicates::sizes(sizes), predicates::circumstances());
        // The first `WIN_LISTS` lists describe the win, so they are empty for the other faults.
        match self.symptom {
            Symptom::RaisesInConstructor => vec![vec![], vec![], sizes],
            _ if self.is_about_wins => {
                vec![predicates::winners(), predicates::lines(), sizes, circumstances]
            }
            _ => vec![vec![], vec![], predicates::movers(), sizes, circumstances],
        }
    }
}

/// The part of an exception's message before the colon. A part with a space and a digit, such as
/// "bad row 3", is no kind, because it would make each message a kind of its own.
fn exception_kind(reply: &Reply) -> Option<&str> {
    let Reply::Raised(raised) = reply else { return None };
    let (kind, _) = raised.message.split_once(':')?;
    let varies = kind.contains(|c: char| c.is_ascii_digit()) && kind.contains([' ', '"']);
    (!varies).then_some(kind)
}

//! The ways in which a call can be wrong.

use crate::check::script::{Expected, Reply};

/// One way for a call to be wrong. Every wrong call shows exactly one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    RaisesInConstructor,
    Raises,
    BadValueWithoutWin,
    FalseWin,
    BadValueForWin,
    MissedWin,
    WrongPlayer,
}

impl Symptom {
    /// The way in which `reply` is wrong, or `None` if it is right.
    pub fn of(expected: Expected, reply: &Reply, is_constructors: bool) -> Option<Symptom> {
        let is_win = expected != Expected::Value(0);
        Some(match reply {
            _ if expected.accepts(reply) => return None,
            Reply::Raised(_) if is_constructors => Symptom::RaisesInConstructor,
            Reply::Raised(_) => Symptom::Raises,
            Reply::Returned(text) => match (text.as_str(), is_win) {
                ("0", _) => Symptom::MissedWin,
                ("1" | "2", true) => Symptom::WrongPlayer,
                ("1" | "2", false) => Symptom::FalseWin,
                (_, true) => Symptom::BadValueForWin,
                (_, false) => Symptom::BadValueWithoutWin,
            },
        })
    }

    pub fn code(self) -> &'static str {
        match self {
            Symptom::RaisesInConstructor | Symptom::Raises => "exception",
            Symptom::BadValueWithoutWin | Symptom::BadValueForWin => "bad-value",
            Symptom::FalseWin => "false-win",
            Symptom::MissedWin => "missed-win",
            Symptom::WrongPlayer => "wrong-player",
        }
    }
}

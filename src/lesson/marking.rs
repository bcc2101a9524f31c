//! Grades a prediction in the element's exercise.

use serde::Serialize;

use crate::{Game, Line, Player};

/// The grade of a learner's prediction of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    /// The lines whose counts changed, but which the learner did not pick.
    pub left_out: Vec<Line>,
    /// The lines that the learner picked, but whose counts did not change.
    pub extra: Vec<Line>,
    /// Whether the learner correctly predicted what `move` returns.
    pub has_return: bool,
    /// Whether the lines and the return value were all predicted correctly.
    pub is_right: bool,
}

impl Marking {
    /// Grades a prediction that the move before the cursor changes the `picked` lines and `returns`
    /// this winner. Returns `None` if there is no move before the cursor.
    pub fn of(game: &Game, picked: &[Line], returns: Option<Player>) -> Option<Marking> {
        let (cell, size) = (game.last_move()?.cell(), game.size());
        let (mut left_out, mut extra) = (Vec::new(), Vec::new());
        for line in size.lines() {
            match (line.contains(cell, size), picked.contains(&line)) {
                (true, false) => left_out.push(line),
                (false, true) => extra.push(line),
                _ => {}
            }
        }
        let has_return = returns == game.winner();
        let is_right = has_return && left_out.is_empty() && extra.is_empty();
        Some(Marking { left_out, extra, has_return, is_right })
    }
}

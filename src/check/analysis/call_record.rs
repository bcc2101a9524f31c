//! One call of a solution's `move`, with the facts about the game that a finding can mention.

use super::symptom::Symptom;
use crate::board::{Line, Move, Size};
use crate::check::script::{Effect, Reply, Script};
use crate::counts::Counts;

/// A move, the solution's reply to it, and the state of the game just after it.
pub struct CallRecord<'a> {
    pub size: Size,
    pub played: Move,
    /// The number of this move, from 1.
    pub ply: usize,
    /// The reply, or else the exception that had ended the game before this move.
    pub reply: &'a Reply,
    /// Whether this move was never made, because of that exception.
    pub is_lost: bool,
    /// The way in which the reply is wrong, if it is.
    pub symptom: Option<Symptom>,
    /// The lines that the mover fills with this move. There are none unless the move wins.
    pub won: &'a [Line],
    /// The most marks that the mover has on one line through this move.
    pub most_in_line: usize,
    /// Whether this move takes the last cell of a line that has both players' marks.
    pub fills_mixed_line: bool,
    /// Whether some line of the board has no mark.
    pub has_empty_line: bool,
}

impl<'a> CallRecord<'a> {
    /// Makes a record for each move. The first move takes the constructor's
    /// exception, if there is one.
    pub fn all_of(script: &'a Script, replies: &'a [Reply]) -> Vec<CallRecord<'a>> {
        let (size, n) = (script.n, script.n.get() as i32);
        let is_unmade = replies.first().is_some_and(Reply::is_raised);
        let ending = replies.last().filter(|last| last.is_raised());
        let made = replies.iter().skip(usize::from(!is_unmade)).map(|reply| (reply, false));
        let replies = made.chain(ending.map(|reply| (reply, true)).into_iter().cycle());
        // `held[0]` counts the X's on each line, and `held[1]` counts the O's.
        let mut held = [Counts::new(size), Counts::new(size)];
        let mut records = Vec::new();
        for ((turn, played), (reply, is_lost)) in
            script.turns[1..].iter().zip(script.moves()).zip(replies)
        {
            let mover = played.player as usize - 1;
            let lines = || played.cell().lines(size);
            lines().for_each(|line| held[mover].add_to(line, 1));
            let own = |line| held[mover].get(line);
            let all = |line| held[0].get(line) + held[1].get(line);
            records.push(CallRecord {
                size,
                played,
                ply: records.len() + 1,
                reply,
                is_lost,
                symptom: Symptom::of(turn.expected, reply, is_unmade).filter(|_| !is_lost),
                won: if let Effect::Won { lines, .. } = &turn.effect { lines } else { &[] },
                most_in_line: lines().map(own).max().unwrap_or(0) as usize,
                fills_mixed_line: lines().any(|line| all(line) == n && own(line) < n),
                has_empty_line: size.lines().any(|line| all(line) == 0),
            });
        }
        records
    }

    pub fn n(&self) -> usize {
        self.size.get()
    }

    pub fn is_win(&self) -> bool {
        !self.won.is_empty()
    }

    pub fn is_wrong(&self) -> bool {
        self.symptom.is_some()
    }

    /// The winning line, if there is exactly one. When a move fills two lines, the return value
    /// cannot show which of them the solution found.
    pub fn sole_line(&self) -> Option<Line> {
        (self.won.len() == 1).then(|| self.won[0])
    }

    pub fn is_on(&self, line: Line) -> bool {
        line.contains(self.played.cell(), self.size)
    }

    /// How many marks the mover has on the board, given that the players take turns.
    pub fn own_marks(&self) -> usize {
        self.ply.div_ceil(2)
    }
}

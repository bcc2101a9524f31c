//! A script side by side with a solution's replies, for a reader to go through call by call.

use serde::Serialize;

use super::script::{Call, Reply, Script, Turn};
use crate::board::{Move, Size};
use crate::notation::print_moves;

/// The calls of one script, as far as a solution got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Transcript {
    /// The size of the board.
    pub n: Size,
    /// The constructor and then each call, up to a wrong exception or a call that never returned.
    pub exchanges: Vec<Exchange>,
}

/// One call, and how the solution did on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Exchange {
    /// The call, and what is expected of it.
    pub turn: Turn,
    /// What came back. There is nothing if the call never returned.
    pub reply: Option<Reply>,
    /// Whether the reply is the expected one.
    pub is_right: bool,
    /// The moves that are on the board after the call, in [our notation](crate::notation).
    pub board: String,
}

impl Script {
    /// Pairs this script's calls with `replies`.
    pub fn transcript(&self, replies: &[Reply]) -> Transcript {
        let mut exchanges = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            let reply = replies.get(index).cloned();
            let is_right = reply.as_ref().is_some_and(|reply| turn.expected.accepts(reply));
            let is_last = !is_right && reply.as_ref().is_none_or(Reply::is_raised);
            let board = print_moves(&self.board_after(index));
            exchanges.push(Exchange { turn: turn.clone(), reply, is_right, board });
            if is_last {
                break;
            }
        }
        Transcript { n: self.n, exchanges }
    }

    /// The moves on the board after the turn at `index`. Refused and undone moves are not there.
    pub(super) fn board_after(&self, index: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for turn in &self.turns[..=index] {
            moves.extend(turn.played());
            if turn.call == Call::Undo {
                moves.pop();
            }
        }
        moves
    }
}

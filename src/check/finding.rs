//! What a report can say about a solution's wrong replies. `analysis` works these out.

use serde::Serialize;

use crate::board::{Line, Player, Size};

/// One true statement about how a solution behaved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// A stable name for the kind of finding, such as `missed-win`.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "\"missed-win\" | \"wrong-player\" | \"false-win\" | \"bad-value\" | \
                      \"exception\" | \"sizes\" | \"unsteady\"")
    )]
    pub code: &'static str,
    /// The statement in English, such as "It never finds a win by O (0 of 12 found)."
    pub message: String,
}

impl Finding {
    /// The only finding for a solution that gave different answers to the same moves.
    pub(super) fn unsteady() -> Finding {
        let message = "It gave different answers to the same moves. Something is kept from one \
            game to the next, is never given a starting value, or is left to chance.";
        Finding { code: "unsteady", message: message.into() }
    }
}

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

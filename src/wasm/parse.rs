//! The package's `parse`, which reads pasted text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::typed;
use super::error::CodedError;
use crate::paste::{self, Content, MoveList, ParseOptions};
use crate::{Board, Size};

/// The move list or the board that `parse` found in a text.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Parsed {
    /// A move list.
    Moves(MoveList),
    /// A board.
    Board {
        /// The size of the board.
        n: Size,
        /// The rows of the board, such as `XO.`.
        rows: Board,
    },
}

/// Reads a move list or a board as people paste them. Whether it is legal is not checked here.
///
/// # Errors
///
/// Throws `unreadable` if the text is neither moves nor a board, `ambiguous` if it has more than
/// one reading, `too-large` if it is over a limit, and `bad-argument` for a wrong type or option.
#[wasm_bindgen]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ as?: Kind | undefined }")] options: &JsValue,
) -> Result<Ts<Parsed>, CodedError> {
    let kind = arguments::kind(&arguments::option(options, "as")?)?;
    let options = ParseOptions { kind, ..ParseOptions::default() };
    Ok(typed(match paste::parse(&arguments::text(text, "text")?, options)?.content {
        Content::Moves(list) => Parsed::Moves(list),
        Content::Board(rows) => Parsed::Board { n: rows.size(), rows },
    }))
}

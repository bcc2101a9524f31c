//! The exports that users get from `import { … } from "tictactoe-viz"`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::typed;
use super::error::CodedError;
pub use super::game::Game;
use super::judge::Judged;
use crate::paste::{self, Content, MoveList, ParseOptions};
use crate::{Board, Player, Size};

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

/// Judges whether a legal game can reach a board such as `["XO.", ".X.", "..O"]`. Player 1 started,
/// unless `first` says otherwise.
///
/// # Errors
///
/// Throws `bad-argument` if `rows` is not a square board or `first` is not 1 or 2, and `too-large`
/// for more than 1,000 rows.
#[wasm_bindgen]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] rows: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ first?: Player | undefined }")]
    options: &JsValue,
) -> Result<Ts<Judged>, CodedError> {
    let first = arguments::player(&arguments::option(options, "first")?, "first")?;
    Ok(typed(Judged::of(&arguments::board(rows)?, first.unwrap_or(Player::X))))
}

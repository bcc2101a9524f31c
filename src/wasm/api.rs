//! The exports that users get from `import { … } from "tictactoe-viz"`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::typed;
use super::error::CodedError;
pub use super::game::Game;
use super::judge::Judged;
#[cfg(feature = "paste")]
pub use super::parse::{Parsed, parse};
use crate::Player;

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

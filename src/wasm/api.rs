//! What `import { … } from "tictactoe-viz"` gives. These comments become its documentation.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::typed;
pub use super::game::{Game, Trace};
use super::refusal::Refusal;
use crate::{Board, Content, Judgement, Line, Move, MoveList, ParseOptions, Player, Size, Status};

/// What a text says.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Parsed {
    /// A move list.
    Moves(MoveList),
    /// A board.
    Board {
        /// Its side.
        n: Size,
        /// Its rows, such as `XO.`.
        rows: Board,
    },
}

/// Reads a move list or a board as people paste them. Whether it is legal is not checked here.
#[wasm_bindgen]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ as?: Kind | undefined }")] options: &JsValue,
) -> Result<Ts<Parsed>, Refusal> {
    let kind = arguments::kind(&arguments::option(options, "as")?)?;
    let options = ParseOptions { kind, ..ParseOptions::default() };
    Ok(typed(match crate::parse(&arguments::text(text, "text")?, options)?.content {
        Content::Moves(list) => Parsed::Moves(list),
        Content::Board(rows) => Parsed::Board { n: rows.size(), rows },
    }))
}

/// Whether a game can reach a board.
#[derive(Serialize, Tsify)]
pub struct Judged {
    #[tsify(type = r#"Status | "impossible""#)]
    verdict: Verdict,
    /// Every reason why it is impossible.
    reasons: Vec<Reason>,
    /// One legal order of moves, unless it is impossible.
    moves: Vec<Move>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Impossible,
    #[serde(untagged)]
    Legal(Status),
}

/// One rule that a board breaks.
#[derive(Serialize, Tsify)]
pub struct Reason {
    #[tsify(type = r#""too-many-marks" | "two-winners" | "played-on" | "separate-lines""#)]
    code: &'static str,
    message: String,
    /// Whose marks or lines are at fault, unless both players' are.
    player: Option<Player>,
    /// The lines at fault.
    lines: Vec<Line>,
}

impl Judged {
    pub(super) fn of(board: &Board, first: Player) -> Judged {
        let explain = |reason: &crate::Reason| Reason {
            code: reason.code(),
            message: reason.to_string(),
            player: reason.player(),
            lines: reason.lines().to_vec(),
        };
        match crate::judge(board, first) {
            Judgement::Legal { status, moves } => {
                Judged { verdict: Verdict::Legal(status), reasons: Vec::new(), moves }
            }
            Judgement::Impossible(reasons) => Judged {
                verdict: Verdict::Impossible,
                reasons: reasons.iter().map(explain).collect(),
                moves: Vec::new(),
            },
        }
    }
}

/// Judges a board such as `["XO.", ".X.", "..O"]`. Player 1 started, unless `first` says otherwise.
#[wasm_bindgen]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] rows: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ first?: Player | undefined }")]
    options: &JsValue,
) -> Result<Ts<Judged>, Refusal> {
    let first = arguments::player(&arguments::option(options, "first")?, "first")?;
    Ok(typed(Judged::of(&arguments::board(rows)?, first.unwrap_or(Player::X))))
}

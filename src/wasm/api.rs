//! What `import { … } from "tictactoe-viz"` gives. These comments become its documentation.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Refusal, arguments, typed};
use crate::board::player_number;
use crate::{
    Board, Content, Counts, Judgement, Line, Move, MoveList, ParseOptions, Player, Size, Status,
    Step,
};

/// An n×n game: a list of moves with a cursor. A refused call throws and changes nothing.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// An empty game, for n from 1 to 1,000.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Result<Game, Refusal> {
        Ok(Game(crate::Game::of_size(arguments::size(n)?)))
    }

    /// Returns the winner, or 0. Without `player`, the players alternate and 1 starts.
    /// Any moves ahead of the cursor are discarded.
    #[wasm_bindgen(unchecked_return_type = "Winner")]
    pub fn make_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] player: &JsValue,
    ) -> Result<u8, Refusal> {
        let (row, col) = (arguments::integer(row, "row")?, arguments::integer(col, "col")?);
        let player = arguments::player(player, "player")?.unwrap_or(self.0.next_player());
        Ok(player_number(self.0.play(row, col, player)?))
    }

    /// A copy of the counts at the cursor.
    pub fn counts(&self) -> Ts<Counts> {
        typed(self.0.counts().clone())
    }

    /// How the game stands at the cursor.
    pub fn status(&self) -> Ts<Status> {
        typed(self.0.status())
    }

    /// Moves the cursor back one move. Returns `false` at the start.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Moves the cursor on one move. Returns `false` at the end.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Moves the cursor to after `ply` moves.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue,
    ) -> Result<(), Refusal> {
        Ok(self.0.seek(arguments::natural(ply, "ply")?)?)
    }

    /// Runs a strategy on the move before the cursor, and records each step.
    pub fn trace(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    ) -> Result<Ts<Trace>, Refusal> {
        trace(&self.0, strategy)
    }
}

/// Everything that one strategy did for one move.
#[derive(Serialize, Tsify)]
pub struct Trace {
    #[tsify(type = "Winner")]
    winner: u8,
    /// The cells or counters inspected to decide.
    reads: usize,
    steps: Vec<Step>,
}

pub(super) fn trace(game: &crate::Game, strategy: &JsValue) -> Result<Ts<Trace>, Refusal> {
    let crate::Trace { winner, reads, steps } = crate::trace(game, arguments::strategy(strategy)?)?;
    Ok(typed(Trace { winner: player_number(winner), reads, steps }))
}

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

//! Pasted text, read and diagnosed in one call.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::typed;
use super::refusal::Refusal;
use crate::{
    Board, Content, Diagnosis, Difference, Line, Mistake, MoveList, Note, ParseOptions, Size,
    Status, WrittenMove, print_moves,
};

/// A text as the element shows it: exactly one of `board` and `game` is there.
#[derive(Serialize, Tsify)]
pub struct Paste {
    n: Size,
    notes: Vec<Note>,
    board: Option<Board>,
    game: Option<PastedGame>,
}

/// A move list after playing it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PastedGame {
    /// The moves before the first illegal one, in our notation.
    moves: String,
    /// How many those are.
    legal: usize,
    /// How many moves the text has.
    written: usize,
    /// The first few, to repeat back.
    opening: Vec<WrittenMove>,
    status: Status,
    winning_lines: Vec<Line>,
    illegal: Option<WrittenMove>,
    /// Why the illegal move was refused.
    refusal: Option<String>,
    looks_one_based: bool,
    repeated_turn: Option<usize>,
    has_output: bool,
    wrong_output: Option<Difference>,
    wrong_expected: Option<Difference>,
    wrong_outcome: Option<Status>,
    /// The mistakes that would give the wrong output or outcome.
    suspects: Vec<Mistake>,
}

const OPENING_MOVES: usize = 9;

impl PastedGame {
    fn of(list: &MoveList) -> PastedGame {
        let Diagnosis { replay, wrong_output, wrong_expected, wrong_outcome, suspects } =
            Diagnosis::of(list);
        PastedGame {
            moves: print_moves(replay.game.moves()),
            legal: replay.game.ply(),
            written: list.moves.len(),
            opening: list.moves.iter().copied().take(OPENING_MOVES).collect(),
            status: replay.game.status(),
            winning_lines: replay.game.winning_lines().collect(),
            illegal: replay.illegal.map(|(written, _)| written),
            refusal: replay.illegal.map(|(_, error)| error.to_string()),
            looks_one_based: replay.looks_one_based,
            repeated_turn: replay.repeated_turn,
            has_output: list.output.is_some() || list.outcome.is_some(),
            wrong_output,
            wrong_expected,
            wrong_outcome,
            suspects,
        }
    }
}

/// Reads `text` for an element of size `n` that can show up to `max`.
/// Coordinates count from `origin`.
#[wasm_bindgen]
pub fn read_paste(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Kind | undefined")] kind: &JsValue,
    n: usize,
    max: usize,
    origin: isize,
) -> Result<Ts<Paste>, Refusal> {
    let (default_size, max_size) = (Size::new(n)?, Size::new(max)?);
    let options = ParseOptions { kind: arguments::kind(kind)?, default_size, max_size };
    let reading = crate::parse(&arguments::text(text, "text")?, options)?;
    let notes = reading.notes;
    Ok(typed(match reading.content {
        Content::Board(board) => Paste { n: board.size(), notes, board: Some(board), game: None },
        Content::Moves(mut list) => {
            for written in &mut list.moves {
                written.row = written.row.saturating_sub(origin);
                written.col = written.col.saturating_sub(origin);
            }
            Paste { n: list.n, notes, board: None, game: Some(PastedGame::of(&list)) }
        }
    }))
}

//! Pasted text, read, replayed and diagnosed in one call.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Refusal, arguments, typed};
use crate::{
    Board, Content, Counterexample, Difference, Mistake, Move, MoveList, Note, ParseOptions,
    Replay, Size, Status, WrittenMove,
};

/// A text as the element shows it: exactly one of `board` and `test` is there.
#[derive(Serialize, Tsify)]
pub struct Paste {
    n: Size,
    notes: Vec<Note>,
    board: Option<Board>,
    test: Option<Test>,
}

/// A move list after playing it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Test {
    /// The moves before the first illegal one.
    moves: Vec<Move>,
    /// How many moves the text has.
    written: usize,
    status: Status,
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

impl Test {
    fn of(list: &MoveList) -> Test {
        let replay = Replay::of(list);
        let status = replay.game.status();
        let difference = |returns: &Option<Vec<isize>>| replay.first_difference(returns.as_ref()?);
        let wrong_output = difference(&list.output);
        let wrong_outcome = list.outcome.filter(|&outcome| outcome != status);
        let suspects = match (&list.output, wrong_outcome) {
            (Some(output), _) if wrong_output.is_some() => replay.suspects(output),
            (_, Some(outcome)) => replay.suspects_of_outcome(outcome),
            _ => Vec::new(),
        };
        Test {
            moves: replay.game.moves().to_vec(),
            written: list.moves.len(),
            status,
            illegal: replay.illegal.map(|(written, _)| written),
            refusal: replay.illegal.map(|(_, error)| error.to_string()),
            looks_one_based: replay.looks_one_based,
            repeated_turn: replay.repeated_turn,
            has_output: list.output.is_some() || list.outcome.is_some(),
            wrong_output,
            wrong_expected: difference(&list.expected),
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
        Content::Board(board) => Paste { n: board.size(), notes, board: Some(board), test: None },
        Content::Moves(mut list) => {
            for written in &mut list.moves {
                written.row = written.row.saturating_sub(origin);
                written.col = written.col.saturating_sub(origin);
            }
            Paste { n: list.n, notes, board: None, test: Some(Test::of(&list)) }
        }
    }))
}

/// A shortest game that exposes `mistake`.
#[wasm_bindgen]
pub fn counterexample(
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
) -> Result<Option<Ts<Counterexample>>, Refusal> {
    let mistake = arguments::choice(mistake, "mistake", &Mistake::ALL, "a mistake")?;
    Ok(crate::counterexample(mistake).map(typed))
}

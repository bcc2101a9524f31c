//! The exports that the element teaches with: ready-made games, steps, and graded predictions.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::{to_js, typed};
use super::error::CodedError;
use super::game::Game;
use crate::lesson::{self, marking::Marking};
use crate::mistakes::counterexample;
use crate::strategy::{self, Step};
use crate::{Error, Line, Player, Size};

/// The lines through one cell of an n×n board.
///
/// # Errors
///
/// Throws if `n` is not from 1 to 1,000, or if the cell is off the board.
#[wasm_bindgen(unchecked_return_type = "Line[]")]
pub fn lines_through(n: usize, row: isize, col: isize) -> Result<JsValue, CodedError> {
    let size = Size::new(n)?;
    Ok(to_js(&size.cell(row, col)?.lines(size).collect::<Vec<_>>()))
}

/// LeetCode's example game if `n` is 3, and a game like it on any other board.
///
/// # Errors
///
/// Throws if `n` is not from 1 to 1,000.
#[wasm_bindgen]
pub fn example_game(n: usize) -> Result<Game, CodedError> {
    Ok(lesson::example_game(Size::new(n)?)?.into())
}

/// A game that ends with X on this cell, one mark short of both its row and its column.
///
/// # Errors
///
/// Throws if `n` is not from 1 to 1,000, or if the cell is not on the board.
#[wasm_bindgen]
pub fn near_misses(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
) -> Result<Game, CodedError> {
    let size = arguments::size(n)?;
    let last = size.cell(arguments::integer(row, "row")?, arguments::integer(col, "col")?)?;
    Ok(lesson::near_misses(size, last)?.into())
}

/// The most reads that a strategy can need for one move on an n×n board.
///
/// # Errors
///
/// Throws if `n` is not from 1 to 1,000, or for an unknown strategy.
#[wasm_bindgen]
pub fn most_reads(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
) -> Result<usize, CodedError> {
    Ok(strategy::most_reads(Size::new(n)?, arguments::strategy(strategy)?))
}

/// One step of a move with its neighbours, so that a scan's 20,000 need not all cross to JavaScript.
#[derive(Serialize, Tsify)]
pub struct StepWindow {
    /// The step's place among all the move's steps.
    index: usize,
    /// How many steps the move has.
    length: usize,
    step: Step,
    before: Vec<Step>,
    after: Vec<Step>,
}

/// How many neighbours a step has on each side. Every step of the counters is within this reach.
const REACH: usize = 20;

/// The step at `index` of the move before the cursor, or its last step if it has too few. A negative
/// `index` counts from the move's end.
///
/// # Errors
///
/// Throws `no-move` at the start of the game, and `bad-argument` for an unknown strategy.
#[wasm_bindgen]
pub fn step_window(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    index: isize,
) -> Result<Ts<StepWindow>, CodedError> {
    let steps = strategy::trace(&game.game, arguments::strategy(strategy)?)?.steps;
    let length = steps.len();
    let index =
        usize::try_from(index).unwrap_or(length.saturating_add_signed(index)).min(length - 1);
    let before = steps[index.saturating_sub(REACH)..index].to_vec();
    let after = steps[index + 1..length.min(index + 1 + REACH)].to_vec();
    Ok(typed(StepWindow { index, length, step: steps[index], before, after }))
}

/// A shortest game that exposes `mistake`.
///
/// # Errors
///
/// Throws `bad-argument` for an unknown mistake.
#[wasm_bindgen]
pub fn failing_game(
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
) -> Result<Game, CodedError> {
    let found = counterexample(arguments::mistake(mistake)?).ok_or(Error::NoMove)?;
    Ok(crate::Game::from_moves(found.n, &found.moves)?.into())
}

/// A short game whose moves a learner predicts. The same `seed` always gives the same game.
///
/// # Errors
///
/// Throws if `n` is not from 1 to 1,000.
#[wasm_bindgen]
pub fn practice_game(n: usize, seed: u32) -> Result<Game, CodedError> {
    Ok(lesson::practice_game(Size::new(n)?, seed).into())
}

/// Grades a prediction of the move before the cursor. `picked` names the lines that the learner
/// expects to change, as in `R0 C2 antiDiag`, and `returns` is the predicted winner or 0.
///
/// # Errors
///
/// Throws `no-move` if the cursor is at the start of the game.
#[wasm_bindgen]
pub fn mark_prediction(
    game: &Game,
    picked: &str,
    returns: isize,
) -> Result<Ts<Marking>, CodedError> {
    let picked: Vec<Line> = picked.split_terminator(' ').filter_map(Line::from_name).collect();
    let marking = Marking::of(&game.game, &picked, Player::from_number(returns));
    Ok(typed(marking.ok_or(Error::NoMove)?))
}

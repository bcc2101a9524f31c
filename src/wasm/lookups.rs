//! What the element asks that concerns no one game.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::{to_js, typed};
use super::game::Game;
use super::refusal::Refusal;
use crate::{Cost, Counterexample, Scenario, Size};

/// The lines through one cell of an n×n board.
#[wasm_bindgen(unchecked_return_type = "Line[]")]
pub fn lines_through(n: usize, row: isize, col: isize) -> Result<JsValue, Refusal> {
    let size = Size::new(n)?;
    Ok(to_js(&size.cell(row, col)?.lines(size).collect::<Vec<_>>()))
}

/// A short game to step through on an n×n board.
#[wasm_bindgen]
pub fn example_game(n: usize) -> Result<Game, Refusal> {
    Ok(crate::example_game(Size::new(n)?)?.into())
}

/// What a strategy spends on the last move of a scenario.
#[wasm_bindgen]
pub fn scenario_cost(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: &JsValue,
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
) -> Result<Ts<Cost>, Refusal> {
    let scenario = arguments::choice(scenario, "scenario", &Scenario::ALL, "a scenario")?;
    Ok(typed(crate::cost(&scenario.play(Size::new(n)?)?, arguments::strategy(strategy)?)))
}

/// A shortest game that exposes `mistake`.
#[wasm_bindgen]
pub fn counterexample(
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
) -> Result<Option<Ts<Counterexample>>, Refusal> {
    let mistake = arguments::mistake(mistake)?;
    Ok(crate::counterexample(mistake).map(typed))
}

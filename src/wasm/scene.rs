//! All that one element asks of the engine, in one object for it to free.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::api::{self, Judged, Trace};
use super::{Refusal, arguments, to_js, typed};
use crate::board::player_number;
use crate::{
    Board, Game, Line, LineReport, Move, Player, Position, Scenario, Size, Status, Strategy, Tally,
};

/// A game, and perhaps a board that is being set up in front of it.
#[wasm_bindgen]
pub struct Scene {
    game: Game,
    setup: Option<Position>,
    tally: Tally,
}

/// A move and what it returned.
#[derive(Serialize, Tsify)]
pub struct Call {
    row: usize,
    col: usize,
    player: Player,
    #[tsify(type = "Winner")]
    winner: u8,
}

/// How the game stands at the cursor.
#[derive(Serialize, Tsify)]
pub struct Standing {
    status: Status,
    next: Player,
    /// The winning lines.
    lines: Vec<Line>,
}

/// A board that may be impossible.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    rows: Board,
    marks: Vec<Move>,
    /// The lines that either player has filled.
    lines: Vec<Line>,
    x_first: Judged,
    o_first: Judged,
}

#[wasm_bindgen]
impl Scene {
    /// An empty game.
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Result<Scene, Refusal> {
        Ok(Scene { game: Game::new(n)?, setup: None, tally: Tally::default() })
    }

    /// Makes a move at the cursor.
    pub fn play(
        &mut self,
        row: usize,
        col: usize,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] player: &JsValue,
    ) -> Result<Ts<Call>, Refusal> {
        let player = arguments::player(player, "player")?.unwrap_or(self.game.next_player());
        let winner = player_number(self.game.make_move_as(row, col, player)?);
        Ok(typed(Call { row, col, player, winner }))
    }

    /// Moves the cursor.
    pub fn seek(&mut self, ply: usize) -> Result<(), Refusal> {
        Ok(self.game.seek(ply)?)
    }

    /// How the game stands. O(1).
    pub fn standing(&self) -> Ts<Standing> {
        let lines = self.game.winning_lines().collect();
        typed(Standing { status: self.game.status(), next: self.game.next_player(), lines })
    }

    /// The game's moves in our notation.
    pub fn notation(&self) -> String {
        crate::print_moves(self.game.moves())
    }

    /// The steps of the move before the cursor.
    pub fn trace(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    ) -> Result<Ts<Trace>, Refusal> {
        api::trace(&self.game, strategy)
    }

    /// What each strategy spends on the move before the cursor.
    #[wasm_bindgen(unchecked_return_type = "Cost[]")]
    pub fn costs(&self) -> JsValue {
        costs(&self.game)
    }

    /// Counts the game's reads for about `budget` more reads. Returns how many moves are counted.
    pub fn count_reads(&mut self, budget: u32) -> usize {
        self.tally.advance(&self.game, budget.into())
    }

    /// Each strategy's reads up to the cursor, once `count_reads` has got there.
    #[wasm_bindgen(unchecked_return_type = "number[] | undefined")]
    pub fn total_reads(&self) -> JsValue {
        to_js(&self.tally.totals(self.game.ply()))
    }

    /// Every line of the board on show.
    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn lines(&self) -> JsValue {
        to_js(&self.shown().size().lines().collect::<Vec<_>>())
    }

    /// The lines through one cell.
    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn lines_through(&self, row: isize, col: isize) -> Result<JsValue, Refusal> {
        let size = self.shown().size();
        Ok(to_js(&size.cell(row, col)?.lines(size).collect::<Vec<_>>()))
    }

    /// One line's count. O(1).
    pub fn count(&self, #[wasm_bindgen(unchecked_param_type = "Line")] line: &str) -> Option<i32> {
        Some(self.shown().counts().get(Line::from_name(line)?))
    }

    /// One line's marks and prospect.
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Line")] line: &str,
    ) -> Option<Ts<LineReport>> {
        Some(typed(self.shown().report(Line::from_name(line)?)))
    }

    /// Shows `rows`, or else a copy of the game's board, in front of the game.
    pub fn open_setup(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Board")] rows: &JsValue,
    ) -> Result<Ts<Setup>, Refusal> {
        let given = if rows.is_undefined() { None } else { Some(arguments::board(rows)?) };
        let position = Position::of(given.as_ref().unwrap_or(self.game.position().board()));
        Ok(describe(self.setup.insert(position)))
    }

    /// Changes a cell of the setup from empty to X, X to O, or O to empty.
    pub fn cycle(&mut self, row: isize, col: isize) -> Result<Ts<Setup>, Refusal> {
        let position = self.setup.get_or_insert_with(|| self.game.position().clone());
        let cell = position.size().cell(row, col)?;
        let number = player_number(position.board().get(cell));
        position.set(cell, Player::from_number(isize::from(number) + 1));
        Ok(describe(position))
    }

    /// Shows the game again.
    pub fn close_setup(&mut self) {
        self.setup = None;
    }

    fn shown(&self) -> &Position {
        self.setup.as_ref().unwrap_or(self.game.position())
    }
}

fn describe(position: &Position) -> Ts<Setup> {
    let board = position.board();
    typed(Setup {
        rows: board.clone(),
        marks: board.marks().collect(),
        lines: [position.lines_won_by(Player::X), position.lines_won_by(Player::O)].concat(),
        x_first: Judged::of(board, Player::X),
        o_first: Judged::of(board, Player::O),
    })
}

fn costs(game: &Game) -> JsValue {
    to_js(&Strategy::ALL.map(|strategy| crate::cost(game, strategy)))
}

/// What each strategy spends on the last move of a scenario.
#[wasm_bindgen(unchecked_return_type = "Cost[]")]
pub fn scenario_costs(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: &JsValue,
    n: usize,
) -> Result<JsValue, Refusal> {
    let scenario = arguments::choice(scenario, "scenario", &Scenario::ALL, "a scenario")?;
    Ok(costs(&scenario.play(Size::new(n)?)?))
}

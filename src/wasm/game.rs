//! The `Game` class, which both the package's users and the element play on.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::convert::{to_js, typed};
use super::error::CodedError;
use crate::board::player_number;
use crate::mistakes::WrongRun;
use crate::notation::{Moves, print_moves};
use crate::strategy::{self, Cost, Tally, Trace};
use crate::{Counts, Line, LineReport, Move, Player, Size, Status};

/// An n×n game: a list of moves with a cursor. A refused call throws and changes nothing.
#[wasm_bindgen]
pub struct Game {
    pub(super) game: crate::Game,
    tally: Tally,
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Game {
        Game { game, tally: Tally::default() }
    }
}

#[wasm_bindgen]
impl Game {
    /// An empty game, for n from 1 to 1,000.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `n` is a positive integer, and `too-large` if it is over 1,000.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Result<Game, CodedError> {
        Ok(crate::Game::of_size(arguments::size(n)?).into())
    }

    /// Plays `moves`, written as in `0,0 1,1`, in a new game, and leaves the cursor at the end.
    ///
    /// # Errors
    ///
    /// Throws `unreadable` if `moves` is not in that notation. It also throws as the constructor
    /// does for `n`, and as `make_move` does for an illegal move.
    pub fn from_notation(
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Result<Game, CodedError> {
        let Moves(moves) = arguments::text(moves, "moves")?.parse()?;
        Ok(crate::Game::from_moves(arguments::size(n)?, &moves)?.into())
    }

    /// Every move as text, such as `0,0 1,1`, including the moves ahead of the cursor.
    pub fn notation(&self) -> String {
        print_moves(self.game.moves())
    }

    /// Plays a move, and returns the winner or 0. Without `player`, the players take turns and 1
    /// starts. Any moves ahead of the cursor are discarded.
    ///
    /// # Errors
    ///
    /// Throws `game-over`, `off-board` or `occupied` for an illegal move, and `bad-argument` if a
    /// coordinate is not an integer or `player` is not 1 or 2.
    #[wasm_bindgen(unchecked_return_type = "Winner")]
    pub fn make_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] player: &JsValue,
    ) -> Result<u8, CodedError> {
        let (row, col) = (arguments::integer(row, "row")?, arguments::integer(col, "col")?);
        let player = arguments::player(player, "player")?.unwrap_or(self.game.next_player());
        Ok(player_number(self.game.make_signed_move(row, col, player)?))
    }

    /// The rows of the board at the cursor, such as `["XO.", ".X.", "..O"]`, as `judge` takes them.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn board(&self) -> JsValue {
        to_js(self.game.position().board())
    }

    /// A copy of the counts at the cursor.
    pub fn counts(&self) -> Ts<Counts> {
        typed(self.game.counts().clone())
    }

    /// Whether the game is in progress, won or drawn at the cursor.
    pub fn status(&self) -> Ts<Status> {
        typed(self.game.status())
    }

    /// The cursor's place in the game, whose turn it is, and the lines through the latest move.
    /// O(1).
    pub fn summary(&self) -> Ts<Summary> {
        let game = &self.game;
        let last_lines = game.last_move().map(|last| last.cell().lines(game.size()).collect());
        typed(Summary {
            n: game.size(),
            ply: game.ply(),
            length: game.moves().len(),
            next_player: game.next_player(),
            last_lines: last_lines.unwrap_or_default(),
            winning_lines: game.winning_lines().collect(),
        })
    }

    /// Move number `ply`, counted from 1, with what it returns, wherever the cursor is. The result
    /// is `undefined` if `ply` is 0 or past the last move.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `ply` is an integer of 0 or more.
    pub fn call(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue,
    ) -> Result<Option<Ts<PlayedMove>>, CodedError> {
        let ply = arguments::natural(ply, "ply")?;
        let played = ply.checked_sub(1).and_then(|index| self.game.moves().get(index));
        let winner = player_number(self.game.winner_at(ply));
        Ok(played.map(|&Move { row, col, player }| typed(PlayedMove { row, col, player, winner })))
    }

    /// One row of the board at the cursor, such as `XO.`, or `undefined` if `row` is n or more.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `row` is an integer of 0 or more.
    pub fn row(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    ) -> Result<Option<String>, CodedError> {
        Ok(self.game.position().board().row(arguments::natural(row, "row")?))
    }

    /// The marks behind one line's count, and whether the line can still be won.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `line` names a line on this board, such as `R0` or `diag`.
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Line")] line: &JsValue,
    ) -> Result<Ts<LineReport>, CodedError> {
        Ok(typed(self.game.position().report(arguments::line(line, self.game.size())?)))
    }

    /// Moves the cursor back one move. Returns `false` if it is already at the start.
    pub fn undo(&mut self) -> bool {
        self.game.undo()
    }

    /// Moves the cursor forward one move. Returns `false` if it is already at the end.
    pub fn redo(&mut self) -> bool {
        self.game.redo()
    }

    /// Moves the cursor to after `ply` moves.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `ply` is an integer from 0 to the number of moves.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue,
    ) -> Result<(), CodedError> {
        Ok(self.game.seek(arguments::natural(ply, "ply")?)?)
    }

    /// Runs a strategy on the move before the cursor, and records each step.
    ///
    /// # Errors
    ///
    /// Throws `no-move` at the start of the game, and `bad-argument` for an unknown strategy.
    pub fn trace(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    ) -> Result<Ts<Trace>, CodedError> {
        Ok(typed(strategy::trace(&self.game, arguments::strategy(strategy)?)?))
    }

    /// Runs a solution with one of the well-known mistakes up to the cursor.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` for an unknown mistake.
    pub fn run_mistake(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
    ) -> Result<Ts<WrongRun>, CodedError> {
        Ok(typed(arguments::mistake(mistake)?.run(&self.game)))
    }

    /// The reads and the memory that a strategy needs for the move before the cursor.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` for an unknown strategy.
    pub fn cost(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    ) -> Result<Ts<Cost>, CodedError> {
        Ok(typed(strategy::cost(&self.game, arguments::strategy(strategy)?)))
    }

    /// How often a strategy reads each cell, row by row, in the first `steps` steps of its trace.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` for an unknown strategy, or unless `steps` is an integer of 0 or more.
    pub fn cell_reads(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] steps: &JsValue,
    ) -> Result<Vec<u8>, CodedError> {
        Ok(strategy::cell_reads(
            &self.game,
            arguments::strategy(strategy)?,
            arguments::natural(steps, "steps")?,
        ))
    }

    /// Counts every strategy's reads over more of the game, stopping at the cursor or after about
    /// `budget` reads. Returns how many moves have been counted so far.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` unless `budget` is an integer of 0 or more.
    pub fn count_reads(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] budget: &JsValue,
    ) -> Result<usize, CodedError> {
        Ok(self.tally.advance(&self.game, arguments::natural(budget, "budget")? as u64))
    }

    /// A strategy's total reads up to the cursor, or `undefined` until `count_reads` has got there.
    ///
    /// # Errors
    ///
    /// Throws `bad-argument` for an unknown strategy.
    pub fn total_reads(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
    ) -> Result<Option<f64>, CodedError> {
        Ok(self.tally.total(&self.game, arguments::strategy(strategy)?).map(|reads| reads as f64))
    }
}

/// The cursor's place in a game, whose turn it is, and the lines through the latest move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    n: Size,
    /// The number of moves before the cursor.
    ply: usize,
    /// The number of moves, including those ahead of the cursor.
    length: usize,
    next_player: Player,
    /// The lines through the move before the cursor.
    last_lines: Vec<Line>,
    winning_lines: Vec<Line>,
}

/// One call of LeetCode's `move`: its arguments, and the winner that it returns.
#[derive(Serialize, Tsify)]
pub struct PlayedMove {
    row: usize,
    col: usize,
    player: Player,
    #[tsify(type = "Winner")]
    winner: u8,
}

//! A list of moves and a cursor into it.

use serde::Serialize;

use crate::board::{Line, Move, Player, Size};
use crate::counts::Counts;
use crate::error::Error;
use crate::position::Position;

/// Whether a game is in progress, won or drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Nobody has won, and a cell is still empty.
    InProgress,
    /// X has filled a line.
    XWins,
    /// O has filled a line.
    OWins,
    /// Nobody has won, and the board is full.
    Draw,
}

impl Status {
    pub(crate) fn of(winner: Option<Player>, is_full: bool) -> Status {
        match winner {
            Some(Player::X) => Status::XWins,
            Some(Player::O) => Status::OWins,
            None if is_full => Status::Draw,
            None => Status::InProgress,
        }
    }
}

/// A list of legal moves, with a cursor that can go back and forth through them.
///
/// The board, the counts and the status are always those at the cursor. A move, an undo and the win
/// check are each O(1).
///
/// ```
/// use tictactoe_viz::{Game, Player};
///
/// let mut game = Game::new(2)?;
/// game.make_move(0, 0)?;
/// game.make_move(0, 1)?;
/// assert_eq!(game.make_move(1, 1)?, Some(Player::X));
/// assert_eq!(game.counts().diag, 2);
///
/// game.undo();
/// assert_eq!(game.counts().diag, 1);
/// # Ok::<(), tictactoe_viz::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The position after `moves[..ply]`.
    position: Position,
    moves: Vec<Move>,
    /// The cursor: how many of `moves` are on the board.
    ply: usize,
    /// The player who wins with the last of `moves`. Play stops at a win, so no earlier move can
    /// have won.
    final_winner: Option<Player>,
}

impl Game {
    /// An empty n×n game.
    ///
    /// # Errors
    ///
    /// Returns [`Error::BadSize`] if `n` is 0 or over [`Size::MAX`].
    pub fn new(n: usize) -> Result<Game, Error> {
        Size::new(n).map(Game::of_size)
    }

    /// An empty game. Unlike [`Game::new`], this cannot fail, because a [`Size`] is always valid.
    pub fn of_size(size: Size) -> Game {
        Game { position: Position::new(size), moves: Vec::new(), ply: 0, final_winner: None }
    }

    /// Plays `moves` in a new game, and leaves the cursor after the last of them.
    ///
    /// # Errors
    ///
    /// Returns the error of [`Game::make_move_as`] for the first illegal move.
    pub fn from_moves(size: Size, moves: &[Move]) -> Result<Game, Error> {
        let mut game = Game::of_size(size);
        for played in moves {
            game.make_move_as(played.row, played.col, played.player)?;
        }
        Ok(game)
    }

    /// Plays for [`Game::next_player`], and returns the winner if this move wins.
    ///
    /// # Errors
    ///
    /// Refuses an illegal move with the same errors as [`Game::make_move_as`].
    pub fn make_move(&mut self, row: usize, col: usize) -> Result<Option<Player>, Error> {
        self.make_move_as(row, col, self.next_player())
    }

    /// Plays for `player` even out of turn, as LeetCode's `move` does, and returns the winner if
    /// this move wins. Any moves ahead of the cursor are discarded.
    ///
    /// # Errors
    ///
    /// - [`Error::GameOver`] if the game is won or drawn at the cursor.
    /// - [`Error::OffBoard`] if the cell is not on the board.
    /// - [`Error::Occupied`] if the cell is taken.
    pub fn make_move_as(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, Error> {
        self.check_in_progress()?;
        let played = Move { row, col, player };
        self.final_winner = self.position.place(played)?;
        self.moves.truncate(self.ply);
        self.moves.push(played);
        self.ply += 1;
        Ok(self.final_winner)
    }

    /// [`Game::make_move_as`] for coordinates from outside Rust, which may be negative.
    #[cfg(any(feature = "check", feature = "paste", target_arch = "wasm32"))]
    pub(crate) fn make_signed_move(
        &mut self,
        row: isize,
        col: isize,
        player: Player,
    ) -> Result<Option<Player>, Error> {
        self.check_in_progress()?;
        let cell = self.size().cell(row, col)?;
        self.make_move_as(cell.row, cell.col, player)
    }

    fn check_in_progress(&self) -> Result<(), Error> {
        match self.status() {
            Status::InProgress => Ok(()),
            _ => Err(Error::GameOver { winner: self.winner() }),
        }
    }

    /// Moves the cursor back one move. Returns `false` if it is already at the start.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.last_move() else { return false };
        self.position.clear(last.cell());
        self.ply -= 1;
        true
    }

    /// Moves the cursor forward one move. Returns `false` if it is already at the end.
    pub fn redo(&mut self) -> bool {
        let Some(&next) = self.moves.get(self.ply) else { return false };
        self.ply += 1;
        self.position.place(next).is_ok()
    }

    /// Moves the cursor to after `ply` moves, in time proportional to the distance.
    ///
    /// # Errors
    ///
    /// Returns [`Error::BadPly`] if the game has fewer than `ply` moves.
    pub fn seek(&mut self, ply: usize) -> Result<(), Error> {
        if ply > self.moves.len() {
            return Err(Error::BadPly { ply, moves: self.moves.len() });
        }
        while self.ply < ply && self.redo() {}
        while self.ply > ply && self.undo() {}
        Ok(())
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The board and counts at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The counts at the cursor.
    pub fn counts(&self) -> &Counts {
        self.position.counts()
    }

    /// Every move, including those ahead of the cursor.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves before the cursor.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The move just before the cursor, or `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        self.moves[..self.ply].last().copied()
    }

    /// The player who wins with move number `ply`, counted from 1, if that move wins. The cursor
    /// does not matter. O(1).
    pub fn winner_at(&self, ply: usize) -> Option<Player> {
        self.final_winner.filter(|_| ply == self.moves.len())
    }

    /// Whose turn it is: X at the start, and then the opponent of whoever moved last.
    pub fn next_player(&self) -> Player {
        default_player(self.last_move().map(|last| last.player))
    }

    /// The lines that won the game. Play stops at a win, so they all pass through the last move.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        let lines = self.last_move().into_iter().flat_map(|last| last.cell().lines(self.size()));
        lines.filter(|&line| self.counts().owner(line).is_some())
    }

    /// Who has won at the cursor.
    pub fn winner(&self) -> Option<Player> {
        self.winner_at(self.ply)
    }

    /// Whether the game is in progress, won or drawn at the cursor.
    pub fn status(&self) -> Status {
        Status::of(self.winner(), self.ply == self.size().area())
    }
}

/// The player of a move that names none: X at the start, and then the last mover's opponent.
pub(crate) fn default_player(last_mover: Option<Player>) -> Player {
    last_mover.map_or(Player::X, Player::opponent)
}

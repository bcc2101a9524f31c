//! The list of strategies, and the step-by-step record of one move.

use serde::{Serialize, Serializer};

use super::detector::WinDetector;
use super::step::Step;
use super::{counters, line_list, scan, through_move};
use crate::board::{Player, player_number};
use crate::error::Error;
use crate::game::Game;
use crate::position::Position;

/// A way to find the winner after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Counts the marks on every line of the board, and never stops early.
    Scan,
    /// Walks a stored list of all lines, leaving each at its first mismatch.
    LineList,
    /// Walks only the lines through the move, leaving each at its first mismatch.
    ThroughMove,
    /// Keeps a count for each line, and checks four of them.
    Counters,
}

impl Strategy {
    /// Every strategy, from the most work to the least.
    pub const ALL: [Strategy; 4] =
        [Strategy::Scan, Strategy::LineList, Strategy::ThroughMove, Strategy::Counters];

    /// Starts a detector for this strategy, in the state that it would have at `position`.
    pub(super) fn resume(self, position: &Position) -> Box<dyn WinDetector> {
        match self {
            Strategy::Scan => Box::new(scan::Scan::resume(position)),
            Strategy::LineList => Box::new(line_list::LineList::resume(position)),
            Strategy::ThroughMove => Box::new(through_move::ThroughMove::resume(position)),
            Strategy::Counters => Box::new(counters::Counters::resume(position)),
        }
    }
}

/// Everything that one strategy did for one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trace {
    /// The winner that the strategy returned, if the move won.
    #[serde(serialize_with = "as_number")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Winner"))]
    pub winner: Option<Player>,
    /// How many cells or counters the strategy read to decide whether the move won.
    pub reads: usize,
    /// Every step, from [`Step::Call`] to [`Step::Win`] or [`Step::NoWin`].
    pub steps: Vec<Step>,
}

fn as_number<S: Serializer>(winner: &Option<Player>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(player_number(*winner))
}

/// Runs `strategy` on the move before the cursor, and records each step.
///
/// # Errors
///
/// Returns [`Error::NoMove`] if the cursor is at the start of the game.
///
/// # Examples
///
/// ```
/// use tictactoe_viz::strategy::{Strategy, trace};
/// use tictactoe_viz::Game;
///
/// let mut game = Game::new(100)?;
/// game.make_move(0, 0)?;
/// assert_eq!(trace(&game, Strategy::Scan)?.reads, 20_200);
/// assert_eq!(trace(&game, Strategy::Counters)?.reads, 4);
/// # Ok::<(), tictactoe_viz::Error>(())
/// ```
pub fn trace(game: &Game, strategy: Strategy) -> Result<Trace, Error> {
    let played = game.last_move().ok_or(Error::NoMove)?;
    let mut steps = vec![Step::Call];
    let wins = before_last_move(game, strategy).wins(played, &mut |step| steps.push(step));
    steps.push(if wins { Step::Win } else { Step::NoWin });
    let reads = steps.iter().filter(|step| step.is_read()).count();
    Ok(Trace { winner: wins.then_some(played.player), reads, steps })
}

/// Starts a detector one move behind the cursor, so that it is ready to play the latest move.
pub(super) fn before_last_move(game: &Game, strategy: Strategy) -> Box<dyn WinDetector> {
    let mut position = game.position().clone();
    if let Some(played) = game.last_move() {
        position.clear(played.cell());
    }
    strategy.resume(&position)
}

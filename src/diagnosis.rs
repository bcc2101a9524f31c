//! All that can be said of a pasted test.

use crate::game::Status;
use crate::mistakes::Mistake;
use crate::paste::MoveList;
use crate::replay::{Difference, Replay};

/// A test's answers against the right ones.
///
/// ```
/// use tictactoe_viz::{Content, Diagnosis, Mistake, ParseOptions, parse};
///
/// let text = "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,0]";
/// let Content::Moves(list) = parse(text, ParseOptions::default())?.content else { unreachable!() };
/// let diagnosis = Diagnosis::of(&list);
/// assert_eq!(diagnosis.wrong_output.map(|wrong| wrong.ply), Some(3));
/// assert_eq!(diagnosis.suspects, [Mistake::NoAbs]);
/// # Ok::<(), tictactoe_viz::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The moves, played as far as they are legal.
    pub replay: Replay,
    /// Where the Output first goes wrong.
    pub wrong_output: Option<Difference>,
    /// Where the Expected first goes wrong.
    pub wrong_expected: Option<Difference>,
    /// An Output for the whole game, if it is wrong.
    pub wrong_outcome: Option<Status>,
    /// The mistakes that would give the wrong Output.
    pub suspects: Vec<Mistake>,
}

impl Diagnosis {
    /// Plays `list`, and checks whatever answers came with it.
    pub fn of(list: &MoveList) -> Diagnosis {
        let replay = Replay::of(list);
        let difference = |returns: &Option<Vec<isize>>| replay.first_difference(returns.as_ref()?);
        let (wrong_output, wrong_expected) = (difference(&list.output), difference(&list.expected));
        let wrong_outcome = list.outcome.filter(|&outcome| outcome != replay.game.status());
        let suspects = match (&list.output, wrong_outcome) {
            (Some(output), _) if wrong_output.is_some() => replay.suspects(output),
            (_, Some(outcome)) => replay.suspects_of_outcome(outcome),
            _ => Vec::new(),
        };
        Diagnosis { replay, wrong_output, wrong_expected, wrong_outcome, suspects }
    }
}

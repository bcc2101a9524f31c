//! Yes-or-no facts about a call, such as "n is even", each with its phrase for a finding.
//!
//! A predicate describes the game, and never guesses at the bug.
//!
//! Each list goes from the general to the particular, because when two predicates fit equally well,
//! the earlier one is used.

use super::call_record::CallRecord;
use crate::board::{Line, Player};
use crate::check::tasks::LARGEST_THOROUGH;

/// A test of a call, and the phrase that describes the calls that pass it.
pub struct Predicate {
    pub phrase: String,
    pub holds: Box<dyn Fn(&CallRecord) -> bool>,
}

fn predicate(
    phrase: impl Into<String>,
    holds: impl Fn(&CallRecord) -> bool + 'static,
) -> Predicate {
    Predicate { phrase: phrase.into(), holds: Box::new(holds) }
}

/// Predicates on who won, each worded to follow "a win", as in "a win by O".
pub fn winners() -> Vec<Predicate> {
    let by = |player| predicate(format!("by {player}"), move |call| call.played.player == player);
    vec![by(Player::X), by(Player::O)]
}

/// Predicates on the winning line, each worded to follow "a win", as in "a win in a column".
///
/// When one move fills two lines, a predicate on the line holds only if it holds for both.
pub fn lines() -> Vec<Predicate> {
    // `is_it` takes a winning line and the index of the last row or column.
    fn won(phrase: impl Into<String>, is_it: impl Fn(Line, usize) -> bool + 'static) -> Predicate {
        predicate(phrase, move |call| call.won.iter().all(|&line| is_it(line, call.n() - 1)))
    }
    let is_diagonal = |line| matches!(line, Line::Diag | Line::AntiDiag);
    let mut predicates = vec![
        won("in a row or a column", move |line, _| !is_diagonal(line)),
        won("on a diagonal", move |line, _| is_diagonal(line)),
        won("in a row", |line, _| matches!(line, Line::Row(_))),
        won("in a column", |line, _| matches!(line, Line::Col(_))),
        won("on the main diagonal", |line, _| line == Line::Diag),
        won("on the anti-diagonal", |line, _| line == Line::AntiDiag),
        predicate("that fills two or more lines at once", |call| call.won.len() > 1),
        won("in any row but the first", |line, _| matches!(line, Line::Row(1..))),
        won("in any column but the first", |line, _| matches!(line, Line::Col(1..))),
        won("in any row but the last", |line, last| matches!(line, Line::Row(i) if i < last)),
        won("in any column but the last", |line, last| matches!(line, Line::Col(i) if i < last)),
        won("in the last row", |line, last| line == Line::Row(last)),
        won("in the last column", |line, last| line == Line::Col(last)),
    ];
    for index in 0..LARGEST_THOROUGH - 1 {
        predicates.push(won(format!("in row {index}"), move |line, _| line == Line::Row(index)));
        predicates.push(won(format!("in column {index}"), move |line, _| line == Line::Col(index)));
    }
    predicates
}

/// Predicates on who moved, each worded to end a finding, as in "…when X moves".
pub fn movers() -> Vec<Predicate> {
    let moves =
        |player| predicate(format!("{player} moves"), move |call| call.played.player == player);
    vec![moves(Player::X), moves(Player::O)]
}

/// Predicates on the board size, each worded to end a finding, as in "…when n is odd".
///
/// They name only the sizes that were `tried`, which must be in increasing order.
pub fn sizes(tried: &[usize]) -> Vec<Predicate> {
    let mut predicates = vec![
        predicate("n is odd", |call| call.n() % 2 == 1),
        predicate("n is even", |call| call.n() % 2 == 0),
        predicate("n is not 3", |call| call.n() != 3),
    ];
    for &n in tried {
        predicates.push(predicate(format!("n is {n}"), move |call| call.n() == n));
    }
    for (index, &n) in tried.iter().enumerate() {
        let phrase = match tried[index..] {
            [_, largest] => format!("n is {n} or {largest}"),
            _ => format!("n is {n} or more"),
        };
        predicates.push(predicate(phrase, move |call| call.n() >= n));
    }
    predicates
}

/// Predicates on the state of the game and the place of the move, each worded to end a finding, as
/// in "…when the board is full".
pub fn circumstances() -> Vec<Predicate> {
    type Test = fn(&CallRecord) -> bool;
    let places: [(&str, Test); 10] = [
        ("in a corner", |call| on_edges(call) == 2),
        ("on an edge of the board", |call| on_edges(call) > 0),
        ("in the centre", |call| call.is_on(Line::Diag) && call.is_on(Line::AntiDiag)),
        ("on a diagonal", |call| call.is_on(Line::Diag) || call.is_on(Line::AntiDiag)),
        ("on the main diagonal", |call| call.is_on(Line::Diag)),
        ("on the anti-diagonal", |call| call.is_on(Line::AntiDiag)),
        ("in the first row", |call| call.played.row == 0),
        ("in the last row", |call| call.played.row == call.n() - 1),
        ("in the first column", |call| call.played.col == 0),
        ("in the last column", |call| call.played.col == call.n() - 1),
    ];
    let mut predicates = vec![
        predicate("the board is full", |call| call.ply == call.size.area()),
        predicate("the board is not full", |call| call.ply < call.size.area()),
        predicate("it is the first move", |call| call.ply == 1),
        predicate("it is the earliest move that can win", |call| call.ply == 2 * call.n() - 1),
        predicate("the player moved first", |call| call.ply % 2 == 1),
        predicate("the player moved second", |call| call.ply % 2 == 0),
        predicate("X started", |call| starter(call) == Player::X),
        predicate("O started", |call| starter(call) == Player::O),
        predicate("the player has more than n marks", |call| call.own_marks() > call.n()),
        predicate("the player has just n marks", |call| call.own_marks() == call.n()),
        predicate("the move fills a line that has both X and O", |call| call.fills_mixed_line),
        predicate("the player has all but one cell of a line through the move", |call| {
            call.most_in_line == call.n() - 1
        }),
        predicate("the player has 3 or more cells of a line through the move", |call| {
            call.most_in_line >= 3
        }),
        predicate("some line is still empty", |call| call.has_empty_line),
    ];
    for (place, holds) in places {
        predicates.push(predicate(format!("the last mark is {place}"), holds));
        predicates
            .push(predicate(format!("the last mark is not {place}"), move |call| !holds(call)));
    }
    for from in 2..LARGEST_THOROUGH {
        let beyond = |axis| format!("the last mark is in {axis} {from} or beyond");
        predicates.push(predicate(beyond("row"), move |call| call.played.row >= from));
        predicates.push(predicate(beyond("column"), move |call| call.played.col >= from));
    }
    predicates
}

/// How many of the move's two coordinates are at an edge: 2 in a corner, and 0 in the interior.
fn on_edges(call: &CallRecord) -> usize {
    let is_outer = |index| usize::from(index == 0 || index == call.n() - 1);
    is_outer(call.played.row) + is_outer(call.played.col)
}

/// The player who made the first move of the game.
fn starter(call: &CallRecord) -> Player {
    if call.ply % 2 == 1 { call.played.player } else { call.played.player.opponent() }
}

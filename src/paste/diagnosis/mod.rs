//! Checks the answers in a pasted test, and says where each first goes wrong.
//!
//! One test cannot show which bug a solution has, so a diagnosis states only facts about the board,
//! and lists the known mistakes that would give the same answers.

mod replay;

pub use replay::{Difference, Replay};

use serde::Serialize;

use crate::board::{Board, Line, Player, player_number};
use crate::game::{Game, Status};
use crate::judge::{Judgement, judge};
use crate::mistakes::Mistake;
use crate::paste::reading::{Answer, AnswerLabel, Content, Given, OUTCOMES, Paste, Returned};

/// The answers in a [`Paste`], checked against the right ones.
///
/// ```
/// use tictactoe_viz::Line;
/// use tictactoe_viz::paste::{Diagnosis, Fact, ParseOptions, parse_all};
///
/// let text = "[[2],[0,1,2],[1,0,1],[1,1,2]] Output: [null,0,0,null]";
/// let diagnosis = Diagnosis::of(&parse_all(text, ParseOptions::default())?[0]);
/// let wrong = diagnosis.checks[0].wrong.as_ref().unwrap();
/// assert_eq!((wrong.ply, wrong.given.as_str(), wrong.right.as_str()), (Some(3), "null", "2"));
/// assert_eq!(wrong.fact, Fact::Filled { lines: vec![Line::Col(1)] });
/// # Ok::<(), tictactoe_viz::paste::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The moves, played as far as they are legal. This is `None` for a board.
    pub replay: Option<Replay>,
    /// The result for each answer that can be checked.
    pub checks: Vec<AnswerCheck>,
}

/// The result of checking one Output or Expected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AnswerCheck {
    /// Whether this is the Output or the Expected.
    pub label: AnswerLabel,
    /// How many legal moves the answer has a value for. This is `None` unless it is a list.
    pub moves: Option<usize>,
    /// Whether the list is short because it was cut off, and not because the solution stopped.
    pub is_cut_off: bool,
    /// The first wrong value, if there is one.
    pub wrong: Option<WrongAnswer>,
}

/// A wrong value, and the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongAnswer {
    /// The number of the move, from 1, unless the answer is for the whole game or board.
    pub ply: Option<usize>,
    /// The wrong value, as it was written.
    pub given: String,
    /// The right value, as LeetCode writes it.
    pub right: String,
    /// What makes that the right answer.
    pub fact: Fact,
    /// The well-known mistakes that would give this whole answer. Many other bugs would too.
    pub suspects: Vec<Mistake>,
}

/// A fact about the board that explains the right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Fact {
    /// The latest move fills these `lines`.
    Filled { lines: Vec<Line> },
    /// Nobody has a line. The fullest `line` through the move has `xs`, `os` and `empty` cells.
    NotFilled { line: Line, xs: usize, os: usize, empty: usize },
    /// Nobody has a line, and this many cells are `empty`.
    NoLine { empty: usize },
    /// A game that X starts can reach the board if this `holds`.
    Reachable { holds: bool },
}

impl Diagnosis {
    /// Plays or judges `paste`, and checks whatever answers came with it.
    pub fn of(paste: &Paste) -> Diagnosis {
        let answers = paste.answers.iter();
        match &paste.reading.content {
            Content::Board(board) => Diagnosis {
                replay: None,
                checks: answers.filter_map(|answer| check_board(board, answer)).collect(),
            },
            Content::Moves(list) => {
                let replay = Replay::of(list);
                let is_1275 = answers.clone().any(|answer| match &answer.given {
                    Given::Verdict(word) => word.outcome().is_some(),
                    Given::Returns(_) => false,
                });
                let check = |answer: &Answer| match &answer.given {
                    Given::Returns(returns) => Some(check_returns(&replay, answer, returns)),
                    // After an illegal move, no answer for the whole game is the right one.
                    Given::Verdict(word) => (is_1275 && replay.illegal.is_none())
                        .then(|| check_outcome(&replay, answer.label, word)),
                };
                Diagnosis { checks: answers.filter_map(check).collect(), replay: Some(replay) }
            }
        }
    }
}

/// Checks a LeetCode 348 answer, which has one value for each move.
fn check_returns(replay: &Replay, answer: &Answer, returns: &[Returned]) -> AnswerCheck {
    // A value such as `null` becomes a number that no solution returns, right or mistaken.
    let numbers: Vec<isize> =
        returns.iter().map(|each| each.number.unwrap_or(isize::MIN)).collect();
    let wrong = replay.first_difference(&numbers).map(|difference| WrongAnswer {
        ply: Some(difference.ply),
        given: returns[difference.ply - 1].text.clone(),
        right: player_number(difference.right).to_string(),
        fact: fact_of_move(&replay.game, difference.ply),
        suspects: replay.suspects(&numbers),
    });
    let moves = Some(returns.len().min(replay.game.ply()));
    AnswerCheck { label: answer.label, moves, is_cut_off: answer.is_cut_off, wrong }
}

/// Explains the right answer for move number `ply`.
fn fact_of_move(game: &Game, ply: usize) -> Fact {
    let mut game = game.clone();
    while game.ply() > ply && game.undo() {}
    let lines = game.last_move().into_iter().flat_map(|last| last.cell().lines(game.size()));
    let reports = lines.map(|line| (line, game.position().report(line)));
    match reports.min_by_key(|(_, report)| game.size().get() - report.xs - report.os) {
        Some((line, report)) if game.winner().is_none() => {
            let (xs, os) = (report.xs, report.os);
            Fact::NotFilled { line, xs, os, empty: game.size().get() - xs - os }
        }
        _ => Fact::Filled { lines: game.winning_lines().collect() },
    }
}

/// Checks a LeetCode 1275 answer, which is one word for the whole game. Letter case matters.
fn check_outcome(replay: &Replay, label: AnswerLabel, given: &Returned) -> AnswerCheck {
    let (game, status) = (&replay.game, replay.game.status());
    let right = OUTCOMES.iter().find(|&&(each, _)| each == status).map_or("", |&(_, word)| word);
    let wrong = (given.word() != right).then(|| WrongAnswer {
        ply: None,
        given: given.text.clone(),
        right: format!("\"{right}\""),
        fact: match status {
            Status::XWins | Status::OWins => fact_of_move(game, game.ply()),
            Status::Draw | Status::InProgress => {
                Fact::NoLine { empty: game.size().area() - game.ply() }
            }
        },
        suspects: given
            .outcome()
            .filter(|&outcome| outcome != status)
            .map_or(Vec::new(), |outcome| replay.suspects_of_outcome(outcome)),
    });
    AnswerCheck { label, moves: None, is_cut_off: false, wrong }
}

/// Checks a LeetCode 794 answer, which says whether a game can reach the board.
fn check_board(board: &Board, answer: &Answer) -> Option<AnswerCheck> {
    let Given::Verdict(given) = &answer.given else { return None };
    let claim = given.as_bool()?;
    let holds = matches!(judge(board, Player::X), Judgement::Legal { .. });
    let wrong = (claim != holds).then(|| WrongAnswer {
        ply: None,
        given: given.text.clone(),
        right: holds.to_string(),
        fact: Fact::Reachable { holds },
        suspects: Vec::new(),
    });
    Some(AnswerCheck { label: answer.label, moves: None, is_cut_off: false, wrong })
}

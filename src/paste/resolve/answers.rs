//! Matches the answers in a text to its game, and settles whose each one is.
//!
//! No answer replaces another. Each is either kept or reported as skipped.

use std::mem::discriminant;
use std::ops::Range;

use super::labels::{Evidence, Labels, WrittenAnswer};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::text::Text;
use crate::paste::lex::value::{NULLS, number};
use crate::paste::readers::candidate::FoundMoves;
use crate::paste::reading::{Answer, AnswerLabel, Given, Returned};

/// The answers that belong to a game.
#[derive(Default)]
pub struct Answers {
    pub kept: Vec<Answer>,
    /// Whether some answer will not be checked.
    pub skips_any: bool,
    /// Whether a list with no label was taken for the Output.
    pub assumes_order: bool,
}

impl Answers {
    /// Matches the answers in `labels` to `moves`, or to a board if that is `None`.
    pub fn of(
        labels: &Labels,
        text: &Text,
        moves: Option<&FoundMoves>,
    ) -> Result<Answers, ReadError> {
        let mut answers = Answers::default();
        for written in &labels.answers {
            let outranks = |other: &WrittenAnswer| {
                other.evidence == Evidence::Heading && other.whose == written.whose
            };
            let is_outranked =
                written.evidence != Evidence::Heading && labels.answers.iter().any(outranks);
            let whose = if is_outranked { AnswerLabel::Unknown } else { written.whose };
            // `output = [0, 0]` may be just a line of the code, and `Result: Accepted` a status.
            let is_doubtful = match written.evidence {
                Evidence::Heading | Evidence::Shape => false,
                Evidence::Hint => is_outranked,
                Evidence::Variable => {
                    is_outranked || (labels.is_solution && whose != AnswerLabel::Expected)
                }
            };
            let answer = match moves {
                _ if !written.values.is_list => {
                    let given = Given::Verdict(returned(&written.values.ranges[0], text));
                    (!is_doubtful).then_some(Answer { label: whose, given, is_cut_off: false })
                }
                Some(moves) => list(written, whose, is_doubtful, text, moves)?,
                None => None,
            };
            answers.skips_any |= answer.is_none();
            answers.assumes_order |= answer.is_some()
                && (written.evidence, whose) == (Evidence::Shape, AnswerLabel::Output);
            answers.kept.extend(answer);
        }
        answers.settle_duplicates();
        let has_outcome = answers.outcomes().next().is_some();
        let is_checkable =
            |word: &Returned| if moves.is_some() { has_outcome } else { word.as_bool().is_some() };
        let has_unchecked = answers.verdicts().any(|word| !is_checkable(word));
        answers.skips_any |= has_unchecked;
        Ok(answers)
    }

    /// Returns the values of the answers with this label.
    pub fn given(&self, label: AnswerLabel) -> impl Iterator<Item = &Given> {
        self.kept.iter().filter(move |answer| answer.label == label).map(|answer| &answer.given)
    }

    /// Returns the answers that are LeetCode 1275's, such as `"Draw"`.
    pub fn outcomes(&self) -> impl Iterator<Item = &Returned> {
        self.verdicts().filter(|word| word.outcome().is_some())
    }

    fn verdicts(&self) -> impl Iterator<Item = &Returned> {
        self.kept.iter().filter_map(|answer| match &answer.given {
            Given::Verdict(word) => Some(word),
            Given::Returns(_) => None,
        })
    }

    /// Keeps one copy of an Output or an Expected that is repeated. If two differ, neither can be
    /// called the Output or the Expected, so both become unknown.
    fn settle_duplicates(&mut self) {
        let all = std::mem::take(&mut self.kept);
        for answer in &all {
            let conflicts = |other: &Answer| {
                other.label == answer.label
                    && discriminant(&other.given) == discriminant(&answer.given)
                    && other.given != answer.given
            };
            if answer.label == AnswerLabel::Unknown || all.iter().any(conflicts) {
                self.kept.push(Answer { label: AnswerLabel::Unknown, ..answer.clone() });
            } else if !self.kept.contains(answer) {
                self.kept.push(answer.clone());
            }
        }
    }
}

/// Whether an answer can only be about moves: it is a list, or a word such as `"Draw"`.
pub fn is_about_moves(written: &WrittenAnswer, text: &Text) -> bool {
    written.values.is_list || returned(&written.values.ranges[0], text).outcome().is_some()
}

/// Matches a list to the moves, or returns `None` if it is to be skipped.
///
/// A list may stop early, as when a solution crashes, unless it `is_doubtful`. An Output or an
/// Expected with more values than there are moves is an error.
fn list(
    written: &WrittenAnswer,
    label: AnswerLabel,
    is_doubtful: bool,
    text: &Text,
    found: &FoundMoves,
) -> Result<Option<Answer>, ReadError> {
    let (ranges, moves) = (&written.values.ranges, found.moves.len());
    // LeetCode's lists start with a value for the constructor, as in `[null,0,0]`.
    let starts_with_constructor = ranges.first().is_some_and(|first| {
        let first = text.whole().slice(first.start, first.end).unquoted();
        if ranges.len() > moves || written.values.is_cut_off {
            number(first).is_none()
        } else {
            first.is_one_of(NULLS) && (found.size.is_some() || ranges.len() < moves)
        }
    });
    let values = &ranges[usize::from(starts_with_constructor)..];
    let is_cut_off = written.values.is_cut_off && values.len() < moves;
    if values.len() > moves && !is_doubtful && label != AnswerLabel::Unknown {
        return Err(Cause::ReturnCount { values: values.len(), moves }.at(written.at));
    }
    let fits = values.len() == moves || is_cut_off || (values.len() < moves && !is_doubtful);
    // If even the constructor's value is a string, the quotes are the list's own way of writing.
    let is_quoted =
        starts_with_constructor && text.whole().skip(ranges[0].start).starts_with_any("\"'");
    let value = |range: &Range<usize>| {
        let written = text.whole().slice(range.start, range.end);
        Returned {
            number: number(if is_quoted { written.unquoted() } else { written }),
            ..returned(range, text)
        }
    };
    let given = || Given::Returns(values.iter().map(value).collect());
    Ok(fits.then(|| Answer { label, given: given(), is_cut_off }))
}

/// Returns the value in `range`, as it was written. A string such as `"1"` is no number.
fn returned(range: &Range<usize>, text: &Text) -> Returned {
    let number = number(text.whole().slice(range.start, range.end));
    Returned { text: text.original(range.clone()).to_owned(), number }
}

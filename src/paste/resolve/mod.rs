//! Decides which game a text holds, and what its size and answers are.
//!
//! [`labels`] and [`size`] take out what the text labels. [`candidates`] runs the readers on the
//! rest, and [`preference`] chooses between what they found. [`order`] and [`legend`] check the
//! choice against the text's own words, [`leftovers`] looks at what is still unused, and
//! [`assemble`] builds the result with the help of [`answers`].

mod answers;
mod assemble;
mod candidates;
mod labels;
mod leftovers;
mod legend;
mod order;
mod preference;
mod size;

use crate::notation::Moves;
use crate::paste::error::{Cause, ParseError, ReadError};
use crate::paste::lex::lines::{Comments, lines};
use crate::paste::lex::span::{Span, cut_out};
use crate::paste::lex::text::Text;
use crate::paste::lex::token::tokens;
use crate::paste::options::ParseOptions;
use crate::paste::readers::blocks::is_prose;
use crate::paste::readers::candidate::{
    Candidate, FoundBoard, FoundMoves, NO_PENALTY, Readings, Source,
};
use crate::paste::readers::table;
use crate::paste::reading::{Kind, Paste, WrittenMove};
use assemble::Assembler;
use labels::{Evidence, Labels};
use leftovers::Leftovers;
use preference::Choice;
use size::Sizes;

/// Returns the best readings of `text`.
pub fn pastes(text: &str, options: ParseOptions) -> Result<Vec<Paste>, ParseError> {
    if let Some(pastes) = read_notation(text, options) {
        return Ok(pastes);
    }
    let text = Text::new(text);
    let uncommented = lines(text.whole(), Comments::Skip);
    let outcome = read_lines(&text, &uncommented, options).or_else(|error| {
        // A test may be commented out, so comments are read if the rest is only prose.
        let holds_no_data =
            |line: &Span| line.is_blank() || line.trim().starts_with("#") || is_prose(*line);
        if error.cause == Cause::Code || !uncommented.iter().all(holds_no_data) {
            return Err(error);
        }
        read_lines(&text, &lines(text.whole(), Comments::Read), options)
            .map_err(|second| if error.cause == Cause::Empty { second } else { error })
    });
    outcome.map_err(|error| text.locate(error))
}

/// Reads the crate's own notation strictly, so that no heuristic can change what a link means.
fn read_notation(text: &str, options: ParseOptions) -> Option<Vec<Paste>> {
    if text.is_empty() {
        return None;
    }
    let mut readings = Readings::default();
    if options.kind != Some(Kind::Board)
        && let Ok(Moves(moves)) = text.parse()
    {
        // A move that names its player has two commas.
        let names_every_player =
            text.bytes().filter(|&byte| byte == b',').count() == 2 * moves.len();
        let moves = moves.into_iter().map(WrittenMove::from).collect();
        readings.moves =
            Some(Ok(FoundMoves { moves, names_every_player, ..FoundMoves::default() }));
    } else {
        let board = text.parse().ok()?;
        readings.add_board(FoundBoard { board, notes: Vec::new(), penalty: NO_PENALTY });
    }
    let assembler = Assembler {
        text: &Text::new(""),
        labels: &Labels::default(),
        sizes: &Sizes::default(),
        leftovers: &Leftovers::default(),
        choice: &Choice { readings, ..Choice::default() },
        options,
    };
    assembler.pastes().ok()
}

fn read_lines(text: &Text, lines: &[Span], options: ParseOptions) -> Result<Vec<Paste>, ReadError> {
    let labels = Labels::read(&tokens(lines));
    let rest = cut_out(lines, &labels.parts);
    let sizes = Sizes::read(&rest, labels.is_solution)?;
    let rest = cut_out(&rest, &sizes.parts);

    let mut candidates = candidates::find(&rest, labels.is_solution)?;
    let has_candidates = !candidates.is_empty();
    preference::shortlist(&mut candidates, text.whole().len());
    let is_coded_game = |candidate: &Candidate| {
        candidate.source >= Source::Literal && candidate.readings.found_moves().is_some()
    };
    if candidates.iter().any(is_coded_game) {
        let unused = unused(&rest, &candidates);
        candidates.extend(candidates::boards_in(text.whole(), &unused, lines, labels.is_solution));
    }

    let has_answers = labels.answers.iter().any(|answer| match answer.evidence {
        Evidence::Heading => true,
        Evidence::Shape | Evidence::Hint => answer.values.is_list,
        Evidence::Variable => false,
    });
    let choice = match preference::choose(&mut candidates)? {
        Some(choice) => choice,
        None if has_answers && !sizes.stands_alone(lines) => return Err(Cause::NoInput.at(0)),
        None if labels.is_solution => return Err(Cause::Code.at(0)),
        // A size with nothing else, such as `n = 4`, is a game with no moves.
        None if !has_candidates && sizes.stands_alone(lines) => {
            let empty = FoundMoves { names_every_player: true, ..FoundMoves::default() };
            Choice { readings: Readings::of_moves(Ok(empty)), ..Choice::default() }
        }
        None => return Err(sizes.error.unwrap_or(Cause::Empty.at(0))),
    };
    let moves = choice.readings.found_moves();
    if !choice.is_code {
        table::check_header(text.whole(), choice.range.start, moves.is_some())?;
    }
    // LeetCode's input has a fixed order, whatever the solution beside it calls its variables.
    let is_leetcode = labels.is_solution && moves.is_some_and(|found| found.size.is_some());
    let mut game = tokens(&rest);
    game.retain(|token| choice.range.contains(&token.span.at));
    if !is_leetcode && options.kind != Some(Kind::Board) {
        order::check(text.whole(), &game, &choice)?;
    }
    if moves.is_none() || options.kind == Some(Kind::Board) {
        legend::check(text.whole(), &game, &choice.readings.boards)?;
    }
    let leftovers = &Leftovers::of(&unused(&rest, &candidates), lines);
    Assembler { text, labels: &labels, sizes: &sizes, leftovers, choice: &choice, options }.pastes()
}

/// Returns the pieces of `lines` that none of the `candidates` read.
fn unused<'a>(lines: &[Span<'a>], candidates: &[Candidate]) -> Vec<Span<'a>> {
    let parts: Vec<_> = candidates.iter().flat_map(|candidate| candidate.parts.clone()).collect();
    cut_out(lines, &parts)
}

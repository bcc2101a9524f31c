//! Chooses between the candidates that the readers found.
//!
//! Of two that overlap, the longer wins. A weaker [`Source`] gives way to a stronger one, and a board
//! that only illustrates the moves gives way to them. Whatever is left must be one game.

use std::ops::Range;

use crate::board::Board;
use crate::paste::error::{Cause, ReadError};
use crate::paste::readers::candidate::{Candidate, FoundMoves, Readings, Source, StatedSize};

/// The one game in a text.
#[derive(Default)]
pub struct Choice {
    pub readings: Readings,
    /// The stretch of text from the start of the game to its end.
    pub range: Range<usize>,
    /// Whether the game was written as code: calls, a literal or a table.
    pub is_code: bool,
    /// Whether the moves and the board are different parts of the text, so that each reading skips
    /// the other.
    pub has_two_parts: bool,
    /// The size of a drawing of the moves.
    pub drawn_size: Option<StatedSize>,
}

/// Drops the candidates that give way to others, in a text of `len` bytes.
pub fn shortlist(candidates: &mut Vec<Candidate>, len: usize) {
    keep_widest(candidates, len);
    keep_strongest(candidates);
}

/// Drops the illustrations from a shortlist, and merges the rest into one game if there is any.
pub fn choose(candidates: &mut Vec<Candidate>) -> Result<Option<Choice>, ReadError> {
    let drawn_size = drop_illustrations(candidates);
    let Some((first, others)) = candidates.split_first() else { return Ok(None) };
    let mut chosen = first.clone();
    let mut has_two_parts = false;
    for other in others {
        if other.range != chosen.range {
            check_compatible(&chosen, other)?;
            has_two_parts |=
                other.readings.found_moves().is_some() != first.readings.found_moves().is_some();
        }
        chosen.readings.add(other.readings.clone());
    }
    let Candidate { readings, range, source, .. } = chosen;
    let is_code = source >= Source::Literal;
    Ok(Some(Choice { readings, range, is_code, has_two_parts, drawn_size }))
}

/// Whether some reader took the candidate for its own format, with or without an error.
fn is_recognised(candidate: &Candidate) -> bool {
    candidate.readings.is_complete() || candidate.readings.error().is_some()
}

/// Drops each candidate that overlaps a longer, recognised one. For example, the move `[0,0]` gives
/// way to the whole of `[0,0] [1,1]`.
fn keep_widest(candidates: &mut Vec<Candidate>, len: usize) {
    let width =
        |candidate: &Candidate| if is_recognised(candidate) { candidate.range.len() } else { 0 };
    // One reader's candidates never overlap, so each byte is visited at most once for each reader.
    let mut widest_at = vec![0; len];
    for candidate in candidates.iter() {
        for widest in &mut widest_at[candidate.range.clone()] {
            *widest = width(candidate).max(*widest);
        }
    }
    candidates.retain(|candidate| {
        widest_at[candidate.range.clone()].iter().all(|&widest| widest <= width(candidate))
    });
}

/// Drops the candidates that are probably just the surroundings of a game from a stronger source.
///
/// Beside `game.move(0, 0, 1)`, the unreadable line `i += 1` is more code and not a damaged board.
fn keep_strongest(candidates: &mut Vec<Candidate>) {
    let complete = candidates.iter().filter(|candidate| candidate.readings.is_complete());
    let strongest = complete.map(|candidate| candidate.source).max().unwrap_or(Source::Unnamed);
    let has_better_than_unnamed =
        candidates.iter().any(|other| other.source > Source::Unnamed && is_recognised(other));
    candidates.retain(|candidate| match candidate.source {
        Source::Unnamed => !has_better_than_unnamed,
        Source::Block if !is_recognised(candidate) => strongest == Source::Block,
        source => candidate.readings.is_complete() || source >= strongest,
    });
}

/// Drops each board that shows only marks of the moves, such as `X../.../...` beside `0,0 1,1`.
///
/// Returns the size of those boards, if all the moves fit on it.
fn drop_illustrations(candidates: &mut Vec<Candidate>) -> Option<StatedSize> {
    let moves = candidates.iter().find_map(|candidate| candidate.readings.found_moves())?;
    let (at, size) = candidates
        .iter()
        .find_map(|candidate| Some((candidate.range.start, drawings(candidate).next()?.size())))?;
    let mut played = Board::new(size);
    for written in &moves.moves {
        if let Ok(cell) = size.cell(written.row, written.col) {
            played.set(cell, Some(written.player));
        }
    }
    let n = size.get().cast_signed();
    let drawn_size = (n > 1 && moves.fits(n)).then_some(StatedSize { n, at });

    let is_illustration = |board: &Board| {
        board.size() == size
            && board.marks().all(|mark| played.get(mark.cell()) == Some(mark.player))
    };
    let count = candidates.len();
    candidates.retain(|candidate| !drawings(candidate).any(is_illustration));
    drawn_size.filter(|_| candidates.len() < count)
}

/// Returns the candidate's boards, unless it can also be read as moves.
fn drawings(candidate: &Candidate) -> impl Iterator<Item = &Board> {
    let is_drawing = candidate.readings.found_moves().is_none();
    candidate.readings.boards.iter().filter(move |_| is_drawing).map(|found| &found.board)
}

/// Fails unless two separate parts of a text can both stand: each must be readable, and they must
/// not hold two different move lists or two different boards.
fn check_compatible(first: &Candidate, second: &Candidate) -> Result<(), ReadError> {
    if let Some(broken) = [first, second].into_iter().find(|part| !part.readings.is_complete()) {
        // When prose cuts a board in two, neither half is square, but that is not the cause.
        let is_cause = |error: &ReadError| {
            !matches!(error.cause, Cause::Ragged { .. } | Cause::NotSquare { .. })
        };
        let error = broken.readings.error().filter(is_cause);
        return Err(error.unwrap_or(Cause::Unaccounted.at(broken.range.start)));
    }
    if are_different_games(&first.readings, &second.readings) {
        return Err(Cause::SecondGame.at(first.range.start.max(second.range.start)));
    }
    Ok(())
}

fn are_different_games(first: &Readings, second: &Readings) -> bool {
    let size = |found: &FoundMoves| found.size.map(|size| size.n);
    let moves = first.found_moves().zip(second.found_moves());
    let boards = first.boards.first().zip(second.boards.first());
    moves.is_some_and(|(first, second)| first.moves != second.moves || size(first) != size(second))
        || boards.is_some_and(|(first, second)| first.board != second.board)
}

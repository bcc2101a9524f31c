//! Refuses a board of numbers that was read against the text's own legend, such as `-1 is empty`.

use crate::board::{Board, Player};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::player_in;
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, Tokens, tokens};
use crate::paste::readers::candidate::FoundBoard;

const JOINERS: &[&str] = &["is", "for", "means", "represents", "as"];
const COUNTS: &[&str] = &["s", "count", "cnt", "left", "remaining", "total", "index", "idx"];

/// Fails if a legend in `text` contradicts every one of the `boards` that were read from `game`.
pub fn check(text: Span, game: &[Token], boards: &[FoundBoard]) -> Result<(), ReadError> {
    let numbers: Vec<_> = game.iter().filter_map(Token::number).collect();
    if boards.is_empty() || boards.iter().any(|found| found.board.size().area() != numbers.len()) {
        return Ok(());
    }
    let mut tokens = tokens(&text.fields("\n"));
    tokens.retain(|token| !token.is_named(&["a", "an"]));
    let mut legend: Vec<_> = (0..tokens.len()).filter_map(|at| entry(&tokens, at)).collect();
    // Only -1 to 2 can be cells, so a true legend is short. The limit keeps the time linear.
    legend.truncate(16);
    let contradiction = |board: &Board| {
        legend.iter().find(|entry| {
            let mut cells = board.size().cells().zip(&numbers);
            cells.any(|(cell, &number)| number == entry.number && board.get(cell) != entry.mark)
        })
    };
    let entries: Option<Vec<_>> = boards.iter().map(|found| contradiction(&found.board)).collect();
    entries.map_or(Ok(()), |entries| Err(Cause::OtherLegend.at(entries[0].at)))
}

/// What a legend says that one number stands for.
struct Entry {
    at: usize,
    number: isize,
    mark: Option<Player>,
}

/// Reads `2 is X` or `EMPTY = -1` at `index`.
fn entry(tokens: &[Token], index: usize) -> Option<Entry> {
    let [first, joiner, last] = tokens.get(index..index + 3)? else { return None };
    let (number, name) = match (first.number(), last.number()) {
        // `0 for x in row` is a loop.
        (Some(number), None) if !tokens.is_named(index + 3, &["in"]) => (number, last.name()),
        // `x = 0` may set a coordinate, and the O of `X, O = 1, 2` is not the 1 beside it.
        (None, Some(number)) if !first.is_named(&["x"]) && tokens.number(index + 4).is_none() => {
            (number, first.name())
        }
        _ => return None,
    };
    // `empty_cells = 2` and `o_moves = 2` count things, and give no number a meaning.
    if COUNTS.iter().any(|end| name.ends_with(end)) && !name.ends_with("cross") {
        return None;
    }
    let is_empty = name.starts_with("empty") || name.starts_with("blank");
    let mark = if is_empty { None } else { Some(player_in(name.bytes)?) };
    let is_joined = (joiner.is_any("=:>") || joiner.is_named(JOINERS)) && !last.starts_line;
    is_joined.then_some(Entry { at: first.span.at, number, mark })
}

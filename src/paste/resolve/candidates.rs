//! Runs every reader over a text, and collects the parts that may be the game.

use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::span::{Span, non_blank};
use crate::paste::lex::token::tokens;
use crate::paste::readers::candidate::{Candidate, FoundBoard, Source};
use crate::paste::readers::grid::{self, Edges};
use crate::paste::readers::{blocks, calls, literal, table, tuples};

/// Returns what the readers find in `lines`. In a solution's code, only literals and calls count.
pub fn find(lines: &[Span], is_solution: bool) -> Result<Vec<Candidate>, ReadError> {
    let tokens = tokens(lines);
    let mut candidates = literal::read(&tokens, is_solution)?;
    candidates.extend(calls::read(&tokens));
    if !is_solution {
        // A table's lines are kept from the grid reader, which would take the header for the
        // names of a board's columns.
        let table = table::read(lines);
        let is_in_table =
            |line: &Span| table.as_ref().is_some_and(|table| table.range.contains(&line.at));
        candidates.extend(lines.split(is_in_table).flat_map(blocks::blocks).flat_map(read_boards));
        candidates.extend(table);
    }
    Ok(candidates)
}

/// Returns the boards in the `unused` pieces of `lines`, once a game in code has been taken out.
///
/// [`find`] misses a board that touches the code, because the two make one block that cannot be
/// read, and a board between two calls, because the calls span it.
pub fn boards_in<'a>(
    text: Span,
    unused: &[Span<'a>],
    lines: &[Span],
    is_solution: bool,
) -> Vec<Candidate> {
    let mut found = literal::read(&tokens(unused), is_solution).unwrap_or_default();
    // A console prints what a call returned on a line of its own, just above the board.
    let ends_block =
        |line: &Span| !line.is_among(unused) || line.trim().is_one_of(&["0", "1", "2"]);
    found.extend(lines.split(ends_block).flat_map(blocks::blocks).filter_map(read_block));
    // The rest of a call's line may be a board too: `move(2, 2, 2) -> XO./.X./..O`.
    let after_arrow =
        |piece: &Span<'a>| piece.skip(piece.find(">").map_or(0, |at| at + 1)).trim_of(" \t,;:");
    let tails = unused.iter().filter(|piece| !piece.is_among(lines));
    found.extend(tails.filter_map(|piece| read_block(&[after_arrow(piece)])));

    found.retain(|candidate| {
        let written = text.slice(candidate.range.start, candidate.range.end);
        // A flat list of numbers, such as `[0,0,0,1]`, is more likely what the calls returned.
        let is_flat = candidate.source < Source::Literal && !written.has_any("xo/\n");
        let is_position = |found: &FoundBoard| {
            found.board.size().get() > 1 && found.board.marks().next().is_some()
        };
        !is_flat
            && candidate.readings.found_moves().is_none()
            && candidate.readings.boards.iter().any(is_position)
    });
    found
}

/// Reads a block whole, unless it is several boards with blank lines between them.
fn read_boards(block: &[Span]) -> Vec<Candidate> {
    let whole = read_block(block);
    let readings = whole.as_ref().map(|whole| &whole.readings);
    let is_read = readings.is_some_and(|it| it.is_complete());
    let moves = readings.and_then(|it| it.found_moves());
    let board = |lines: &[Span]| {
        // One row of a double-spaced board, such as `xo..`, can look like a small board.
        let least_side = if lines.len() > 1 && !is_read { 2 } else { 3 };
        let is_board = |found: &FoundBoard| found.board.size().get() >= least_side;
        read_block(lines).filter(|part| {
            (lines.len() > 1 || !is_read) && part.readings.boards.iter().any(is_board)
        })
    };
    let parts = block.split(|line| line.is_blank()).filter(|lines| !lines.is_empty());
    let is_split = parts.clone().count() > 1 && moves.is_none_or(|found| found.repeats_a_cell());
    is_split.then(|| parts.map(board).collect()).flatten().unwrap_or(Vec::from_iter(whole))
}

/// Reads a block of plain lines as moves, as bracketed rows and as a grid.
///
/// A block that no reader understands is still a candidate if it has a mark or a digit, because it
/// may be a damaged part of the game. A block such as `=====` is not.
fn read_block(block: &[Span]) -> Option<Candidate> {
    let filled = non_blank(block);
    let range = filled.first()?.trim().at..filled.last()?.trim().end();
    let uncaptioned = blocks::without_captions(block);
    let mut readings = tuples::read(block);
    readings.add(literal::read_rows(&uncaptioned));
    readings.add(grid::read(&uncaptioned, Edges::Loose));
    if !readings.is_complete()
        && let Some(gap) = table::gap_in_block(block)
    {
        readings.moves = Some(Err(gap));
    }
    let matters = readings.is_complete()
        || filled.iter().any(|line| line.has_any("xo0123456789"))
        || readings.error().is_some_and(|error| matches!(error.cause, Cause::BadSize { .. }));
    matters.then_some(Candidate::new(range, Source::Block, readings))
}

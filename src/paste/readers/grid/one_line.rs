//! Reads a board on one line: rows with a separator (`xo./.x./..o`), or only cells (`xo..x...o`).

use super::cells;
use super::spaced::Edges;
use crate::paste::error::Cause;
use crate::paste::lex::span::{Span, map_spans, non_blank};
use crate::paste::lex::value::{CELL_CHARACTERS, Row, characters};
use crate::paste::readers::as_board::as_flat_board;
use crate::paste::readers::candidate::Readings;

/// The greatest distance from one cell to the next in a line of marks and spaces, as in `x  o  x`.
const MAX_PITCH: usize = 3;

/// Tries each separator between rows, and then each way to take the line as a run of cells.
pub fn read(line: Span) -> Readings {
    let mut readings = Readings::default();
    for separator in ["\\", "/", ";", "|", ",", " "] {
        let Some(rows) = rows(line, separator) else { continue };
        let found = cells::read(&rows, Edges::Exact);
        let board_error = found.board_error.filter(|_| separator == "/");
        readings.add(Readings { board_error, ..found });
    }
    if !readings.boards.is_empty() {
        return readings;
    }
    for cells in runs(line) {
        match Row::of_cells(line.trim().at, &cells).and_then(|row| as_flat_board(&row)) {
            Ok(boards) => boards.into_iter().for_each(|found| readings.add_board(found)),
            Err(error) => {
                let is_sure = line.trim().len() > 1
                    && line.trim().has_only(CELL_CHARACTERS)
                    && error.cause != Cause::BadCell;
                readings.board_error = readings.board_error.or(is_sure.then_some(error));
            }
        }
    }
    readings
}

/// Splits a line into rows at `separator`, unless the separator means something else there.
fn rows<'a>(line: Span<'a>, separator: &str) -> Option<Vec<Span<'a>>> {
    let mut rows = if separator == " " { line.trim() } else { line }.split(separator);
    if separator == "\\" {
        // The rows of `"xo.\n.x.\n..o"` are separated by a backslash and an `n`.
        rows =
            map_spans(&rows, |row| row.skip(usize::from(row.at > line.at && row.starts_with("n"))));
    }
    rows.pop_if(|last| last.is_empty());
    // `0,0 1,1` and `10,10` are moves, and the spaces in `x  o` are cells.
    let is_other = match separator {
        " " => {
            line.has_any(",;|/")
                || line.trim().has_any("\t")
                || line.trim().find("  ").is_some()
                || (line.has_only("xo ") && line.len() > line.trim().len())
        }
        "," => rows.len() == 2 && !line.has_any("xo"),
        _ => false,
    };
    (rows.len() > 1 && !is_other).then_some(rows)
}

/// Returns each way to split a line into the cells of a whole board.
fn runs(line: Span<'_>) -> Vec<Vec<Span<'_>>> {
    let is_square = |count: usize| count > 1 && count.isqrt().pow(2) == count;
    let mut runs = Vec::new();
    if line.has_only("xo ") {
        for pitch in 1..=MAX_PITCH {
            let cells: Vec<Span> = characters(line).into_iter().step_by(pitch).collect();
            if line.len() % pitch == 1 % pitch
                && is_square(cells.len())
                && non_blank(&cells).len() == line.count("xo")
            {
                runs.push(cells);
            }
        }
        if runs.is_empty() && !line.trim().has_any(" ") {
            runs.push(characters(line.trim()));
        }
        return runs;
    }
    for separator in [",", ";", "|", "\t"] {
        let mut cells = line.split(separator);
        // A row of the UCI endgame data set ends with its class: `x,x,x,o,o,b,b,b,b,positive`.
        cells.pop_if(|last| last.trim().is_one_of(&["positive", "negative", "true", "false"]));
        if cells.len() > 2 && !line.starts_with("|") {
            runs.push(cells);
        }
    }
    let line = line.trim();
    if !line.has_any("\t") {
        runs.push(if line.has_any(" ") { line.fields(" ") } else { characters(line) });
    }
    runs
}

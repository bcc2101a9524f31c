//! Reads a board on several lines, by splitting each choice of rows into cells in every way.

use super::spaced::{self, Edges, Layout};
use super::{borders, headers};
use crate::error::MAX_SIDE;
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::span::{Span, filter_spans, map_spans, non_blank};
use crate::paste::lex::value::{Row, characters, value};
use crate::paste::readers::as_board::as_board;
use crate::paste::readers::candidate::{
    DECORATION_PENALTY, FoundBoard, NO_PENALTY, Penalty, Readings,
};

const SEPARATORS: [&str; 4] = ["|", "\t", ";", ","];

/// The most lines that a board can take: the largest board with three-line cells and a border,
/// all double-spaced, and a few lines for its headers.
const MAX_LINES: usize = 8 * MAX_SIDE + 10;

/// Short rows are padded only up to this many times the cells written, to keep the time linear.
const MAX_PADDING_FACTOR: usize = 4;

/// A block is certainly meant as a board only if at most one cell in this many is unreadable.
const CELLS_PER_BAD_CELL: usize = 4;

/// Returns the best boards that the block can be read as, or else an error if one is certain.
pub fn read(block: &[Span], edges: Edges) -> Readings {
    let mut readings = Readings::default();
    if block.len() > MAX_LINES {
        return readings;
    }
    for (lines, penalty) in borders::choices(block) {
        let ruled = headers::strip(&lines);
        for (lines, has_labels) in [Some((lines, false)), ruled].into_iter().flatten() {
            for (layout, layout_penalty) in layouts(&lines, has_labels, edges) {
                for mut found in
                    boards_of(&layout).into_iter().flatten().filter(|_| layout.len() > 1)
                {
                    found.penalty += penalty + layout_penalty;
                    readings.add_board(found);
                }
            }
        }
    }
    if readings.boards.is_empty() {
        readings.board_error = certain_error(&borders::without_borders(block));
    }
    readings
}

fn boards_of(layout: &Layout) -> Result<Vec<FoundBoard>, ReadError> {
    let row = |cells: &Vec<Span>| Row::of_cells(cells.first().map_or(0, |cell| cell.at), cells);
    as_board(&layout.iter().map(row).collect::<Result<Vec<_>, _>>()?)
}

/// Returns each way to split the lines into cells: at a separator, by position, or by character.
fn layouts<'a>(lines: &[Span<'a>], has_labels: bool, edges: Edges) -> Vec<(Layout<'a>, Penalty)> {
    let mut layouts = Vec::new();
    for separator in SEPARATORS {
        let rows = filter_spans(lines, |line| !line.is_blank() || line.has_any(separator));
        if rows.iter().any(|row| row.has_any(separator)) {
            layouts.append(&mut separated(&rows, separator, has_labels));
        }
    }

    let filled = non_blank(lines);
    let is_framed = |line: &Span| {
        line.count("|") == 2 && line.trim().starts_with("|") && line.trim().ends_with_any("|")
    };
    let (lines, edges) = if filled.iter().all(is_framed) {
        (map_spans(&filled, |line| line.trim().trim_of("|")), Edges::Framed)
    } else {
        (lines.to_vec(), if has_labels { Edges::Exact } else { edges })
    };
    layouts.append(&mut spaced::layouts(&lines, edges));
    // Splitting by character ignores spaces, so it is wrong wherever spaces may be cells: in `X O`,
    // in a blank row, or after the `#` of a commented-out board.
    let has_blank_sign = filled.iter().any(|line| line.has_any("._-*#be"));
    let has_blank_row = !has_blank_sign
        && lines.iter().any(|line| {
            line.is_blank() && filled.first().is_some_and(|row| line.len() == row.len())
        });
    let is_commented = filled.iter().all(|line| line.starts_with("#"))
        && filled.iter().any(|line| line.find("  ").is_some())
        && !filled.iter().all(|line| line.starts_with("#  "));
    let has_tabs = lines.iter().any(|line| line.trim().has_any("\t"));
    if !(spaced::has_spaces_as_cells(&lines) || has_blank_row || is_commented || has_tabs) {
        layouts.push((unseparated(&lines), NO_PENALTY));
    }
    layouts
}

/// Splits rows at their spaces (`X O .`), or into characters if there are none (`XO.`).
fn unseparated<'a>(lines: &[Span<'a>]) -> Layout<'a> {
    let rows = map_spans(&non_blank(lines), Span::trim);
    let is_spaced = rows.iter().any(|row| row.has_any(" "));
    rows.into_iter().map(|row| if is_spaced { row.fields(" ") } else { characters(row) }).collect()
}

/// Splits rows at `separator`. The empty fields outside a frame (`|X|O|`) or after a last separator
/// (`X,O,`) are not cells.
fn separated<'a>(
    lines: &[Span<'a>],
    separator: &str,
    has_labels: bool,
) -> Vec<(Layout<'a>, Penalty)> {
    let n = lines.len();
    let mut rows: Layout = lines.iter().map(|line| line.split(separator)).collect();
    let (width, cells) =
        rows.iter().fold((0, 0), |(most, all), row| (row.len().max(most), all + row.len()));
    // Rows may differ in length only if they have tabs, which editors strip from the ends of lines.
    let is_clipped = rows.iter().any(|row| row.len() < width);
    if width < n || (is_clipped && (separator != "\t" || width * n > MAX_PADDING_FACTOR * cells)) {
        return Vec::new();
    }
    for (row, line) in rows.iter_mut().zip(lines) {
        row.resize(width, line.skip(line.len()));
    }

    let spare = width - n;
    let pads_blanks =
        rows.iter().any(|row| row.iter().skip(1).any(|cell| cell.is_blank() && !cell.is_empty()));
    let is_flush = rows.iter().all(|row| row[0].is_empty());
    let is_framed = pads_blanks
        && rows.iter().all(|row| {
            row[0].is_blank() && row[0].len() != row[1].len() && row[width - 1].is_empty()
        });
    // Each choice is how many of the spare fields are on the left, and its penalty.
    let margins: &[(usize, Penalty)] = match (separator, spare) {
        _ if has_labels => &[(spare.min(1), NO_PENALTY)],
        // In `|X| ` an empty cell is a space, so the field before the first bar is not a cell.
        ("|", 0) if is_flush && pads_blanks => &[],
        (_, 0) => &[(0, NO_PENALTY)],
        // `| X |   |` has a frame on both sides, so one spare field means that a row is missing.
        ("|", 1) if is_framed => &[],
        ("|", 1) => &[(0, DECORATION_PENALTY), (1, DECORATION_PENALTY)],
        ("|", 2) => &[(1, NO_PENALTY)],
        ("|", _) => &[],
        // Tabs at the start of every line are most likely indentation.
        ("\t", _) if is_flush => &[(spare, NO_PENALTY), (0, DECORATION_PENALTY)],
        _ if is_flush => &[(spare, DECORATION_PENALTY), (0, DECORATION_PENALTY)],
        _ => &[(0, DECORATION_PENALTY)],
    };
    let cut = |&(left, penalty): &(usize, Penalty)| {
        let is_bare = |row: &Vec<Span>| {
            row[..left].iter().chain(&row[left + n..]).all(|cell| cell.is_blank())
        };
        rows.iter()
            .all(is_bare)
            .then(|| (rows.iter().map(|row| row[left..left + n].to_vec()).collect(), penalty))
    };
    margins.iter().filter_map(cut).collect()
}

/// Returns what is wrong with lines that are certainly meant as a board, such as `XO.` above `.Y.`.
///
/// Lines with brackets, with headers or with spaces for cells have too many readings to blame one.
fn certain_error<'a>(lines: &[Span<'a>]) -> Option<ReadError> {
    let rows = non_blank(lines);
    let is_unclear =
        |row: &Span| row.has_any("[({") || (row.has_only("xo \t") && row.has_any(" \t"));
    if rows.len() < 2 || rows.iter().any(is_unclear) || headers::strip(&rows).is_some() {
        return None;
    }
    let is_framed =
        rows.iter().all(|row| row.trim().starts_with("|") && row.trim().ends_with_any("|"));
    let unframed = |row: Span<'a>| row.trim().slice(1, row.trim().len() - 1);
    let rows = if is_framed { map_spans(&rows, unframed) } else { rows };
    let layout = match SEPARATORS
        .iter()
        .find(|separator| rows.iter().all(|row| row.trim().has_any(separator)))
    {
        Some(separator) => rows.iter().map(|row| row.split(separator)).collect(),
        None => unseparated(&rows),
    };
    let cells = layout.concat();
    let unknown = filter_spans(&cells, |cell| value(cell).is_none()).len();
    let error = boards_of(&layout).err()?;
    let is_board =
        cells.iter().any(|cell| cell.has_any("xo")) || matches!(error.cause, Cause::BadSize { .. });
    (is_board && CELLS_PER_BAD_CELL * unknown <= cells.len()).then_some(error)
}

//! Reads a board whose empty cells are spaces, where only a mark's position gives its column.

use crate::paste::lex::span::{Span, filter_spans, map_spans, non_blank};
use crate::paste::readers::candidate::{DECORATION_PENALTY, NO_PENALTY, Penalty};

/// How far the spaces at the ends of a block's lines can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// The lines may be indented, and an editor may have stripped their trailing spaces.
    Loose,
    /// Every space was written on purpose, as in the strings of `["XO ", " X ", "  O"]`.
    Exact,
    /// The lines were inside a frame, as in `| XO  |`, with equal padding on both sides.
    Framed,
}

/// Where the cells of a row stand: the first at `first`, and one every `pitch` characters.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
}

/// The cells of each row of a board.
pub type Layout<'a> = Vec<Vec<Span<'a>>>;

type Layouts<'a> = Vec<(Layout<'a>, Penalty)>;

/// The ways in which programs print a row, as the pitch and the spaces before and after the row.
const ROW_STYLES: [(usize, usize, usize); 12] = [
    (1, 0, 0), // "XOX"
    (1, 1, 1), // " XOX "
    (2, 0, 0), // "X O X"
    (2, 0, 1), // "X O X "
    (2, 1, 0), // " X O X"
    (2, 1, 1), // " X O X "
    (3, 0, 0), // "X  O  X"
    (3, 0, 2), // "X  O  X  "
    (3, 1, 1), // " X  O  X "
    (3, 2, 0), // "  X  O  X"
    (4, 0, 0), // "X   O   X"
    (4, 1, 1), // " X   O   X "
];

/// One level of indentation, in spaces.
const INDENT: usize = 4;

/// The smallest board whose position can be worked out from its marks. Almost anything fits 2×2.
const MIN_INFERRED_SIDE: usize = 3;

/// Stripped lines are padded only up to this many cells for each byte, to keep the time linear.
const MAX_CELLS_PER_BYTE: usize = 4;

/// A board of this many cells is cheap to pad, however short its lines are.
const ALWAYS_PADDED_CELLS: usize = 100;

/// Whether the lines hold only marks and spaces, so that a space may be an empty cell.
pub fn has_spaces_as_cells(lines: &[Span]) -> bool {
    let lines = map_spans(lines, |line| line.skip(line.run_of("\t")));
    let marked = non_blank(&lines);
    let is_evenly_spaced =
        |line: &Span| line.trim().find("  ").is_none() && line.trim().len() + 1 >= line.len();
    // `1 2` above `2 1` is more likely moves than a board with an empty middle column.
    let is_of_numbers = lines.iter().all(|line| line.has_only("12 "))
        && !lines.iter().all(is_evenly_spaced)
        && marked.iter().all(|line| line.len() == marked[0].len());
    (is_of_numbers || lines.iter().all(|line| line.has_only("xo ")))
        && lines.iter().any(|line| line.has_any(" "))
}

/// Returns each way to place the marks in columns, with its penalty.
pub fn layouts<'a>(lines: &[Span<'a>], edges: Edges) -> Layouts<'a> {
    if !has_spaces_as_cells(lines) {
        return Vec::new();
    }
    let lines = map_spans(lines, |line| line.skip(line.run_of("\t")));
    let mut layouts = of_even_lines(&lines, edges);
    if edges == Edges::Loose {
        layouts.append(&mut of_clipped_lines(&lines, !layouts.is_empty()));
    }
    layouts
}

/// Lays out lines of equal width, in each style that gives that width for that many rows.
fn of_even_lines<'a>(lines: &[Span<'a>], edges: Edges) -> Layouts<'a> {
    let width = lines.iter().find(|line| !line.is_blank()).map_or(0, |line| line.len());
    let rows = filter_spans(lines, |line| {
        line.len() == width || !line.is_blank() || edges != Edges::Loose
    });
    let n = rows.len();
    if n < 2 || rows.iter().any(|row| row.len() != width) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    for (pitch, before, after) in ROW_STYLES {
        let Some(indent) = width.checked_sub(before + pitch * (n - 1) + 1 + after) else {
            continue;
        };
        let is_padded_bare = (pitch, before) == (1, 1);
        // One or two levels of indentation are usual, and so is half a level before `XOX`.
        let is_usual_indent = ([INDENT, 2 * INDENT].contains(&indent) && before + after == 0)
            || (indent == INDENT / 2 && (pitch, before) == (1, 0));
        let penalty = match indent {
            0 if !is_padded_bare || edges == Edges::Framed => NO_PENALTY,
            _ if edges != Edges::Loose => continue,
            _ if is_usual_indent => NO_PENALTY,
            _ if n >= MIN_INFERRED_SIDE => DECORATION_PENALTY,
            _ => continue,
        };
        let cells = layout(&rows, Columns { first: indent + before, pitch });
        layouts.extend(cells.map(|cells| (cells, penalty)));
    }
    layouts
}

/// Lays out lines whose trailing spaces were stripped, such as `OX`, ` X` and `X O`.
///
/// An empty row is then an empty line. So the rows may be the lines with marks, those and the empty
/// lines between them, or all the lines.
fn of_clipped_lines<'a>(lines: &[Span<'a>], has_other_reading: bool) -> Layouts<'a> {
    let marked = non_blank(lines);
    let (Some(first), Some(last)) = (marked.first(), marked.last()) else { return Vec::new() };
    let inner = filter_spans(lines, |line| (first.at..=last.at).contains(&line.at));
    let margin = marked.iter().map(|line| line.run_of(" ")).min().unwrap_or(0);
    let reach = marked.iter().map(|line| line.trim_end_of(" ").len()).max().unwrap_or(0);
    let has_gap = marked.iter().any(|line| line.trim_end_of(" ").skip(margin).has_any(" "));
    if !has_gap
        || !marked[0].has_any("xo")
        || lines.iter().any(|line| line.is_blank() && !line.is_empty())
    {
        return Vec::new();
    }
    let is_clipped = !marked.iter().any(|line| line.ends_with_any(" "));
    let is_double_spaced = inner.len() == 2 * marked.len() - 1
        && inner.iter().skip(1).step_by(2).all(|line| line.is_empty());

    let mut layouts = Vec::new();
    let mut is_settled = has_other_reading;
    for (rows, is_outer) in [(&marked[..], false), (&inner, false), (lines, true)] {
        let n = rows.len();
        let is_affordable =
            n * n <= MAX_CELLS_PER_BYTE * (last.end() - first.at) + ALWAYS_PADDED_CELLS;
        if n < MIN_INFERRED_SIDE
            || !is_affordable
            || (n < inner.len() && !is_double_spaced)
            || (is_outer && is_settled)
        {
            continue;
        }
        for pitch in [1, 2] {
            // Marks that reach all four sides leave no doubt where the board lies.
            let is_tight = reach - margin == pitch * (n - 1) + 1 && !is_outer;
            let firsts: &[usize] = if is_tight {
                &[margin]
            } else if is_clipped && !(is_settled && n > marked.len()) {
                &[0, INDENT]
            } else {
                &[]
            };
            let penalty = if is_clipped { NO_PENALTY } else { DECORATION_PENALTY };
            for &first in firsts {
                let found = layout(rows, Columns { first, pitch });
                is_settled |= is_tight && found.is_some();
                layouts.extend(found.map(|cells| (cells, penalty)));
            }
        }
    }
    layouts
}

/// Cuts `rows` into cells. Returns `None` if a mark stands between the columns.
fn layout<'a>(rows: &[Span<'a>], Columns { first, pitch }: Columns) -> Option<Layout<'a>> {
    let cells_of = |row: &Span<'a>| {
        let cells: Vec<Span> =
            (0..rows.len()).map(|col| row.skip(first + pitch * col).slice(0, 1)).collect();
        let marks = cells.iter().filter(|cell| !cell.is_blank()).count();
        (marks + row.count(" ") == row.len()).then_some(cells)
    };
    rows.iter().map(cells_of).collect()
}

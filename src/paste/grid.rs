//! Rows of text: bare, spaced, separated, or drawn with rules.

use super::error::{Cause, Fault};
use super::rulers;
use super::span::Span;
use super::table::{Item, Row, Table};
use super::tidy::GAP;

const SPACE: &[u8] = b" \t\x0c";
const EDGES: &[u8] = b" \t\x0c|,;";

pub fn read(mut all: Vec<Span>) -> Result<Table, Fault> {
    for line in &mut all {
        *line = line.trim_of(&[GAP]);
    }
    let indent = tab_indent(&without_rules(&all));
    for line in &mut all {
        *line = line.skip(line.run_of(b"\t").min(indent));
    }

    let lines = without_rules(&all);
    if let Some(table) = spaces_as_cells(&all, &lines) {
        return Ok(table);
    }
    match lines[..] {
        [] => Err(Cause::Empty.at(0)),
        [line] => one_line(line),
        _ => match rulers::strip(&lines).map(|(lines, had_labels)| rows(&lines, had_labels)) {
            Some(Ok(table)) if table.is_square() => Ok(table),
            _ => rows(&lines, false),
        },
    }
}

/// The leading tabs that all lines share, less those that a square board needs as empty cells.
fn tab_indent(lines: &[Span]) -> usize {
    let (mut shared, mut most) = (usize::MAX, 0);
    for line in lines {
        shared = shared.min(line.run_of(b"\t"));
        most = most.max(line.count(b"\t"));
    }
    if most == shared { shared } else { shared.min((most + 1).saturating_sub(lines.len())) }
}

/// The lines that hold cells.
fn without_rules<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let is_rule_like = |line: Span| line.has_only(b"-=+|: \t\x0c") && line.has_any(b"-=+");
    let is_blank = |line: Span| line.has_only(EDGES);
    let model =
        lines.iter().copied().rfind(|&line| !is_blank(line) && !is_rule_like(line)).map(Span::trim);
    let bare_len = model.map(|row| if row.has_any(EDGES) { 0 } else { row.len() });
    let separators = separators(lines);
    lines
        .iter()
        .copied()
        .filter(|&line| {
            if is_blank(line) {
                // Separators alone are a row of empty cells, if the other rows use them too.
                return line.has_any(&separators);
            }
            // `---` is an empty row among `XO-`, and a rule among `X|O|-` or `X O -`.
            let is_bare_row =
                !line.has_any(b"|") && bare_len.is_none_or(|len| len == line.trim().len());
            let has_run = line.bytes.windows(2).any(|pair| pair == b"--");
            !is_rule_like(line) || !(line.has_any(b"=+:") || (has_run && !is_bare_row))
        })
        .collect::<Vec<_>>()
}

/// The separators that most lines have.
fn separators(lines: &[Span]) -> Vec<u8> {
    let lines_with =
        |wanted: &[u8]| lines.iter().copied().filter(|&line| line.has_any(wanted)).count();
    let mut separators = b"|\t;,".to_vec();
    separators.retain(|&separator| 2 * lines_with(&[separator]) > lines_with(b"xo0123456789._"));
    separators
}

/// A board on one line has a separator between its rows, or else is one run of cells.
fn one_line(line: Span) -> Result<Table, Fault> {
    for separator in *b"/;|, " {
        let pieces = line.fields(&[separator, GAP]);
        if pieces.len() > 1 {
            let with_spaces = spaces_as_cells(&pieces, &pieces).filter(|_| separator == b'/');
            let table = with_spaces.map_or_else(|| rows(&pieces, false), Ok);
            if separator == b'/' || table.as_ref().is_ok_and(Table::is_square) {
                return table;
            }
        }
    }
    // A data set's row ends with its class.
    let class = line.split(b",;\t").pop().filter(|last| last.trim().is_one_of(CLASSES));
    rows(&[line.slice(0, line.len() - class.map_or(0, Span::len))], false)
}

const CLASSES: &str = "positive negative true false";

/// `XO ` over ` X ` over `  O`, perhaps indented, perhaps with its trailing spaces lost.
fn spaces_as_cells(all: &[Span], filled: &[Span]) -> Option<Table> {
    let (first, last) = (*filled.first()?, *filled.last()?);
    let (mut margin, mut used) = (usize::MAX, 0);
    for line in filled {
        if !line.has_only(b"xo ") {
            return None;
        }
        margin = margin.min(line.run_of(b" "));
        used = used.max(line.trim().end() - line.at());
    }
    // A line of spaces is a row if it lies among the others, or is as long as they are.
    let lines = all
        .iter()
        .copied()
        .filter(|&line| {
            let is_among = first.at() <= line.at() && line.at() <= last.at();
            line.has_only(b"xo ") && !line.is_empty() && (is_among || line.len() == first.len())
        })
        .collect::<Vec<_>>();

    let is_flat = lines.len() == 1;
    let n = if is_flat { first.len().isqrt().pow(2) } else { lines.len() };
    let is_unclipped = lines.iter().all(|line| line.len() == first.len());
    let indent = (if is_unclipped { first.len() } else { used }).saturating_sub(n);
    // Padding n short lines would cost n², so only lines that nearly fill the board are padded.
    let is_affordable = n.saturating_mul(lines.len()) <= 4 * (last.end() - first.at()) + 100;
    let cells = |line: Span| Row::of_characters(line.slice(indent, indent + n));
    let has_space = lines.iter().any(|line| line.slice(indent, indent + n).has_any(b" "));
    if indent > margin || (is_flat && indent > 0) || !has_space || !is_affordable {
        return None;
    }
    let mut rows = lines.iter().copied().map(cells).collect::<Result<Vec<_>, _>>().ok()?;
    for row in &mut rows {
        row.pad(n);
    }
    Some(Table { rows })
}

/// Splits each line into cells, by the first separator that leaves a value in every cell.
fn rows(lines: &[Span], had_labels: bool) -> Result<Table, Fault> {
    let mut first_fault = None;
    for &separator in &separators(lines) {
        match separated(lines, separator, had_labels) {
            Ok(table) => return Ok(table),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let lines = lines.iter().copied().filter(|&line| !line.has_only(EDGES)).collect::<Vec<_>>();
    let is_spaced = lines.iter().any(|line| line.trim_of(EDGES).has_any(SPACE));
    let rows = lines
        .iter()
        .copied()
        .map(|line| {
            let line = line.trim_of(EDGES);
            if is_spaced {
                Row::of_cells(line, &line.fields(SPACE))
            } else {
                Row::of_characters(line)
            }
        })
        .collect::<Result<Vec<_>, _>>();
    Ok(Table { rows: rows.map_err(|fault| first_fault.unwrap_or(fault))? })
}

fn separated(lines: &[Span], separator: u8, had_labels: bool) -> Result<Table, Fault> {
    let mut rows = lines
        .iter()
        .copied()
        .map(|line| Row::of_cells(line.trim(), &line.split(&[separator])))
        .collect::<Result<Vec<_>, _>>()?;
    let (mut width, mut cells, mut starts_empty) = (0, 0, true);
    for row in &rows {
        width = width.max(row.items.len());
        cells += row.items.len();
        starts_empty &= row.items.first().is_some_and(Item::is_absent);
    }

    let is_framed = |line: &Span| matches!(line.trim().bytes, [b'|', .., b'|']);
    // Without a frame, a board with empty sides looks framed too, but is square as it stands.
    let is_square = width == rows.len() && !lines.iter().any(|line| line.has_any(b"-"));
    let has_frame = !had_labels && !is_square && lines.iter().all(is_framed);
    let has_margin = has_frame || (had_labels && starts_empty && width > rows.len());
    // Editors strip trailing tabs.
    let may_be_clipped = separator == b'\t' && width.saturating_mul(rows.len()) <= 4 * cells;
    for row in &mut rows {
        if may_be_clipped {
            row.pad(width);
        }
        if has_frame {
            row.items.pop();
        }
        if has_margin && !row.items.is_empty() {
            row.items.remove(0);
        }
    }
    Ok(Table { rows })
}

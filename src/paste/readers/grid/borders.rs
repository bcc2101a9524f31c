//! Tells a grid's rows from its borders, such as `---+---+---`, and from its padding.

use crate::paste::lex::span::{Span, filter_spans, non_blank};
use crate::paste::readers::candidate::{DECORATION_PENALTY, NO_PENALTY, Penalty};

/// The height in lines of a tall cell: padding, the mark, and an underline.
const TALL_CELL_LINES: usize = 3;

/// The fewest characters in a border of `#`, `*` or `_`.
const MIN_BAR_LEN: usize = 3;

/// Returns each set of lines that may be the board's rows, with its penalty.
///
/// There can be several, because a line such as `-|-|-` is either a border or three empty cells.
pub fn choices<'a>(block: &[Span<'a>]) -> Vec<(Vec<Span<'a>>, Penalty)> {
    let lines = without_borders(block);
    let filled = non_blank(&lines);
    let mut choices = vec![(lines.clone(), NO_PENALTY)];
    // Adds the choice of the lines that pass `is_row`, if all the others pass `may_drop`.
    let mut consider = |is_row: &dyn Fn(usize) -> bool, may_drop: &dyn Fn(Span) -> bool| {
        let (mut rows, mut can_drop) = (Vec::new(), true);
        for (index, &line) in filled.iter().enumerate() {
            if is_row(index) {
                rows.push(line);
            } else {
                can_drop &= may_drop(line);
            }
        }
        if can_drop && (1..filled.len()).contains(&rows.len()) {
            choices.push((rows, DECORATION_PENALTY));
        }
    };

    // A Markdown table has `|-|-|-|` for its second line, and may have an empty header above it.
    let is_short_border =
        |line: Span| line.has_only("-| \t") && line.has_any("-") && line.has_any("|");
    consider(&|index| index != 1, &is_short_border);
    let has_second_border =
        non_blank(block).get(1).is_some_and(|line| line.has_only("-|: \t") && line.has_any("-"));
    let header_len = if filled.get(1).is_some_and(|&line| is_short_border(line)) { 2 } else { 1 };
    consider(&|index| index >= header_len, &|line| {
        has_second_border && (line.has_only("| \t") || (header_len == 2 && line.at > filled[0].at))
    });

    // Every second line may be a border such as `- - -`. If the rows use the same sign, there must
    // be an odd number of lines and more than three, or it could be a whole board or two.
    for sign in ["-", "_"] {
        let is_border = |line: Span| {
            line.trim_of("| \t").count(sign) > 0
                && line.count(sign) + line.count("| \t") == line.len()
        };
        if filled.len() % 2 == 1 && filled.len() > 3
            || !filled.iter().step_by(2).any(|line| line.has_any(sign))
        {
            consider(&|index| index % 2 == 0, &is_border);
        }
    }

    // A tall cell has its mark on its middle line. Blank lines would suggest several boards.
    let from_first = lines.iter().skip_while(|line| line.is_blank());
    let is_unbroken = from_first.take(filled.len()).all(|line| !line.is_blank());
    if is_unbroken && filled.len().is_multiple_of(TALL_CELL_LINES) {
        consider(&|index| index % TALL_CELL_LINES == 1, &|line| {
            line.has_only("_| \t") && line.has_any("|")
        });
    }

    // A spreadsheet exports a spacer row as `;;`, with not even a space in its cells.
    consider(&|index| !filled[index].trim().has_only(",;"), &|_| true);
    choices
}

/// Removes the lines that can only be borders, such as `+---+---+` and `#####`.
pub fn without_borders<'a>(block: &[Span<'a>]) -> Vec<Span<'a>> {
    let sample_row =
        block.iter().find(|line| !line.has_only("-=+|:_#* \t")).map(|line| line.trim());
    let bare_len = sample_row.map(|row| if row.has_any(" \t|,;") { 0 } else { row.len() });
    filter_spans(block, |line| {
        let line = line.trim();
        // `---` is an empty row among `XO-`, and a border among `X|O|-` or `X O -`.
        let is_bare_row = bare_len.is_none_or(|len| len == line.len()) && !line.has_any("|");
        let is_dashed = line.has_only("-=+|: ")
            && (line.has_any("=+:") || (line.find("--").is_some() && !is_bare_row));
        let is_bar = line.len() >= MIN_BAR_LEN
            && !is_bare_row
            && ["#", "*", "_ "].iter().any(|sign| line.has_only(sign))
            && (!line.has_any(" ") || line.find("__").is_some());
        !is_dashed && !is_bar
    })
}

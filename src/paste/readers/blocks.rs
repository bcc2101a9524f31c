//! Tells prose from data, and groups the lines between prose into blocks.
//!
//! A block is read whole or not at all, so a board never loses a row that could not be read.

use std::ops::Range;

use crate::paste::lex::lines::after_prefix;
use crate::paste::lex::span::{Span, filter_spans, map_spans};
use crate::paste::lex::value::{DIGITS, number, value};

const SEPARATORS: &str = " \t,;|";
const LIST_WORDS: &[&str] = &["and", "or", "marks", "cells", "values", "symbols", "players"];
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz,";

/// The fewest characters that are taken for a run of cells in a sentence, as in `try xo. next`.
const MIN_RUN_LEN: usize = 3;

/// The fewest digits that are taken for a board and not a number, as in `Position: 120010002`.
const MIN_DIGIT_BOARD_LEN: usize = 9;

/// The numbers that are taken for the year of a date.
const YEARS: Range<isize> = 1900..2200;

/// In UTF-8, each character outside ASCII has exactly one byte of this value or more.
const UTF8_LEADING_BYTE: u8 = 0xc0;

/// Returns the runs of lines between lines of prose.
pub fn blocks<'a, 'b>(lines: &'b [Span<'a>]) -> impl Iterator<Item = &'b [Span<'a>]> {
    lines.split(|&line| is_prose(line)).filter(|block| !block.iter().all(|line| line.is_blank()))
}

/// Whether a line is a date, or has a word and nothing that could be a move or a row of cells.
///
/// `Who wins?` is prose, and `Move 1: 2,0` is not.
pub fn is_prose(line: Span) -> bool {
    let has_marks = line.fields(SEPARATORS).iter().any(|field| field.is_one_of(&["x", "o"]));
    // `Q3` is a title, but `r3` beside a mark is the label of a row.
    let is_code_name = |field: Span| {
        field.len() > 1
            && !field.starts_with_any("xo0123456789._-+*#")
            && field.ends_with_any(DIGITS)
    };
    let words = line.fields(" \t,;|:=()[]{}\"/");
    let has_word = words.iter().any(|&field| is_word(field) || (!has_marks && is_code_name(field)));
    let is_row = line.count("|") > 1 || (line.trim().starts_with("row ") && line.has_any(":"));
    (has_word && !is_row && !has_data(line)) || is_date(line)
}

/// Whether a field is a word. It needs two letters besides X and O, so that a row with one typing
/// mistake, such as `xy.`, is reported and not skipped as a title.
fn is_word(field: Span) -> bool {
    let is_letter = |byte: &&u8| byte.is_ascii_lowercase() || **byte >= UTF8_LEADING_BYTE;
    let others = field.bytes.iter().filter(is_letter).count() - field.count("xo");
    let is_short_word = field.is_one_of(&["to", "of", "on", "no", "or", "go", "do", "so"]);
    let is_row = field.has_only("xoabe._-*#0123456789\\n'") && !field.is_one_of(&["one"]);
    (others > 1 && !is_row && value(field).is_none())
        || is_short_word
        || dimensions(field).is_some()
}

/// Whether a line speaks of marks and is no row, as in `cells are X, O or empty` or `marks: 'X', 'O'`.
fn names_marks(line: Span) -> bool {
    let fields = line.fields(" \t,;:=()[]{}");
    let marks = fields.iter().filter(|&&it| value(it).is_some() && !it.is_one_of(&["a"])).count();
    let starts_with_words = line.fields(" \t").iter().take(2).all(|it| it.has_only(LETTERS));
    (marks <= 4 && starts_with_words && line.has_any("\"'`"))
        || (marks <= 3 && fields.iter().any(|it| it.is_one_of(LIST_WORDS)))
}

/// Whether a line has two values side by side (`2, 0`) or a run of cells (`xo.`).
fn has_data(line: Span) -> bool {
    // A single dash is punctuation, as in `Game 1 - X to move`. Several may be empty cells.
    let breaks = if line.count("-") == 1 { ":=()[]{}-" } else { ":=()[]{}" };
    let is_run = |field: &Span| {
        field.len() >= MIN_RUN_LEN
            && field.has_only("xo._-*#/")
            && field.trim_of("*.").len() != 1
            && field.has_any("xo")
    };
    let after_caption =
        line.split(":=").pop().filter(|rest| rest.len() < line.len()).map(Span::trim);
    let ends_in_cells = after_caption.is_some_and(|rest| {
        rest.len() >= MIN_RUN_LEN
            && rest.has_only("xo._-012/")
            && number(rest).is_none_or(|_| rest.len() >= MIN_DIGIT_BOARD_LEN)
    });
    let quotes_marks = names_marks(line);
    let is_value = |field: Span| {
        value(field).is_some()
            && !field.is_one_of(&["a"])
            && (!quotes_marks || number(field).is_some())
    };
    ends_in_cells
        || line.split(breaks).iter().any(|clause| {
            let fields = clause.fields(SEPARATORS);
            fields.iter().any(is_run)
                || fields.windows(2).any(|pair| is_value(pair[0]) && is_value(pair[1]))
        })
}

/// Whether a line starts with a date, such as `2026-03-14` or `14/3/2026`.
fn is_date(line: Span) -> bool {
    let first = line.fields(SEPARATORS).first().map(|field| field.split("-/."));
    first.is_some_and(|parts| {
        let is_year = |part: &Span| number(*part).is_some_and(|year| YEARS.contains(&year));
        let is_short = |part: &Span| part.len() <= 2 && number(*part).is_some();
        match &parts[..] {
            [first, month, last] if is_short(month) => {
                (is_year(first) && is_short(last)) || (is_short(first) && is_year(last))
            }
            _ => false,
        }
    })
}

/// Reads the size in a word such as `4x4`.
pub fn dimensions(span: Span) -> Option<isize> {
    match span.trim_end_of(".").split("x")[..] {
        [rows, cols] if rows.bytes == cols.bytes => number(rows).filter(|&n| n > 1),
        _ => None,
    }
}

/// Removes one caption such as `Position:`, or a caption such as `Row 0:` from each line.
pub fn without_captions<'a>(block: &[Span<'a>]) -> Vec<Span<'a>> {
    let caption_len = |line: Span| {
        let caption = line.slice(0, line.find_any(":=")?);
        let has_word = caption.fields(SEPARATORS).into_iter().any(is_word);
        (has_word && !caption.has_any("[{(\"'")).then_some(caption.len() + 1)
    };
    let captioned = filter_spans(block, |line| caption_len(line).is_some());
    // Captions such as `Player 1:` and `Player 2:` carry meaning, so those lines are not a board.
    if captioned.len() > 1 && !captioned.iter().all(|line| line.trim().starts_with("row")) {
        return block.to_vec();
    }
    map_spans(block, |line| caption_len(line).map_or(line, |len| after_prefix(line, len)))
}

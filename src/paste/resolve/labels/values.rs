//! Reads the value of an answer: a list such as `[null,0,0]`, or one word such as `"Draw"`.

use std::ops::Range;

use crate::paste::lex::names::MOVE_METHODS;
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, TokenKind, Tokens};
use crate::paste::lex::value::{NULLS, number};

/// The most digits in a number that is an answer. More could be a board, such as `120010002`.
const MAX_ANSWER_DIGITS: usize = 2;

/// How deeply the values in a list of answers may nest.
const MAX_VALUE_DEPTH: i32 = 2;

/// The values of one answer.
#[derive(Default)]
pub struct Values {
    /// Where each value stands in the text. An answer that is not a list has exactly one.
    pub ranges: Vec<Range<usize>>,
    pub is_list: bool,
    /// Whether the list has an ellipsis, or is never closed.
    pub is_cut_off: bool,
    /// Whether the list goes on after an ellipsis, where its values cannot be matched to moves.
    pub skips_values: bool,
    /// The index of the token after the answer.
    pub end: usize,
}

/// Reads the answer that starts at `index`. If it `is_assigned` to a variable, it must be written
/// out, unlike `[]` and `[0] * n`.
pub fn read(tokens: &[Token], index: usize, is_assigned: bool) -> Option<Values> {
    if tokens.is_any(index, "[{") {
        let list = bracketed(tokens, index)?;
        let is_written_out =
            |index: usize| tokens.is_any(index, ",[]{}") || is_constant(tokens[index].span);
        let is_code =
            list.ranges.is_empty() || !(list.is_cut_off || (index..list.end).all(is_written_out));
        let is_operand = !tokens.starts_line(list.end)
            && tokens[list.end].span.starts_with_any("*+")
            && !tokens[list.end].span.starts_with("**");
        return (!(is_assigned && (is_code || is_operand))).then_some(list);
    }
    let list = run_of_values(tokens, index, |at| {
        tokens.get(at).is_some_and(|token| {
            matches!(token.kind, TokenKind::Number(_)) || token.is_named(NULLS)
        })
    });
    if list.ranges.len() > 1 { Some(list) } else { single(tokens, index, is_assigned) }
}

/// Reads an answer for a whole game or board, such as `"Draw"` or `false`.
fn single(tokens: &[Token], index: usize, is_assigned: bool) -> Option<Values> {
    let first = tokens.get(index)?;
    // A single value counts only if it ends its line or its field. A variable such as
    // `expected = 0` is about one call and not the whole game, so it does not count.
    let is_alone = tokens.starts_line(index + 1)
        || tokens.is_any(index + 1, ",;}")
        || tokens.is_word(index + 1) && tokens.is_any(index + 2, ":");
    let is_word = match first.kind {
        TokenKind::Quoted => true,
        TokenKind::Cells => first.span.len() == 1,
        TokenKind::Word => !is_assigned || first.is_named(&["true", "false"]),
        TokenKind::Number(_) => !is_assigned && first.span.len() <= MAX_ANSWER_DIGITS,
        TokenKind::Symbol(_) => false,
    };
    let is_heading = first.starts_line && first.is_named(&["expected", "output", "stdout"]);
    let ranges = vec![first.span.range()];
    let values = Values { ranges, end: index + 1, ..Values::default() };
    (is_word && is_alone && !is_heading).then_some(values)
}

/// Reads the list whose opening bracket is at `open`.
fn bracketed(tokens: &[Token], open: usize) -> Option<Values> {
    let end = list_end(tokens, open);
    let inside = &tokens[open + 1..end];
    // `[game.move(0, 0, 1)]` is code that makes a list, and its calls are the game.
    if inside.windows(2).any(|pair| pair[0].is_named(MOVE_METHODS) && pair[1].is_any("(")) {
        return None;
    }
    let is_closed = tokens.is_any(end, if tokens.is_any(open, "[") { "]" } else { "}" });
    let has_ellipsis = inside.iter().any(|token| before_ellipsis(token).is_some());
    if is_closed && !has_ellipsis {
        let ranges = split_values(inside);
        return Some(Values { ranges, is_list: true, end: end + 1, ..Values::default() });
    }
    if inside.is_any(0, "[{") {
        return None;
    }

    // Nothing marks the end of a list that was cut off, so it ends at the first doubtful value.
    // That may be half a word (`[null,0,nu`) or the next label (`[null,0, Expected: …`).
    let has_commas = inside.iter().take(2).any(|token| token.is_any(","));
    let is_value = |at: usize| {
        let is_separated = at == open + 1 || !has_commas || tokens.is_any(at - 1, ",");
        let is_followed = tokens.is_any(at + 1, ",");
        // On a new line, a number may start a sentence, such as `3 / 34 testcases passed`.
        let ends_text = || {
            tokens.starts_line(at + 1)
                || before_ellipsis(&tokens[at + 1]).is_some()
                || tokens.is_any(at + 2, ":")
        };
        let is_last = |token: &Token| {
            is_constant(token.span)
                && !tokens.is_any(at + 1, ":")
                && (!token.starts_line || ends_text())
        };
        at < end
            && is_separated
            && !tokens.is_any(at, ",[{")
            && (is_followed || is_last(&tokens[at]))
    };
    let list = Values { is_cut_off: true, ..run_of_values(&tokens[..end], open + 1, is_value) };
    let skips_values = list.end < end;
    Some(if is_closed { Values { skips_values, end: end + 1, ..list } } else { list })
}

/// Returns the index of the bracket that closes a list, or of the token at which it breaks off.
/// A list goes on to the next line only after a comma or an opening bracket.
fn list_end(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let ends_list = |&index: &usize| {
        let is_closer = tokens.is_any(index, "]}");
        depth += i32::from(tokens.is_any(index, "[{")) - i32::from(is_closer);
        let continues = !tokens.starts_line(index) || is_closer || tokens.is_any(index - 1, ",[{");
        !continues || !(0..=MAX_VALUE_DEPTH).contains(&depth)
    };
    (open + 1..tokens.len()).find(ends_list).unwrap_or(tokens.len())
}

/// Splits the inside of a whole list at its commas, or else at its spaces.
fn split_values(inside: &[Token]) -> Vec<Range<usize>> {
    let has_commas = inside.iter().any(|token| token.is_any(","));
    let (mut values, mut starts_value, mut depth) = (Vec::<Range<usize>>::new(), true, 0);
    for token in inside {
        depth += i32::from(token.is_any("[{(")) - i32::from(token.is_any("]})"));
        match values.last_mut() {
            _ if token.is_any(",") && depth <= 0 => starts_value = true,
            Some(last) if !starts_value && (has_commas || token.is_joined) => {
                last.end = token.span.end()
            }
            _ => {
                values.push(token.span.range());
                starts_value = false;
            }
        }
    }
    values
}

/// Reads values of one token each from `start` on, for as long as `is_value` holds for their index
/// or until an ellipsis.
fn run_of_values(tokens: &[Token], start: usize, is_value: impl Fn(usize) -> bool) -> Values {
    let mut list = Values { is_list: true, end: start, ..Values::default() };
    while let Some(token) = tokens.get(list.end) {
        let is_in_list = !token.starts_line || tokens.is_any(list.end.wrapping_sub(1), ",");
        if let Some(last) = before_ellipsis(token).filter(|_| is_in_list) {
            list.ranges.extend(is_constant(last).then(|| last.range()));
            return Values { is_cut_off: true, end: list.end + 1, ..list };
        }
        if !is_value(list.end) {
            break;
        }
        list.ranges.push(token.span.range());
        list.end += 1 + usize::from(tokens.is_any(list.end + 1, ","));
    }
    list
}

/// Returns the part of a token before its ellipsis, if it has one: `0` for `0...` or `0…`.
fn before_ellipsis<'a>(token: &Token<'a>) -> Option<Span<'a>> {
    let at = token.span.find("..").or(token.span.find("…"))?;
    (token.kind != TokenKind::Quoted).then(|| token.span.slice(0, at))
}

/// Whether `span` is a whole number, a null, a boolean or a string.
fn is_constant(span: Span) -> bool {
    number(span).is_some()
        || span.is_one_of(NULLS)
        || span.is_one_of(&["true", "false"])
        || span.unquoted().len() < span.len()
}

//! Refuses moves whose values the text names in an order other than row, col, player.
//!
//! The readers go by position, so they would misread the tuples of `for player, row, col in moves`.

use std::ops::Range;

use super::preference::Choice;
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::{Field, MOVE_METHODS, names_cell, player_in};
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, Tokens, tokens};
use crate::paste::lex::value::Value;

/// The words among names, as in `self, int row, mut col: usize` and `the col and then the row`.
const TYPES: &[&str] = &["int", "usize", "i32", "u8", "number", "char", "str", "mut", "self"];
const JOINERS: &[&str] = &["first", "then", "and", "before", "the"];

/// How many tokens are searched for the bracket of a call, to keep the time linear.
const LOOKAROUND: usize = 32;

/// Names that are written as a list, such as `player, row, col`.
struct Names<'a> {
    tokens: Range<usize>,
    names: Vec<Span<'a>>,
}

/// Fails if `text`, with its comments, contradicts the way in which the tokens of `game` were read.
pub fn check(text: Span, game: &[Token], choice: &Choice) -> Result<(), ReadError> {
    let has_key = |field| game.iter().any(|token| Field::named(token.name()) == Some(field));
    let (has_pairs, has_players) = match &choice.readings.moves {
        _ if has_key(Field::Row) && has_key(Field::Col) => return Ok(()),
        Some(Ok(found)) if !found.moves.is_empty() => (true, found.names_every_player),
        Some(Err(error)) if error.cause == Cause::BadPlayer => (false, true),
        _ => return Ok(()),
    };
    // An X or an O shows where the player stands.
    let has_marks = game.iter().any(|token| matches!(token.value(), Some(Value::Mark(_))));
    // Splitting at quotes opens strings such as `"player row col"`.
    let tokens = &tokens(&text.fields("\n\"'"))[..];
    // Pairs do not take turns in `o_moves = […]`, or in a loop over `placeO(row, col)`.
    let names_player = |pair: &&[Token]| {
        let name = pair[0].name();
        let is_for_moves = name.ends_with("moves") || (name.len() > 1 && pair[1].is_any("("));
        !has_players && is_for_moves && player_in(name.bytes).is_some()
    };
    if let Some(pair) = tokens.windows(2).find(names_player) {
        return Err(Cause::UnclearCall.at(pair[0].span.at));
    }
    let lists = lists(tokens);
    let passed = lists.iter().find(|list| {
        tokens.is_named(list.tokens.start.wrapping_sub(2), MOVE_METHODS) && !list.has_coordinates()
    });
    let passed = passed.map_or(Vec::new(), |list| list.as_arguments(tokens));
    let contradicts = |list: &&Names| {
        let is_misplaced = (has_pairs && list.misplaces_coordinates())
            || (has_players && !has_marks && list.misplaces_player());
        (is_misplaced && list.describes(text, tokens, game))
            || (!has_marks && list.is_shuffle_of(&passed))
    };
    let index = lists.iter().find(contradicts).map(|list| list.tokens.start);
    let index =
        index.or((0..tokens.len()).find(|&at| !has_marks && misplaces_subscript(tokens, at)));
    index.map_or(Ok(()), |index| Err(Cause::OtherOrder.at(tokens[index].span.at)))
}

/// Finds the runs of names with separators between them. The parts of a move need only spaces.
fn lists<'a>(tokens: &[Token<'a>]) -> Vec<Names<'a>> {
    let mut lists: Vec<Names> = Vec::new();
    let (mut last_name, mut is_separated) = (None, false);
    let is_field = |name| Field::named(name).is_some();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !is_filler(token)) {
        let is_next = !token.starts_line || tokens.is_named(index.wrapping_sub(1), TYPES);
        let is_spaced = is_next && is_field(token.span) && last_name.is_some_and(is_field);
        match lists.last_mut() {
            _ if !tokens.is_word(index) => {}
            Some(list) if is_separated || is_spaced => {
                list.names.push(token.span);
                list.tokens.end = index + 1;
            }
            _ => lists.push(Names { tokens: index..index + 1, names: vec![token.span] }),
        }
        is_separated = last_name.is_some() && token.is_any(",;/");
        last_name = tokens.is_word(index).then_some(token.span);
    }
    lists
}

fn is_filler(token: &Token) -> bool {
    token.is_named(TYPES) || token.is_named(JOINERS) || token.is_any(":&")
}

impl<'a> Names<'a> {
    fn position(&self, field: Field) -> Option<usize> {
        self.names.iter().position(|&name| Field::named(name) == Some(field))
    }

    fn has_coordinates(&self) -> bool {
        self.position(Field::Row).and(self.position(Field::Col)).is_some()
    }

    /// Matches `col, row` and `player, cell`.
    fn misplaces_coordinates(&self) -> bool {
        match self.names[..] {
            _ if self.has_coordinates() => self.position(Field::Col) < self.position(Field::Row),
            [a, b] => self.position(Field::Player).is_some() && (names_cell(a) || names_cell(b)),
            _ => false,
        }
    }

    /// Matches `player, row, col`, `turn, row, col` and `player, x, y`.
    fn misplaces_player(&self) -> bool {
        let (player, col) = (self.position(Field::Player), self.position(Field::Col));
        match self.names[..] {
            [_, _, last] if last.is_one_of(&["x", "y"]) => player.is_some(),
            [_, _, _] if self.has_coordinates() => col == Some(2),
            _ => self.has_coordinates() && player.is_some() && player < col,
        }
    }

    /// For names that open a call, returns what it passes as row, col and player. That is `b, c, a`
    /// for both `move(b, c, a)` and `move(player=a, row=b, col=c)`.
    fn as_arguments(&self, tokens: &[Token<'a>]) -> Vec<Span<'a>> {
        let keyword = |field| {
            let mut runs =
                tokens[self.tokens.start..].windows(3).take_while(|run| !run[0].is_any(")"));
            runs.find(|run| Field::named(run[0].span) == Some(field) && run[1].is_any("=:"))
                .filter(|run| run.is_word(2))
                .map(|run| run[2].span)
        };
        let values: Vec<_> =
            [Field::Row, Field::Col, Field::Player].into_iter().filter_map(keyword).collect();
        if values.len() < 2 { self.names.clone() } else { values }
    }

    /// Matches `a, b, c` beside `move(b, c, a)`, whatever the names mean.
    fn is_shuffle_of(&self, other: &[Span]) -> bool {
        let place = |name: &Span| other.iter().position(|each| each.bytes == name.bytes);
        let places = self.names.iter().map(place);
        (2..=3).contains(&other.len())
            && self.names.len() == other.len()
            && places.clone().all(|place| place.is_some())
            && !places.is_sorted()
    }

    /// Whether the names say what the values of `game` are. In a call such as
    /// `print(player, row, col)` they are only used, in any order.
    fn describes(&self, text: Span, tokens: &[Token], game: &[Token]) -> bool {
        let Range { start, end } = self.tokens;
        let mut depth = 0;
        let is_open_call = |&at: &usize| {
            let is_open = tokens.is_any(at, "(") && depth == 0;
            depth = (depth + i32::from(tokens.is_any(at, ")")) - i32::from(tokens.is_any(at, "(")))
                .max(0);
            is_open && tokens[at].is_joined && tokens.is_word(at - 1)
        };
        let Some(open) = (start.saturating_sub(LOOKAROUND)..start).rev().find(is_open_call) else {
            return true;
        };
        let callee = tokens[open - 1].span;
        let is_first = tokens[open + 1..start].iter().all(|it| is_filler(it) || it.is_any(","));
        let after = (end..tokens.len()).find(|&at| !tokens.is_any(at, ")]")).unwrap_or(end);
        let is_bound =
            tokens.is_named(after, &["in", "of"]) || (!is_first && tokens.is_any(after, "=>:|"));
        let makes_moves = !callee.has_any(".")
            && (callee.find("move").is_some()
                || game.iter().take(LOOKAROUND).any(|token| token.name().bytes == callee.bytes));
        is_bound || makes_moves || text.skip(tokens[end - 1].span.end()).starts_with_any("\"'")
    }
}

/// Matches `move(m[1], m[2], m[0])` and `col = m[2]` at `index`.
fn misplaces_subscript(tokens: &[Token], index: usize) -> bool {
    let subscripts = |ends: &'static str| {
        (index + 2..index + LOOKAROUND)
            .take_while(move |&at| !tokens.starts_line(at) && !tokens.is_any(at, ends))
            .filter(|&at| tokens.is_any(at - 1, "[") && !tokens.is_any(at - 2, "([,"))
            .filter_map(|at| tokens.number(at))
    };
    if tokens.is_any(index + 1, "=") && Field::named(tokens[index].span) == Some(Field::Col) {
        return tokens.is_word(index + 2) && subscripts(",;").any(|subscript| subscript != 1);
    }
    tokens.is_named(index, MOVE_METHODS)
        && tokens.is_any(index + 1, "(")
        && !subscripts(")").is_sorted()
}

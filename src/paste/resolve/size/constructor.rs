//! Finds the call that constructs the game, in any language and under any class name.

use std::ops::Range;

use super::{assigned_number, is_size_name};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::{FUNCTION_KEYWORDS, MOVE_METHODS, path_ending_at};
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, TokenKind, Tokens};
use crate::paste::lex::value::NULLS;
use crate::paste::readers::candidate::StatedSize;
use crate::paste::readers::literal;

/// The most tokens that are searched for a bracket or an `=`, to keep the time linear.
const LOOKAHEAD: usize = 48;

/// A call that may construct the game.
pub struct Constructor {
    /// The indices of its tokens.
    pub tokens: Range<usize>,
    /// The indices of the tokens of its arguments.
    arguments: Range<usize>,
    /// Whether it makes the very object that the moves are made on. If not, only its name suggests
    /// that it is a constructor.
    pub makes_receiver: bool,
}

impl Constructor {
    /// Reads a constructor that starts at `index`. `receiver` is the object that makes the moves.
    pub fn at(tokens: &[Token], index: usize, receiver: Option<&[u8]>) -> Option<Constructor> {
        let of_receiver = receiver.and_then(|name| {
            assignment(tokens, index, name).or_else(|| declaration(tokens, index, name))
        });
        let (start, open) = of_receiver.or_else(|| Some((index, named_class(tokens, index)?)))?;
        // Ruby needs no brackets: `TicTacToe.new 4`.
        let (arguments, end) = if tokens.number(open).is_some() {
            (open..open + 1, open + 1)
        } else {
            let close = closing_bracket(tokens, open)?;
            (open + 1..close, close + 1)
        };
        let is_definition = tokens.is_named(start.wrapping_sub(1), FUNCTION_KEYWORDS)
            || tokens.is_named(start.wrapping_sub(1), &["class"])
            || (tokens.is_any(end, "{") && !tokens.starts_line(end));
        // A board among the arguments is not a size, and is left to the readers.
        let literals = literal::read(&tokens[arguments.clone()], false).unwrap_or_default();
        let makes_receiver = of_receiver.is_some()
            && literals.iter().all(|literal| literal.readings.boards.is_empty());
        let constructor = Constructor { tokens: start..end, arguments, makes_receiver };
        (makes_receiver || (!is_definition && constructor.has_plain_arguments(tokens)))
            .then_some(constructor)
    }

    /// Returns the offset at which to report an error about this call.
    pub fn offset(&self, tokens: &[Token]) -> usize {
        tokens[self.arguments.start].span.at
    }

    /// Whether every argument could be a dimension, unlike those of `s.tictactoe(moves)`.
    pub fn takes_dimensions(&self, tokens: &[Token]) -> bool {
        split_arguments(&tokens[self.arguments.clone()]).all(|argument| {
            argument.iter().any(|token| token.number().is_some())
                || argument.last().is_some_and(|last| {
                    is_size_name(last.name()) || self.value_of(last, tokens).is_some()
                })
        })
    }

    /// Returns the size that the call passes, or `None` if it passes none that the text gives.
    pub fn size(&self, tokens: &[Token]) -> Result<Option<StatedSize>, ReadError> {
        let mut arguments = split_arguments(innermost(&tokens[self.arguments.clone()]));
        let Some(argument) = arguments.next() else { return Ok(None) };
        if let Some(extra) = arguments.next() {
            return Err(Cause::KInARow.at(extra[0].span.at));
        }
        let value = match argument {
            [key, _, value] if argument.is_any(1, ":=") && is_size_name(key.name()) => value,
            [value] => value,
            // A size such as `n + 1` or `seed=4` is not guessed at.
            _ => return unclear_if_literal(argument),
        };
        match value.number().or_else(|| self.value_of(value, tokens)) {
            Some(n) => Ok(Some(StatedSize { n, at: value.span.at })),
            None => unclear_if_literal(argument),
        }
    }

    /// Whether the arguments are values, and not a list or parameters such as `int n`.
    fn has_plain_arguments(&self, tokens: &[Token]) -> bool {
        let is_plain = |index: usize| {
            !(tokens.is_any(index, "([") || (tokens.is_word(index) && tokens.is_word(index + 1)))
        };
        !self.arguments.is_empty() && self.arguments.clone().all(is_plain)
    }

    /// Returns the number that was last assigned to `variable` before this call.
    fn value_of(&self, variable: &Token, tokens: &[Token]) -> Option<isize> {
        let value_at = |index: usize| {
            let is_assigned = tokens[index].name().bytes == variable.name().bytes
                && tokens.is_any(index + 1, ":=");
            let value = index + 2 + usize::from(tokens.is_any(index + 2, "="));
            is_assigned.then(|| assigned_number(tokens, value))?
        };
        (0..self.tokens.start).rev().find_map(value_at).map(|(n, _)| n)
    }
}

fn unclear_if_literal(argument: &[Token]) -> Result<Option<StatedSize>, ReadError> {
    let is_literal = |token: &&Token| {
        token.span.trim_of("+-*").starts_with_any("0123456789\"'") || token.is_named(NULLS)
    };
    let literal = argument.iter().find(is_literal);
    literal.map_or(Ok(None), |token| Err(Cause::UnclearSize.at(token.span.at)))
}

/// Matches `game = new Anything(` or `game: Type = Anything::new(`, with `name` at `index`. Returns
/// the indices of the call's first token and of its opening bracket.
fn assignment(tokens: &[Token], index: usize, name: &[u8]) -> Option<(usize, usize)> {
    if !tokens.is_any(index + 1, ":=") || path_ending_at(tokens, index) != name {
        return None;
    }
    let is_in_name = |index: usize| tokens.is_word(index) || tokens.is_any(index, ":<>&*$\\");
    let name_end = |start: usize| {
        (start..start + LOOKAHEAD)
            .find(|&index| !is_in_name(index) || (index > start && tokens.starts_line(index)))
    };
    let start = name_end(index + 1).filter(|&equals| tokens.is_any(equals, "="))? + 1;
    let open = name_end(start)?;
    let has_arguments = tokens.is_any(open, "({")
        || (tokens.is_named(open - 1, &["new"]) && tokens.number(open).is_some());
    // `game = game.move(0, 0, 1)` goes on with the same game.
    (has_arguments && !tokens.is_named(open - 1, MOVE_METHODS)).then_some((start, open))
}

/// Matches C++'s `Anything game(4)`, with the type at `index`. Returns the same indices as
/// [`assignment`].
fn declaration(tokens: &[Token], index: usize, name: &[u8]) -> Option<(usize, usize)> {
    let is_type = (tokens.is_word(index) || tokens.is_any(index, ">"))
        && !tokens.is_named(index, FUNCTION_KEYWORDS);
    let is_declaration = is_type
        && !tokens.starts_line(index + 1)
        && tokens[index + 1].span.bytes == name
        && (tokens.is_any(index + 2, "(")
            || (tokens.is_any(index + 2, "{") && tokens.is_any(index + 4, ",}")));
    is_declaration.then_some((index, index + 2))
}

/// Matches a call that is known by its class, such as `TicTacToe::new(` or `Solution s(`, or by the
/// move that follows it, as in `Anything(4).move(`. Returns the index of its opening bracket.
fn named_class(tokens: &[Token], index: usize) -> Option<usize> {
    if !tokens.is_word(index) || tokens.is_named(index, MOVE_METHODS) {
        return None;
    }
    let mut path = tokens[index].span.split(".");
    path.pop_if(|last| last.is_one_of(&["new", "create"]));
    let is_tictactoe = path.last().is_some_and(|&class| is_tictactoe(class));
    let is_chained =
        tokens.is_named(index + 4, MOVE_METHODS) && tokens[index + 4].span.starts_with(".");
    let is_generic =
        path.last().is_some_and(|class| class.is_one_of(&["game", "solution", "constructor"]));

    let mut open = index + 1 + usize::from(tokens.is_any(index + 1, ">"));
    open += usize::from(
        tokens.is_word(open) && !tokens.starts_line(open) && !tokens.is_named(open, MOVE_METHODS),
    );
    // Braces around several values are the fields of a struct, as in `TicTacToe { rows, cols }`.
    let has_one_field = tokens.is_any(open + 2, "}") || tokens.is_any(open + 4, "}");
    let is_call = tokens.is_any(open, "(") || (tokens.is_any(open, "{") && has_one_field);
    // With a space before its bracket, `Game (2)` is a title.
    (is_call && (is_tictactoe || ((is_generic || is_chained) && tokens[open].is_joined)))
        .then_some(open)
}

/// Whether a class is named like `DesignTicTacToe`, or like LeetCode's `ticTacToeCreate` for C.
fn is_tictactoe(class: Span) -> bool {
    let ends = ["tictactoe", "tic_tac_toe", "tictactoecreate", "tictactoegame"];
    ends.iter().any(|end| class.ends_with(end))
}

/// Returns the index of the bracket that closes the one at `open`.
fn closing_bracket(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..open + LOOKAHEAD).find(|&index| {
        depth += i32::from(tokens.is_any(index, "([{")) - i32::from(tokens.is_any(index, ")]}"));
        depth == 0
    })
}

/// Unwraps arguments that are one more call or an object: `Box::new(Game::new(4))` and
/// `Game({n: 4})` pass `4` and `n: 4`.
fn innermost<'a, 'b>(arguments: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let is_in_name = |token: &Token| token.kind == TokenKind::Word || token.is_any("<>&");
    let open = arguments.iter().take_while(|token| is_in_name(token)).count();
    match closing_bracket(arguments, open) {
        Some(close) if arguments.is_any(open, "({") && close + 1 == arguments.len() => {
            innermost(&arguments[open + 1..close])
        }
        _ => arguments,
    }
}

/// Splits arguments at their commas.
fn split_arguments<'a, 'b>(arguments: &'b [Token<'a>]) -> impl Iterator<Item = &'b [Token<'a>]> {
    arguments.split(|token| token.is_any(",")).filter(|argument| !argument.is_empty())
}

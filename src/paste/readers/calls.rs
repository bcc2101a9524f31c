//! Reads the calls in test code, such as `game.move(0, 0, 1)`, and skips the code around them.

use std::ops::Range;

use super::as_moves::{MAX_MOVE_VALUES, as_moves};
use super::candidate::{Candidate, Readings, Source};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::{FUNCTION_KEYWORDS, MOVE_METHODS, Path, path_ending_at, player_in};
use crate::paste::lex::token::{Token, TokenKind, Tokens, tokens};
use crate::paste::lex::tree::Parser;
use crate::paste::lex::value::{Row, number};

/// The methods that take moves back, after which the calls are no longer one game.
const RESET_METHODS: &[&str] =
    &["undo", "reset", "clear", "restart", "new_game", "newgame", "init", "__init__"];

/// The functions and macros that start a test case, as in `it("wins", …)`.
const TEST_FUNCTIONS: &[&str] = &["it", "test", "test_f", "test_case"];

/// Reads every call that has a number among its arguments, as the moves of one game.
pub fn read(tokens: &[Token]) -> Option<Candidate> {
    let CallReader { rows, parts, error, .. } = CallReader::of(tokens);
    let range = rows.first()?.at..parts.last()?.end;
    let moves = error.map_or_else(|| as_moves(&rows), Err);
    Some(Candidate { range, parts, source: Source::Calls, readings: Readings::of_moves(moves) })
}

/// Returns the object that the moves are made on: `game` for `game.move(0, 0, 1)`.
pub fn receiver(tokens: &[Token]) -> Option<Path> {
    let reader = CallReader::of(tokens);
    reader.receiver.or(reader.loop_receiver)
}

#[derive(Default)]
struct CallReader {
    /// The arguments of each call so far.
    rows: Vec<Row>,
    /// Where each of those calls stands.
    parts: Vec<Range<usize>>,
    /// The object that those calls are made on.
    receiver: Option<Path>,
    /// The object of the latest call that has only variables, such as `game.move(r, c, p)`.
    loop_receiver: Option<Path>,
    /// Where a new game starts after the first call: at another test, or at `game = other`.
    new_game: Option<usize>,
    /// The first call that cannot be part of the game.
    error: Option<ReadError>,
}

impl CallReader {
    fn of(tokens: &[Token]) -> CallReader {
        let mut reader = CallReader::default();
        reader.collect(tokens, false);
        reader
    }

    fn collect(&mut self, all: &[Token], is_in_string: bool) {
        let mut next = 0;
        while let Some(token) = all.get(next) {
            let index = next;
            next += 1;
            // A format string may hold a call: `f"{game.move(0, 0, 1)}"`.
            if token.kind == TokenKind::Quoted && token.span.has_any("{") && !is_in_string {
                self.collect(&tokens(&[token.name()]), true);
            }
            if !self.rows.is_empty() && (starts_test(all, index) || self.is_reassigned(all, index))
            {
                self.new_game.get_or_insert(token.span.at);
            }
            if token.kind != TokenKind::Word || !all.is_any(next, "(") {
                continue;
            }

            if token.is_named(RESET_METHODS)
                && self.receiver.is_some()
                && self.receiver == object_of(all, index)
            {
                self.error = self.error.or(Some(Cause::Unexpected.at(token.name().at)));
            }
            // With no object before it, `move (0, 1)` is prose, and `"move(0, 1)"` is a message.
            let names_player =
                player_in(token.name().bytes).is_some() && !all.is_any(next + 1, ")");
            if (token.is_named(MOVE_METHODS) || names_player)
                && (token.span.has_any(".") || (all[next].is_joined && !is_in_string))
            {
                let mut parser = Parser { tokens: all, index: next };
                let outcome = self.read_call(&mut parser, index);
                self.error = self.error.or(outcome.err());
                next = parser.index;
            } else if may_move(all, index) {
                self.error = self.error.or(Some(Cause::UnclearCall.at(token.name().at)));
            }
        }
    }

    /// Whether the receiver is assigned to at `index`, other than by `game = game.move(0, 0, 1)`.
    fn is_reassigned(&self, tokens: &[Token], index: usize) -> bool {
        tokens.is_any(index + 1, "=")
            && !tokens.is_named(index + 2, MOVE_METHODS)
            && self.receiver == Some(path_ending_at(tokens, index))
    }

    /// Reads the arguments of the method whose name is the token at `index`.
    fn read_call(&mut self, parser: &mut Parser, index: usize) -> Result<(), ReadError> {
        let (tokens, name) = (parser.tokens, parser.tokens[index]);
        // C passes the object as the first argument: `ticTacToeMove(obj, 0, 0, 1)`.
        let is_c = name.is_named(&["tictactoemove"]) && tokens.is_word(index + 2);
        let object =
            if is_c { Some(path_ending_at(tokens, index + 2)) } else { object_of(tokens, index) };

        let mut arguments = parser.arguments(0)?;
        // An object named `b` or `x` would pass for a cell.
        arguments.children.retain(|child| !(is_c && child.first == index + 2));
        let atoms = arguments.atoms().unwrap_or_default();
        let nested = arguments.children.iter().find_map(|child| child.list()?.atoms());
        if !atoms.iter().chain(nested.iter().flatten()).any(|&atom| number(atom).is_some()) {
            // `def move(self, row, col)` is the definition, and is skipped. `game.move(r, c)` plays
            // moves that are not written here, so the game would be incomplete.
            let Some(object) = object.filter(|object| !is_c && !object.ends_with(b"prototype"))
            else {
                return Ok(());
            };
            self.loop_receiver = Some(object);
            return Err(Cause::BadMove.at(name.name().at));
        }
        self.parts.push(name.span.at..tokens[parser.index - 1].span.end());
        self.rows.push(arguments.row().unwrap_or(Row { at: arguments.at, items: Vec::new() }));
        if let Some(ReadError { cause, at }) = arguments.error
            && !(is_c && atoms.len() == MAX_MOVE_VALUES)
        {
            return Err(if cause == Cause::Unexpected { Cause::BadMove } else { cause }.at(at));
        }
        if let Some(object) = object.filter(|object| !object.is_empty())
            && *self.receiver.get_or_insert(object.clone()) != object
        {
            return Err(Cause::SecondGame.at(name.span.at));
        }
        self.new_game.map_or(Ok(()), |at| Err(Cause::SecondGame.at(at)))
    }
}

/// Returns the object before the method at `index`, or `None` for a plain function or `self.move`.
/// In a chain such as `make().move`, the object has no name and the path is empty.
fn object_of(tokens: &[Token], index: usize) -> Option<Path> {
    let mut path = path_ending_at(tokens, index);
    path.truncate(path.iter().rposition(|&byte| byte == b'.')?);
    Some(path)
}

/// Whether the call at `index` may change the board, as `ai_move(0, 1)` does.
fn may_move(tokens: &[Token], index: usize) -> bool {
    let name = tokens[index].name();
    name.ends_with("move")
        && !name.is_one_of(MOVE_METHODS)
        && !["is", "can", "valid"].iter().any(|word| name.starts_with(word))
        && tokens.number(index + 2).and(tokens.number(index + 4)).is_some()
}

/// Whether the name at `index` starts a function or a test case.
fn starts_test(tokens: &[Token], index: usize) -> bool {
    tokens.is_word(index)
        && tokens.is_any(index + 1, "(")
        && (tokens.is_named(index.wrapping_sub(1), FUNCTION_KEYWORDS)
            || (tokens[index].span.is_one_of(TEST_FUNCTIONS) && tokens[index + 1].is_joined))
}

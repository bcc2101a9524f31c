//! Looks at the text that no reading used, so that none of it is dropped in silence.

use crate::board::Player;
use crate::paste::lex::names::MOVE_METHODS;
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, TokenKind, Tokens, tokens};
use crate::paste::lex::value::{DIGITS, Value};
use crate::paste::readers::blocks::is_prose;
use crate::paste::readers::candidate::StatedSize;

/// What is in the unused text.
#[derive(Default)]
pub struct Leftovers {
    /// Whether it says anything, which is then reported as skipped.
    pub has_content: bool,
    /// The numbers in it that could be the size, such as those of `setup(4)` and `([…], 4)`.
    pub possible_sizes: Vec<StatedSize>,
}

impl Leftovers {
    /// Examines the `unused` pieces of `lines`.
    pub fn of(unused: &[Span], lines: &[Span]) -> Leftovers {
        // Words beside a game, as in `let moves = […];`, are its syntax and are not worth a note.
        let has_content = |&piece: &Span| {
            has_data(piece) || (piece.is_among(lines) && is_prose(piece) && !names_methods(piece))
        };
        let tokens = tokens(unused);
        let possible_sizes =
            (0..tokens.len()).filter_map(|at| possible_size(&tokens, at)).collect();
        Leftovers { has_content: unused.iter().any(has_content), possible_sizes }
    }
}

/// Whether a piece has a digit, a mark, a run of cells or an ellipsis.
fn has_data(piece: Span) -> bool {
    let is_data = |token: &Token| {
        let name = token.name();
        matches!(token.value(), Some(Value::Mark(_)))
            || (name.has_any("xo.") && name.has_only("xo._-*#/ "))
    };
    piece.has_any(DIGITS) || piece.find("…").is_some() || tokens(&[piece]).iter().any(is_data)
}

/// Whether a line is LeetCode's `["TicTacToe","move",…]`, which belongs to the test.
fn names_methods(line: Span) -> bool {
    let is_name = |token: &Token| token.is_named(MOVE_METHODS) || token.is_named(&["tictactoe"]);
    tokens(&[line])
        .iter()
        .all(|token| token.is_any("[],") || (token.kind == TokenKind::Quoted && is_name(token)))
}

/// Returns the number at `index` if it is a whole argument, and too large to be a winner.
fn possible_size(tokens: &[Token], index: usize) -> Option<StatedSize> {
    let TokenKind::Number(n) = tokens[index].kind else { return None };
    let before = index.checked_sub(1)?;
    let starts_argument =
        tokens.is_any(before, ",") || (tokens.is_any(before, "({<") && tokens[before].is_joined);
    let is_argument = starts_argument && tokens.is_any(index + 1, ",)]}>");
    (is_argument && n > Player::O as isize).then_some(StatedSize { n, at: tokens[index].span.at })
}

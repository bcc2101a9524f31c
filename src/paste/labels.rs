//! What a text names outright: its size, its kind, an Output or an Expected.

use std::ops::Range;

use super::error::{Cause, Fault};
use super::reading::Kind;
use super::span::Span;
use super::tidy::GAP;
use super::token::{Token, TokenKind, Tokens, number};
use crate::game::Status;

/// A value, and where it was written.
pub type Placed<T> = (usize, T);

#[derive(Default)]
pub struct Labels {
    pub size: Option<Placed<isize>>,
    pub kind: Option<Kind>,
    pub output: Option<Placed<Vec<isize>>>,
    pub expected: Option<Placed<Vec<isize>>>,
    pub outcome: Option<Status>,
    pub skipped_text: bool,
    has_constructor: bool,
    has_data: bool,
}

impl Labels {
    /// Reads the labels of `text`, and blanks them and their values.
    pub fn lift(text: &mut [u8]) -> Result<Labels, Fault> {
        let mut labels = Labels::default();
        let mut lifted: Vec<Range<usize>> = Vec::new();
        let mut tokens = Tokens::new(Span::whole(text));
        let (origin, mut end) = (Span::whole(text).at(), 0);
        while tokens.next.kind != TokenKind::End {
            let name = tokens.take();
            if !matches!(name.kind, TokenKind::Number(_) | TokenKind::Symbol(_))
                && labels.read(name, &mut tokens)?
            {
                // Quotes and Markdown's stars go with the label.
                let start = name.span.at() - origin;
                let lead = Span::whole(text).slice(end, start);
                let decoration = lead.bytes.iter().rev().take_while(|b| b"\"'*".contains(*b));
                end = tokens.taken_end;
                lifted.push(start - decoration.count()..end);
            } else {
                labels.has_data |= !matches!(name.kind, TokenKind::Word | TokenKind::Symbol(_));
            }
        }
        for range in lifted {
            text[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = GAP);
        }
        Ok(labels)
    }

    /// If `name` is a label, moves `tokens` past it and its value.
    fn read(&mut self, name: Token, tokens: &mut Tokens) -> Result<bool, Fault> {
        let mut after = *tokens;
        let is_introduced = after.skip_on_line(b":*");
        let is_heading =
            is_introduced || after.next.starts_line || after.next.kind == TokenKind::End;
        let is_assigned = after.next.is_any(b"=");
        let span = name.span;

        if span.is_one_of("n size board_size boardsize") && (is_introduced || is_assigned) {
            after.skip(b"=");
            let Some(n) = number(after.take().span) else { return Ok(false) };
            after.skip_on_line(b",;");
            self.set_size(span.at(), n)?;
        } else if span.is_one_of("tictactoe game constructor") && self.constructor(&mut after)? {
        } else if let Some(n) = dimensions(span) {
            self.size = self.size.or(Some((span.at(), n)));
        } else if span.is_one_of("moves board grid") && (is_introduced || is_assigned) {
            self.kind = Some(if span.bytes == b"moves" { Kind::Moves } else { Kind::Board });
            return Ok(false);
        } else if span.is_one_of("output expected") && (is_heading || is_assigned || opens(&after))
        {
            after.skip(b"=");
            self.answer(span, &mut after);
        } else if span.is_one_of("expected") && after.next.span.is_one_of("output answer") {
            after.take();
            after.skip(b":*=");
            self.answer(span, &mut after);
        } else if span.is_one_of("explanation constraints stdout") && is_heading && self.has_data {
            self.skipped_text = true;
            let resumes = |token: Token| span.bytes == b"stdout" && is_answer_heading(token);
            while after.next.kind != TokenKind::End && !resumes(after.next) {
                after.take();
            }
        } else if span.is_one_of("col column player") && is_csv_header(name, after) {
            // Passed over as a title, it would leave the columns to be read in the wrong order.
            return Err(Cause::BadMove.at(span.at()));
        } else if !(span.is_one_of("input") && is_heading) {
            return Ok(false);
        }
        *tokens = after;
        Ok(true)
    }

    /// Reads the rest of `TicTacToe(3)`, `TicTacToe::new(3)`, `TicTacToe t(3)` or `TicTacToe(n=3)`.
    fn constructor(&mut self, tokens: &mut Tokens) -> Result<bool, Fault> {
        let mut after = *tokens;
        after.skip(b">");
        if after.next.kind == TokenKind::Word && !after.next.starts_line {
            after.take();
        }
        if !(after.next.is_joined && after.take().is_any(b"({")) {
            return Ok(false);
        }
        if after.next.span.is_one_of("n size") {
            after.take();
            after.skip(b":=");
        }
        let size = after.take();
        let (TokenKind::Number(n), true) = (size.kind, after.take().is_any(b")}")) else {
            return Ok(false);
        };
        if std::mem::replace(&mut self.has_constructor, true) {
            return Err(Cause::SecondGame.at(size.span.at()));
        }
        self.size = Some((size.span.at(), n));
        *tokens = after;
        Ok(true)
    }

    fn set_size(&mut self, at: usize, n: isize) -> Result<(), Fault> {
        match self.size.replace((at, n)) {
            Some((_, earlier)) if earlier != n => Err(Cause::SecondGame.at(at)),
            _ => Ok(()),
        }
    }

    /// Reads the value of an Output or an Expected, if it is one that a test could have.
    fn answer(&mut self, label: Span, tokens: &mut Tokens) {
        let is_output = label.bytes == b"output";
        let first = tokens.next.span;
        let outcomes = [
            ("a", Status::XWins),
            ("b", Status::OWins),
            ("draw", Status::Draw),
            ("pending", Status::InProgress),
        ];
        let outcome = outcomes.iter().find(|(word, _)| first.is_one_of(word));
        if outcome.is_some() || first.is_one_of("true false") {
            tokens.take();
            self.outcome =
                self.outcome.or(outcome.filter(|_| is_output).map(|&(_, status)| status));
        } else if let Some(values) = returns(tokens) {
            *(if is_output { &mut self.output } else { &mut self.expected }) =
                Some((first.at(), values));
        }
    }
}

fn opens(tokens: &Tokens) -> bool {
    tokens.next.is_any(b"[{")
}

fn is_csv_header(first: Token, mut rest: Tokens) -> bool {
    rest.skip_on_line(b",;");
    first.starts_line && rest.next.span.is_one_of("row") && !rest.next.starts_line
}

fn is_answer_heading(token: Token) -> bool {
    token.starts_line && token.span.is_one_of("output expected")
}

/// The n of `4x4`.
fn dimensions(span: Span) -> Option<isize> {
    let half = span.len() / 2;
    let (rows, cols) = (span.slice(0, half), span.skip(half + 1));
    number(rows).filter(|&n| n > 1 && span.bytes[half] == b'x' && rows.bytes == cols.bytes)
}

/// Reads return values such as `[null, 0, 0, 1]` or `0 0 1`. The constructor's null is dropped.
pub fn returns(tokens: &mut Tokens) -> Option<Vec<isize>> {
    let mut after = *tokens;
    let is_bracketed = opens(&after);
    if is_bracketed {
        after.take();
    }
    let has_null = after.next.span.is_one_of(NULLS);
    if has_null {
        after.take();
        after.skip(b",");
    }
    let mut values = Vec::new();
    while let TokenKind::Number(value) = after.next.kind {
        values.push(value);
        after.take();
        after.skip(b",");
    }
    // A lone `expected = 0` in test code is about one call, not all of them.
    let is_list =
        if is_bracketed { after.take().is_any(b"]}") } else { has_null || values.len() > 1 };
    is_list.then(|| {
        *tokens = after;
        values
    })
}

/// How the five languages, and their users, write nothing.
pub const NULLS: &str = "null none nil nullptr undefined";

//! Splits lines into tokens, by rules loose enough for any programming language.

use super::span::Span;
use super::value::{CELL_CHARACTERS, DIGITS, Value, number, value};

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Number(isize),
    /// A string, with its quotes.
    Quoted,
    /// An unquoted run of cells, such as `xo.`. A short name such as `x` or `b` is one too.
    Cells,
    /// A name, including any dots: `game.move`.
    Word,
    /// Any other character. The operators `==`, `!=`, `::`, `->` and `=>` are all stored as `>`.
    Symbol(u8),
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub span: Span<'a>,
    /// Whether the token touches the one before it, with no space between.
    pub is_joined: bool,
    pub starts_line: bool,
}

impl<'a> Token<'a> {
    /// Whether the token is one of the characters in `symbols`.
    pub fn is_any(&self, symbols: &str) -> bool {
        matches!(self.kind, TokenKind::Symbol(symbol) if symbols.bytes().any(|each| each == symbol))
    }

    /// Returns a string without its quotes, or a name's last part: `move` for `game.move`.
    pub fn name(&self) -> Span<'a> {
        let dot = self.span.trim_end_of(".").bytes.iter().rposition(|&byte| byte == b'.');
        match (self.kind, dot) {
            (TokenKind::Word, Some(dot)) => self.span.skip(dot + 1),
            _ => self.span.unquoted(),
        }
    }

    pub fn is_named(&self, names: &[&str]) -> bool {
        self.name().is_one_of(names)
    }

    /// Reads the token as a cell. A qualified name such as `Cell.X` counts as its last part.
    pub fn value(&self) -> Option<Value> {
        value(if self.kind == TokenKind::Word { self.name() } else { self.span })
    }

    pub fn number(&self) -> Option<isize> {
        number(self.span.unquoted())
    }
}

/// Looks ahead or behind without bounds checks: an index out of range matches nothing.
pub trait Tokens<'a> {
    fn is_any(&self, index: usize, symbols: &str) -> bool;
    fn is_named(&self, index: usize, names: &[&str]) -> bool;
    fn is_word(&self, index: usize) -> bool;
    fn number(&self, index: usize) -> Option<isize>;
    /// Whether the token is the first of its line. This is also true past the last token.
    fn starts_line(&self, index: usize) -> bool;
}

impl<'a> Tokens<'a> for [Token<'a>] {
    fn is_any(&self, index: usize, symbols: &str) -> bool {
        self.get(index).is_some_and(|token| token.is_any(symbols))
    }

    fn is_named(&self, index: usize, names: &[&str]) -> bool {
        self.get(index).is_some_and(|token| token.is_named(names))
    }

    fn is_word(&self, index: usize) -> bool {
        self.get(index)
            .is_some_and(|token| matches!(token.kind, TokenKind::Word | TokenKind::Cells))
    }

    fn number(&self, index: usize) -> Option<isize> {
        self.get(index)?.number()
    }

    fn starts_line(&self, index: usize) -> bool {
        self.get(index).is_none_or(|token| token.starts_line)
    }
}

pub fn tokens<'a>(lines: &[Span<'a>]) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    for &line in lines {
        let first = line.run_of(" \t");
        let (mut at, mut last_end) = (first, None);
        // A run such as `a-b-c-z` is tested for cells only at its start, to keep the time linear.
        let mut mixed_until = 0;
        while at < line.len() {
            let run = if at < mixed_until { 0 } else { run_len(line.skip(at), "_.-*#") };
            let cells = Some(line.slice(at, at + run)).filter(|run| is_cells(*run));
            mixed_until = mixed_until.max(at + run);
            let (kind, len) = scan(line, at, cells);
            let span = line.slice(at, at + len);
            let (is_joined, starts_line) = (last_end == Some(at), at == first);
            tokens.push(Token { kind, span, is_joined, starts_line });
            last_end = Some(at + len);
            at += len + line.skip(at + len).run_of(" \t");
        }
    }
    tokens
}

fn is_cells(run: Span) -> bool {
    !run.is_empty() && run.has_only(CELL_CHARACTERS) && number(run).is_none()
}

/// Counts the leading letters, digits and characters in `others`.
fn run_len(text: Span, others: &str) -> usize {
    let is_part = |byte: &&u8| {
        byte.is_ascii_alphanumeric() || !byte.is_ascii() || others.as_bytes().contains(byte)
    };
    text.bytes.iter().take_while(is_part).count()
}

/// Returns the kind and length of the token at `at`. `cells` is the run of cells there, if any.
fn scan(line: Span, at: usize, cells: Option<Span>) -> (TokenKind, usize) {
    let rest = line.skip(at);
    if let Some(len) = quoted_len(line, at) {
        return (TokenKind::Quoted, len);
    }
    if rest.slice(0, 2).is_one_of(&["==", "!=", "::", "->", "=>"]) {
        // As one token, `==` and `::` cannot be mistaken for an assignment's `=` or a key's `:`.
        return (TokenKind::Symbol(b'>'), 2);
    }
    if let Some(cells) = cells {
        return (TokenKind::Cells, cells.len());
    }
    let sign = usize::from(rest.starts_with_any("+-") && rest.skip(1).starts_with_any(DIGITS));
    let run = rest.slice(0, sign + run_len(rest.skip(sign), "_."));
    match number(run) {
        Some(number) => (TokenKind::Number(number), run.len()),
        None if run.is_empty() => (TokenKind::Symbol(rest.bytes[0]), 1),
        None => (TokenKind::Word, run.len()),
    }
}

/// Returns the length, with its quotes, of the string that opens at `at`.
///
/// The apostrophe in `Bob's` does not open a string.
pub fn quoted_len(line: Span, at: usize) -> Option<usize> {
    let is_in_word = line.slice(0, at).bytes.last().is_some_and(u8::is_ascii_alphanumeric);
    let quote = match line.bytes.get(at)? {
        b'"' => "\"",
        b'\'' if !is_in_word => "'",
        _ => return None,
    };
    Some(line.skip(at + 1).find(quote)? + 2 * quote.len())
}

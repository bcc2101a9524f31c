//! The tidied text as tokens of code, in whatever language.

use super::span::Span;
use super::tidy::{FOREIGN, quoted_len};

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// An integer. One too large to hold saturates.
    Number(isize),
    /// The inside of a string.
    Quoted,
    /// A bare run of cells, such as `xo.`, or of digits and letters.
    Cells,
    /// The last part of a name: `move` in `game.move`.
    Word,
    /// Any other character.
    Symbol(u8),
    /// Past the last token.
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub span: Span<'a>,
    /// Whether it touches the token before it.
    pub is_joined: bool,
    /// Whether a line ends between it and the token before it.
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn is_any(&self, symbols: &[u8]) -> bool {
        matches!(self.kind, TokenKind::Symbol(symbol) if symbols.contains(&symbol))
    }
}

/// A cursor over tokens. Copy it to look further ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: Span<'a>,
    /// Where the text after `next` starts.
    offset: usize,
    /// Where the last token taken ends.
    pub taken_end: usize,
    pub next: Token<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Span<'a>) -> Tokens<'a> {
        let next = Token { kind: TokenKind::End, span: text, is_joined: false, starts_line: true };
        let mut tokens = Tokens { text, offset: 0, taken_end: 0, next };
        tokens.take();
        tokens
    }

    pub fn take(&mut self) -> Token<'a> {
        let rest = self.text.skip(self.offset);
        self.taken_end = self.offset;
        let gap = rest.slice(0, rest.run_of(b" \t\n\x0c"));
        let (kind, span, len) = scan(self.text, self.offset + gap.len());
        self.offset += gap.len() + len;
        let starts_line = self.taken_end == 0 || gap.has_any(b"\n");
        let following = Token { kind, span, is_joined: gap.is_empty(), starts_line };
        std::mem::replace(&mut self.next, following)
    }

    /// Passes over any of `symbols`, and says whether there were some.
    pub fn skip(&mut self, symbols: &[u8]) -> bool {
        let found = self.next.is_any(symbols);
        while self.next.is_any(symbols) {
            self.take();
        }
        found
    }

    /// [`Tokens::skip`], stopping at the end of the line.
    pub fn skip_on_line(&mut self, symbols: &[u8]) -> bool {
        let start = self.taken_end;
        while self.next.is_any(symbols) && !self.next.starts_line {
            self.take();
        }
        self.taken_end > start
    }
}

/// The token at `at`, and how much of the text it uses.
fn scan(text: Span<'_>, at: usize) -> (TokenKind, Span<'_>, usize) {
    let rest = text.skip(at);
    let Some(&first) = rest.bytes.first() else { return (TokenKind::End, rest, 0) };
    if let Some(len) = quoted_len(text.bytes, at) {
        return (TokenKind::Quoted, rest.slice(1, len - 1), len);
    }
    if let [b'=' | b'!', b'=', ..] | [b':', b':', ..] | [b'-' | b'=', b'>', ..] = rest.bytes {
        // None of these assigns or names a key, and none means more than `>` does.
        return (TokenKind::Symbol(b'>'), rest.slice(0, 2), 2);
    }

    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || [b'_', b'.', FOREIGN].contains(&byte);
    let signs = if first == b'+' { 1 } else { rest.run_of(b"-") };
    let len = signs + rest.skip(signs).bytes.iter().take_while(|&&byte| in_name(byte)).count();
    let run = rest.slice(0, len);
    if len == 0 {
        (TokenKind::Symbol(first), rest.slice(0, 1), 1)
    } else if let Some(number) = number(run) {
        (TokenKind::Number(number), run, len)
    } else if run.has_only(b"xo0._-") {
        let len = rest.run_of(b"xo0._-");
        (TokenKind::Cells, rest.slice(0, len), len)
    } else if first.is_ascii_digit() {
        (TokenKind::Cells, run, len)
    } else {
        let name = run.trim_of(b".");
        (
            TokenKind::Word,
            name.skip(name.bytes.iter().rposition(|&byte| byte == b'.').map_or(0, |dot| dot + 1)),
            len,
        )
    }
}

/// An integer, perhaps signed, perhaps as a float library prints it: `-1`, `+1`, `2.`, `2.0`.
pub fn number(span: Span) -> Option<isize> {
    let unsigned = span.skip(usize::from(matches!(span.bytes, [b'-' | b'+', ..])));
    let digits = unsigned.slice(0, unsigned.run_of(b"0123456789"));
    let is_whole = matches!(unsigned.skip(digits.len()).bytes, [] | [b'.'] | [b'.', b'0']);
    // Capped, so that a huge number means the same on every target.
    let grow =
        |sum: i32, digit: &u8| sum.saturating_mul(10).saturating_add(i32::from(digit - b'0'));
    let size = digits.bytes.iter().fold(0, grow) as isize;
    (is_whole && !digits.is_empty()).then(|| if span.bytes[0] == b'-' { -size } else { size })
}

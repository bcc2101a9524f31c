//! A slice of the text that remembers its offset.

use std::ops::Range;

/// A slice of the normalised text.
///
/// A `set` is a string of ASCII characters, any of which matches: `span.has_any("xo")`.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    /// The offset of the first byte in the normalised text.
    pub at: usize,
    pub bytes: &'a [u8],
}

fn is_in(set: &str, byte: u8) -> bool {
    set.bytes().any(|member| member == byte)
}

impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub fn is_blank(self) -> bool {
        self.has_only(" \t")
    }

    pub fn end(self) -> usize {
        self.at + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.at..self.end()
    }

    /// Returns the bytes from `start` to `end`. Both are clamped to the length, so it cannot panic.
    pub fn slice(self, start: usize, end: usize) -> Span<'a> {
        let end = end.min(self.len());
        let start = start.min(end);
        Span { at: self.at + start, bytes: &self.bytes[start..end] }
    }

    pub fn skip(self, count: usize) -> Span<'a> {
        self.slice(count, self.len())
    }

    pub fn starts_with(self, prefix: &str) -> bool {
        self.bytes.starts_with(prefix.as_bytes())
    }

    pub fn ends_with(self, suffix: &str) -> bool {
        self.bytes.ends_with(suffix.as_bytes())
    }

    pub fn starts_with_any(self, set: &str) -> bool {
        self.slice(0, 1).has_any(set)
    }

    pub fn ends_with_any(self, set: &str) -> bool {
        self.skip(self.len().saturating_sub(1)).has_any(set)
    }

    pub fn find(self, wanted: &str) -> Option<usize> {
        self.bytes.windows(wanted.len()).position(|window| window == wanted.as_bytes())
    }

    pub fn find_any(self, set: &str) -> Option<usize> {
        self.bytes.iter().position(|&byte| is_in(set, byte))
    }

    pub fn has_any(self, set: &str) -> bool {
        self.find_any(set).is_some()
    }

    pub fn has_only(self, set: &str) -> bool {
        self.run_of(set) == self.len()
    }

    pub fn count(self, set: &str) -> usize {
        self.bytes.iter().filter(|&&byte| is_in(set, byte)).count()
    }

    /// Counts the leading bytes that are in `set`.
    pub fn run_of(self, set: &str) -> usize {
        self.bytes.iter().take_while(|&&byte| is_in(set, byte)).count()
    }

    pub fn trim_end_of(self, set: &str) -> Span<'a> {
        let last = self.bytes.iter().rposition(|&byte| !is_in(set, byte));
        self.slice(0, last.map_or(0, |last| last + 1))
    }

    pub fn trim_of(self, set: &str) -> Span<'a> {
        self.skip(self.run_of(set)).trim_end_of(set)
    }

    pub fn trim(self) -> Span<'a> {
        self.trim_of(" \t")
    }

    /// Removes one pair of enclosing quotes, if there is one.
    pub fn unquoted(self) -> Span<'a> {
        match self.bytes {
            [b'"', .., b'"'] | [b'\'', .., b'\''] => self.slice(1, self.len() - 1),
            _ => self,
        }
    }

    /// Splits at each byte in `separators`, and keeps empty pieces.
    pub fn split(self, separators: &str) -> Vec<Span<'a>> {
        let (mut pieces, mut rest) = (Vec::new(), self);
        while let Some(end) = rest.find_any(separators) {
            pieces.push(rest.slice(0, end));
            rest = rest.skip(end + 1);
        }
        pieces.push(rest);
        pieces
    }

    /// Splits at each byte in `separators`, and drops empty pieces.
    pub fn fields(self, separators: &str) -> Vec<Span<'a>> {
        let mut pieces = self.split(separators);
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// Whether this very span is one of `spans`, which are in the order of the text.
    pub fn is_among(self, spans: &[Span]) -> bool {
        let index = spans.binary_search_by_key(&self.at, |span| span.at);
        index.is_ok_and(|index| spans[index].len() == self.len())
    }

    pub fn is_one_of(self, words: &[&str]) -> bool {
        words.iter().any(|word| word.as_bytes() == self.bytes)
    }
}

/// Returns the spans that pass `test`.
pub fn filter_spans<'a>(spans: &[Span<'a>], test: impl Fn(Span<'a>) -> bool) -> Vec<Span<'a>> {
    spans.iter().copied().filter(|&span| test(span)).collect()
}

/// Applies `cut` to each span.
pub fn map_spans<'a>(spans: &[Span<'a>], cut: impl Fn(Span<'a>) -> Span<'a>) -> Vec<Span<'a>> {
    spans.iter().copied().map(cut).collect()
}

pub fn non_blank<'a>(spans: &[Span<'a>]) -> Vec<Span<'a>> {
    filter_spans(spans, |span| !span.is_blank())
}

/// Returns what is left of `lines` without the `parts`, which may be in any order.
///
/// Where a line is cut, a piece that holds only separators is left out too.
pub fn cut_out<'a>(lines: &[Span<'a>], parts: &[Range<usize>]) -> Vec<Span<'a>> {
    let mut is_cut = vec![false; lines.last().map_or(0, |line| line.end())];
    for part in parts {
        is_cut[part.clone()].fill(true);
    }
    let mut rest = Vec::new();
    for &line in lines {
        let mut start = 0;
        for run in is_cut[line.range()].split(|&is_cut| is_cut) {
            let piece = line.slice(start, start + run.len());
            if piece.len() == line.len() || !piece.has_only(" \t,;*") {
                rest.push(piece);
            }
            start += run.len() + 1;
        }
    }
    rest
}

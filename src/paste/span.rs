//! Pieces of the tidied text.

/// A stretch of the tidied text.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub bytes: &'a [u8],
}

impl<'a> Span<'a> {
    pub fn whole(bytes: &'a [u8]) -> Span<'a> {
        Span { bytes }
    }

    /// Where it starts. All spans are cut from one buffer, so an address serves as a position.
    pub fn at(self) -> usize {
        self.bytes.as_ptr().addr()
    }

    pub fn len(self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub fn end(self) -> usize {
        self.at() + self.len()
    }

    pub fn count(self, wanted: &[u8]) -> usize {
        self.bytes.iter().filter(|&&byte| wanted.contains(&byte)).count()
    }

    pub fn has_any(self, wanted: &[u8]) -> bool {
        self.bytes.iter().any(|&byte| wanted.contains(&byte))
    }

    pub fn has_only(self, wanted: &[u8]) -> bool {
        self.run_of(wanted) == self.len()
    }

    /// The part from `start` to `end`, as far as there is one.
    pub fn slice(self, start: usize, end: usize) -> Span<'a> {
        let end = end.min(self.len());
        Span { bytes: &self.bytes[start.min(end)..end] }
    }

    pub fn skip(self, count: usize) -> Span<'a> {
        self.slice(count, self.len())
    }

    /// The leading bytes that are among `wanted`.
    pub fn run_of(self, wanted: &[u8]) -> usize {
        self.bytes.iter().take_while(|&&byte| wanted.contains(&byte)).count()
    }

    pub fn trim_of(self, unwanted: &[u8]) -> Span<'a> {
        let end = self.bytes.iter().rposition(|&byte| !unwanted.contains(&byte));
        self.slice(end.map_or(0, |_| self.run_of(unwanted)), end.map_or(0, |last| last + 1))
    }

    pub fn trim(self) -> Span<'a> {
        self.trim_of(b" \t\n\x0c")
    }

    /// The pieces between `separators`.
    pub fn split(self, separators: &[u8]) -> Vec<Span<'a>> {
        self.bytes.split(|&byte| separators.contains(&byte)).map(Span::whole).collect()
    }

    /// The non-empty pieces between any of `separators`.
    pub fn fields(self, separators: &[u8]) -> Vec<Span<'a>> {
        self.split(separators).into_iter().filter(|field| !field.is_empty()).collect()
    }

    /// Whether this is one of the space-separated `words`.
    pub fn is_one_of(self, words: &str) -> bool {
        words.as_bytes().split(|&byte| byte == b' ').any(|word| word == self.bytes)
    }
}

//! The options and limits for reading a text.

use super::reading::Kind;
use crate::board::Size;

/// What the caller already knows about a text, and how large a board it accepts.
#[derive(Clone, Copy, Debug)]
pub struct ParseOptions {
    /// If this is set, the text is read only as this kind.
    pub kind: Option<Kind>,
    /// The size of a move list that states none.
    pub default_size: Size,
    /// The largest board that is accepted.
    pub max_size: Size,
}

impl Default for ParseOptions {
    fn default() -> ParseOptions {
        ParseOptions { kind: None, default_size: Size::CLASSIC, max_size: Size::MAX }
    }
}

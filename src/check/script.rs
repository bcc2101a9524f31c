//! The calls that a solution is given, what is expected of each, and what comes back.

use std::fmt;

use serde::Serialize;

use crate::board::{Line, Move, Player, Size};

/// How the exceptions begin that come from a mistake in the code, and so are no refusal.
pub(super) const MISTAKES: [&str; 6] = [
    "NameError",
    "UnboundLocalError",
    "AttributeError",
    "ReferenceError",
    "TypeError: exceptions must derive",
    "a crash",
];

/// Some calls for one new object, with what the rules expect of each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// The size of the board.
    pub n: Size,
    /// The constructor, and then each call. The players take turns, and either may start.
    pub turns: Vec<Turn>,
}

/// One call of a script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Turn {
    /// What is called.
    pub call: Call,
    /// What the call does, by the rules.
    pub effect: Effect,
    /// The reply that the task asks for.
    pub expected: Expected,
}

/// A call of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Call {
    /// The constructor, with the script's `n`.
    New,
    /// `undo()`.
    Undo,
    /// `move(row, col, player)`, which may be illegal.
    #[serde(untagged)]
    #[expect(missing_docs, reason = "these are the names in the problem's statement")]
    Move { row: isize, col: isize, player: isize },
}

/// What a call does, by the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Effect {
    /// The object is made.
    Made,
    /// The move is legal, and the game goes on.
    Played,
    /// The move fills these `lines`, so the `winner` wins.
    Won { winner: Player, lines: Vec<Line> },
    /// The move fills the board, and nobody has won.
    Drawn,
    /// The move is illegal, because its player is not 1 or 2.
    BadPlayer,
    /// The move is illegal, because its cell is off the board.
    OffBoard,
    /// The move is illegal, because its cell is taken.
    Taken,
    /// The move is illegal, because the game has been won.
    AfterWin,
    /// The latest move is taken back.
    Undone,
}

/// The right reply to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Expected {
    /// 0 or -1, so that an answer to the task `draw` can be carried on to later tasks.
    EitherDraw,
    /// An exception that is not just a mistake in the code, as a `NameError` is.
    Refusal,
    /// Any return, but no exception.
    Anything,
    /// Exactly this integer.
    #[serde(untagged)]
    Value(i8),
}

/// What came back from one call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// A value as its language prints it, so that `1`, `"1"` and `True` all differ.
    Returned(String),
    /// An exception.
    Raised(Raised),
}

/// An exception from a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Raised {
    /// The exception's message, such as `IndexError: list index out of range`.
    pub message: String,
    /// The line of the solution's source that raised it, counted from 1, if that is known.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub line: Option<usize>,
}

impl Script {
    /// The index of the first turn whose reply is wrong.
    pub(super) fn first_wrong(&self, replies: &[Reply]) -> Option<usize> {
        self.turns.iter().zip(replies).position(|(turn, reply)| !turn.expected.accepts(reply))
    }

    /// The legal moves, in order, whether or not they are later undone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().filter_map(Turn::played)
    }
}

impl Turn {
    /// The move that this call puts on the board, if it is a legal one.
    pub(super) fn played(&self) -> Option<Move> {
        let Call::Move { row, col, player } = self.call else { return None };
        let is_legal = matches!(self.effect, Effect::Played | Effect::Won { .. } | Effect::Drawn);
        let player = Player::from_number(player).filter(|_| is_legal)?;
        Some(Move { row: row as usize, col: col as usize, player })
    }
}

impl Expected {
    /// Whether `reply` is right.
    pub fn accepts(self, reply: &Reply) -> bool {
        match (self, reply) {
            (Expected::Value(right), Reply::Returned(text)) => text.parse() == Ok(right),
            (Expected::EitherDraw, Reply::Returned(text)) => text == "0" || text == "-1",
            (Expected::Anything, Reply::Returned(_)) => true,
            (Expected::Refusal, Reply::Raised(Raised { message, .. })) => {
                !MISTAKES.iter().any(|mistake| message.starts_with(mistake))
            }
            _ => false,
        }
    }
}

impl Reply {
    /// The reply of a constructor that returned.
    pub const NOTHING: Reply = Reply::Returned(String::new());

    /// An exception with this `message`, from this `line` of the solution if that is known.
    pub fn raised(message: impl Into<String>, line: Option<usize>) -> Reply {
        Reply::Raised(Raised { message: message.into(), line })
    }

    pub(super) fn is_raised(&self) -> bool {
        matches!(self, Reply::Raised(_))
    }

    /// Any two exceptions count as alike, since a message may hold an address or a time.
    pub(super) fn is_like(&self, other: &Reply) -> bool {
        self == other || (self.is_raised() && other.is_raised())
    }
}

impl From<i32> for Reply {
    fn from(value: i32) -> Reply {
        Reply::Returned(value.to_string())
    }
}

/// Writes the returned value, or the exception's message.
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Reply::Returned(text) | Reply::Raised(Raised { message: text, .. })) = self;
        f.write_str(text)
    }
}

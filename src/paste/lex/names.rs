//! The names that code gives to the `move` method, to objects and to the parts of a move.

use super::span::Span;
use super::token::Token;
use crate::board::Player;

/// The names of the method that makes a move, in lower case. `tictactoemove` is LeetCode's for C.
pub const MOVE_METHODS: &[&str] = &[
    "move",
    "make_move",
    "make_a_move",
    "makemove",
    "make_move_as",
    "do_move",
    "move_",
    "play",
    "tictactoemove",
];

/// The keywords that start the definition of a function.
pub const FUNCTION_KEYWORDS: &[&str] = &["def", "fn", "func", "fun", "function", "void"];

/// The most tokens in a path. The limit keeps the time linear.
const MAX_PATH_TOKENS: usize = 16;

/// Names joined by dots, such as `game.move`, as bytes of the normalised text.
pub type Path = Vec<u8>;

/// Returns the dotted path that ends with the token at `last`, spelt alike for every language.
///
/// `$this->game->move`, `self.game.r#move` and `game?.move` are all `game.move`.
pub fn path_ending_at(tokens: &[Token], last: usize) -> Path {
    let is_start = |&index: &usize| !tokens[index].is_joined || last - index == MAX_PATH_TOKENS;
    let joined = &tokens[(0..=last).rfind(is_start).unwrap_or(0)..=last];
    let written: Vec<u8> = joined.iter().flat_map(|token| token.span.bytes).copied().collect();
    // The path is read backwards. A subscript is part of it, but the bracket that opens
    // `[game.move(…)]` is not.
    let (mut rest, mut path, mut depth) = (&written[..], Path::new(), 0);
    loop {
        let (before, byte) = match rest {
            [before @ .., b'r', b'#'] => {
                rest = before;
                continue;
            }
            [before @ .., b'-', b'>'] | [before @ .., b'?' | b'!', b'.'] => (before, b'.'),
            [before @ .., byte] => (before, *byte),
            [] => break,
        };
        depth += i32::from(byte == b']') - i32::from(byte == b'[');
        let is_part = byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_.[]".contains(&byte);
        if depth < 0 || (depth == 0 && !is_part) {
            break;
        }
        path.push(byte);
        rest = before;
    }
    path.reverse();
    path.strip_prefix(b"self.").or(path.strip_prefix(b"this.")).unwrap_or(&path).to_vec()
}

/// Returns the player in a name such as `placeo`, `x_moves` or `player2`.
pub fn player_in(name: &[u8]) -> Option<Player> {
    const FILLERS: &str = "_ player plays play moves move place mark make put set add turn as at";
    let mut rest = name;
    while let Some(shorter) = FILLERS
        .split(' ')
        .find_map(|word| rest.strip_prefix(word.as_bytes()).or(rest.strip_suffix(word.as_bytes())))
    {
        rest = shorter;
    }
    let says_player = Span { at: 0, bytes: name }.find("player").is_some();
    match (rest, says_player) {
        (b"x" | b"cross" | b"p1", _) | (b"1" | b"one", true) => Some(Player::X),
        (b"o" | b"nought" | b"circle" | b"p2", _) | (b"2" | b"two", true) => Some(Player::O),
        _ => None,
    }
}

/// One part of a move. Its number is its place in `move(row, col, player)`.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Row,
    Col,
    Player,
}

impl Field {
    /// Returns the part that a key or a column's heading names: `"Column"` is [`Field::Col`].
    pub fn named(name: Span) -> Option<Field> {
        match stem(name).bytes {
            b"row" | b"r" | b"i" => Some(Field::Row),
            b"col" | b"column" | b"c" | b"j" => Some(Field::Col),
            b"player" | b"p" | b"mark" | b"symbol" | b"who" | b"side" => Some(Field::Player),
            _ => None,
        }
    }
}

/// Whether a name is that of one number for a whole cell, such as `position`.
pub fn names_cell(name: Span) -> bool {
    stem(name).is_one_of(&["cell", "square", "position", "pos", "index", "idx", "spot", "slot"])
}

/// Returns `row` for `"row"`, `row_index` and `row number`.
fn stem(name: Span<'_>) -> Span<'_> {
    let name = name.trim_of(" \t\"'*#");
    let suffixes = ["id", "idx", "index", "num", "number"];
    let suffix = suffixes.iter().find(|suffix| name.len() > suffix.len() && name.ends_with(suffix));
    suffix.map_or(name, |suffix| name.slice(0, name.len() - suffix.len()).trim_end_of("_ "))
}

//! Nests tokens by their brackets, and drops the types and wrappers around values.
//!
//! `vec![Some(X), None]` and `new Cell[] {X, null}` both become a list of two atoms.

use super::names::{Field, Path, path_ending_at, player_in};
use super::span::Span;
use super::token::{Token, TokenKind, Tokens};
use super::value::{DIGITS, Row};
use crate::board::Player;
use crate::paste::error::{Cause, ReadError};

/// The deepest nesting of brackets that is read. Real tests reach about half of it.
const MAX_DEPTH: usize = 16;

/// A value or a list, and the tokens that it spans.
pub struct Node<'a> {
    /// The index of the first token.
    pub first: usize,
    /// The index of the last token.
    pub last: usize,
    pub kind: NodeKind<'a>,
}

pub enum NodeKind<'a> {
    Atom(Span<'a>),
    List(List<'a>),
}

/// The contents of one pair of brackets.
#[derive(Default)]
pub struct List<'a> {
    /// The offset of the opening bracket.
    pub at: usize,
    pub children: Vec<Node<'a>>,
    /// The function that the list is passed to, unless its name was read as a player.
    callee: Option<Path>,
    /// The first thing at any depth that is not data, such as a variable or a missing bracket.
    pub error: Option<ReadError>,
}

impl<'a> Node<'a> {
    pub fn list(&self) -> Option<&List<'a>> {
        if let NodeKind::List(list) = &self.kind { Some(list) } else { None }
    }
}

impl<'a> List<'a> {
    /// Returns the children of a flat list, or `None` if any child is a list.
    pub fn atoms(&self) -> Option<Vec<Span<'a>>> {
        let atom = |child: &Node<'a>| {
            if let NodeKind::Atom(span) = child.kind { Some(span) } else { None }
        };
        self.children.iter().map(atom).collect()
    }

    /// Reads a flat list as one move or one row of a board: `[0, 1]` or `["xo."]`.
    pub fn row(&self) -> Result<Row, ReadError> {
        match self.atoms().as_deref() {
            Some(&[only])
                if only.unquoted().len() > 1 && Row::of_cells(self.at, &[only]).is_err() =>
            {
                Row::of_characters(only.unquoted())
            }
            Some(atoms) => Row::of_cells(self.at, atoms),
            None => Err(Cause::Unexpected.at(self.at)),
        }
    }
}

/// A recursive-descent parser. It fails only on nesting deeper than [`MAX_DEPTH`], and records
/// every other problem in [`List::error`].
pub struct Parser<'a, 'b> {
    pub tokens: &'b [Token<'a>],
    /// The index of the next token to read.
    pub index: usize,
}

impl<'a> Parser<'a, '_> {
    /// Parses all the remaining tokens, as if one more pair of brackets stood around them.
    pub fn all(&mut self) -> Result<List<'a>, ReadError> {
        self.children(None, 0)
    }

    /// Parses the list whose opening bracket is the next token.
    fn list(&mut self, depth: usize) -> Result<List<'a>, ReadError> {
        let open = self.tokens[self.index];
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(open.span.at));
        }
        self.index += 1;
        self.children(Some(open), depth)
    }

    /// Parses values up to the bracket that closes `open`, or to the end if `open` is `None`.
    fn children(&mut self, open: Option<Token>, depth: usize) -> Result<List<'a>, ReadError> {
        let mut list = List { at: open.map_or(0, |open| open.span.at), ..List::default() };
        // Named values are put in order, so `{col: 2, row: 0}` becomes `[0, 2]`.
        let mut named = [None, None, None];
        let (mut field, mut callee) = (None, None);
        loop {
            let Some(&token) = self.tokens.get(self.index) else {
                list.error = list.error.or(open.map(|open| Cause::Unclosed.at(open.span.at)));
                break;
            };
            let (index, at) = (self.index, token.span.at);
            if self.follows_empty_cell(&list) && open.is_some() {
                let kind = NodeKind::Atom(token.span.slice(0, 0));
                list.children.push(Node { first: index, last: index, kind });
            }
            if token.is_any(")]}") && open.is_some() {
                self.index += 1;
                break;
            }
            let is_key =
                matches!(token.kind, TokenKind::Word | TokenKind::Quoted | TokenKind::Cells)
                    && self.tokens.is_any(index + 1, ":=");
            let mut error = None;
            if is_key {
                field = Field::named(token.name()).filter(|_| open.is_some());
                error = field.is_none().then_some(Cause::UnknownName.at(at));
                self.index += 2;
            } else if self.is_repeat() {
                error = Some(Cause::Unexpected.at(at));
                self.index += 1;
            } else if let Some(node) = self.node(depth, &mut error)? {
                error = node.list().and_then(|inner| inner.error);
                // In `human(0, 0), computer(1, 1)`, the names say something that the values do not.
                if let Some(name) = node.list().and_then(|inner| inner.callee.as_ref())
                    && callee.get_or_insert_with(|| name.clone()) != name
                {
                    error = error.or(Some(Cause::UnclearCall.at(at)));
                }
                match field.take() {
                    Some(field) if node.list().is_none() => named[field as usize] = Some(node),
                    _ => list.children.push(node),
                }
            }
            list.error = list.error.or(error);
        }
        if named[0].is_some() != named[1].is_some() && list.children.is_empty() {
            list.error = list.error.or(Some(Cause::BadMove.at(list.at)));
        }
        for (place, node) in named.into_iter().enumerate() {
            let place = place.min(list.children.len());
            list.children.splice(place..place, node);
        }
        Ok(list)
    }

    /// Parses one value. Returns `None` after skipping punctuation or a type, and also sets `error`
    /// if what it skipped cannot be part of a literal.
    fn node(
        &mut self,
        depth: usize,
        error: &mut Option<ReadError>,
    ) -> Result<Option<Node<'a>>, ReadError> {
        let (tokens, first) = (self.tokens, self.index);
        let token = tokens[first];
        if token.is_any("([{") {
            let kind = NodeKind::List(self.list(depth + 1)?);
            return Ok(Some(Node { first, last: self.index - 1, kind }));
        }
        self.index += 1;
        let touches_next = tokens.get(self.index).filter(|next| next.is_joined);
        let atom = |span| Ok(Some(Node { first, last: first, kind: NodeKind::Atom(span) }));
        match token.kind {
            TokenKind::Symbol(_) => {
                *error = (!token.is_any(",;<>!&+|")).then_some(Cause::Unexpected.at(token.span.at));
                Ok(None)
            }
            TokenKind::Word if touches_next.is_some_and(|next| next.is_any("(")) => {
                self.call(depth)
            }
            // A word that touches a string is its prefix, like the `b` of `b"XO."`.
            TokenKind::Word | TokenKind::Cells
                if touches_next.is_some_and(|next| next.kind == TokenKind::Quoted) =>
            {
                Ok(None)
            }
            TokenKind::Word if token.value().is_some() => atom(token.name()),
            TokenKind::Word if !token.span.starts_with_any(DIGITS) => {
                let is_type = self.skip_subscripts()
                    || tokens.is_any(self.index, "<>![{")
                    || token.is_named(&["new"]);
                *error = (!is_type).then_some(Cause::Unexpected.at(token.span.at));
                Ok(None)
            }
            _ => atom(token.span),
        }
    }

    /// Parses the arguments of a call, whose opening bracket is the next token. A player in the
    /// method's name becomes one more argument, so `placeO(0, 1)` is `[0, 1, O]`.
    pub fn arguments(&mut self, depth: usize) -> Result<List<'a>, ReadError> {
        let first = self.index - 1;
        let (name, path) = (self.tokens[first].name(), path_ending_at(self.tokens, first));
        let mut list = self.list(depth)?;
        if let Some(player) = player_in(name.bytes) {
            let mark = Span { at: name.at, bytes: if player == Player::X { b"x" } else { b"o" } };
            list.children.push(Node { first, last: first, kind: NodeKind::Atom(mark) });
            return Ok(list);
        }
        // The `o` of `o.move(0, 1)` may be the game, and that of `dropo(0, 1)` part of a word.
        let has_mark = (name.starts_with_any("xo") || name.ends_with_any("xo"))
            && !name.is_one_of(&["of", "go", "goto", "moveto", "move_to", "onclick", "occupy"]);
        let has_player =
            has_mark || path.split(|&byte| byte == b'.').any(|part| player_in(part).is_some());
        if has_player && list.children.len() == 2 {
            list.error = list.error.or(Some(Cause::UnclearCall.at(self.tokens[first].span.at)));
        }
        Ok(List { callee: Some(path), ..list })
    }

    /// Parses a call. `Some(X)` and `np.array([…], int)` become the value that they wrap, and
    /// `List.of(0, 1)` becomes a list.
    fn call(&mut self, depth: usize) -> Result<Option<Node<'a>>, ReadError> {
        let (first, name) = (self.index, self.tokens[self.index - 1].span);
        let mut arguments = self.arguments(depth + 1)?;
        let lists: Vec<&List> = arguments.children.iter().filter_map(Node::list).collect();
        // What stands beside the pair in `place(2, (0, 1))` may be its player.
        let is_pair = |list: &List| list.atoms().is_some_and(|atoms| atoms.len() == 2);
        let may_drop =
            |list| !is_pair(list) || arguments.children.len() == 1 || name.find("assert").is_some();
        if matches!(lists[..], [list] if may_drop(list)) {
            arguments.children.retain(|child| child.list().is_some());
        } else if arguments.children.len() > 1 || arguments.error.is_some() {
            return Ok(Some(Node { first, last: self.index - 1, kind: NodeKind::List(arguments) }));
        }
        Ok(arguments.children.pop())
    }

    /// Skips the brackets of `int[][]` or `board[3][3]`, and returns whether there were any.
    fn skip_subscripts(&mut self) -> bool {
        let (tokens, start) = (self.tokens, self.index);
        while tokens.is_any(self.index, "[") && tokens[self.index].is_joined {
            let mut inside = self.index + 1..=self.index + 2;
            let Some(close) = inside.find(|&index| tokens.is_any(index, "]")) else { break };
            self.index = close + 1;
        }
        self.index > start
    }

    /// Whether the next token repeats a value, as in Rust's `[0; 3]` or Python's `[0] * 3`. Such a
    /// list must not be read as the two values 0 and 3.
    fn is_repeat(&self) -> bool {
        let (tokens, index) = (self.tokens, self.index);
        let is_times =
            tokens[index].span.starts_with("*") && tokens.is_any(index.wrapping_sub(1), "]");
        is_times
            || (tokens.is_any(index, ";")
                && tokens.number(index + 1).is_some()
                && tokens.is_any(index + 2, "]"))
    }

    /// Whether an empty cell stands before the next token, as Java prints one in `[X,  , O]`.
    fn follows_empty_cell(&self, list: &List) -> bool {
        let (tokens, index) = (self.tokens, self.index);
        let before = index.wrapping_sub(1);
        let ends_row = tokens.is_any(before, ",")
            && tokens.is_any(index, "]")
            && !tokens[index].starts_line
            && !tokens[index].is_joined;
        let is_bare = |child: &Node| match child.kind {
            NodeKind::Atom(atom) => !atom.starts_with_any("\"'"),
            NodeKind::List(_) => false,
        };
        (ends_row || (tokens.is_any(before, "[,") && tokens.is_any(index, ",")))
            && list.children.last().is_none_or(is_bare)
    }
}

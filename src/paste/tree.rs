//! Brackets to a tree, without the types, casts and constructors that languages wrap values in.

use super::error::{Cause, Fault};
use super::table::value;
use super::token::{Token, TokenKind, Tokens};

/// A vector of vectors of wrapped cells, inside a call inside an assertion, is half as deep.
const MAX_DEPTH: usize = 16;

pub enum Node<'a> {
    Atom(Token<'a>),
    List(List<'a>),
}

pub struct List<'a> {
    pub at: usize,
    pub children: Vec<Node<'a>>,
    /// Where its first name that is no value stands, such as a variable.
    pub unknown: Option<usize>,
}

impl Node<'_> {
    pub fn at(&self) -> usize {
        match self {
            Node::Atom(token) => token.span.at(),
            Node::List(list) => list.at,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Node::List(_))
    }
}

/// Reads a bracketed list, whose opening bracket is next.
pub fn list<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<List<'a>, Fault> {
    let open = tokens.take();
    if depth > MAX_DEPTH {
        return Err(Cause::TooDeep.at(open.span.at()));
    }
    let close = match open.kind {
        TokenKind::Symbol(b'[') => b"]",
        TokenKind::Symbol(b'{') => b"}",
        _ => b")",
    };
    let mut list = List { at: open.span.at(), children: Vec::new(), unknown: None };
    // Named values go in the order row, column, player, however they were written.
    let mut named = [None, None, None];
    let mut slot = None;
    let mut last = open;
    loop {
        let token = tokens.next;
        if token.kind == TokenKind::End {
            return Err(Cause::Unclosed.at(list.at));
        }
        if is_hole(last, token, &list) {
            list.children.push(Node::Atom(Token {
                kind: TokenKind::Cells,
                span: token.span.slice(0, 0),
                ..token
            }));
        }
        last = token;
        if token.is_any(close) {
            tokens.take();
            list.children.extend(named.into_iter().flatten());
            return Ok(list);
        }
        if matches!(token.kind, TokenKind::Word | TokenKind::Quoted) && is_key(*tokens) {
            slot = ["row r", "col column c", "player p"]
                .iter()
                .position(|keys| token.span.is_one_of(keys));
            tokens.take();
        } else if token.is_any(b";*") && is_repeat(*tokens) {
            return Err(Cause::Unexpected.at(token.span.at()));
        } else if let Some(node) = node(tokens, depth, &mut list.unknown)? {
            match slot.take() {
                Some(slot) => named[slot] = Some(node),
                None => list.children.push(node),
            }
        }
    }
}

/// Reads one value, or passes over one token that is none.
pub fn node<'a>(
    tokens: &mut Tokens<'a>,
    depth: usize,
    unknown: &mut Option<usize>,
) -> Result<Option<Node<'a>>, Fault> {
    if tokens.next.is_any(b"[{(") {
        let list = list(tokens, depth + 1)?;
        *unknown = unknown.or(list.unknown);
        return Ok((!is_method_names(&list)).then_some(Node::List(list)));
    }
    let token = tokens.take();
    match token.kind {
        TokenKind::Symbol(b']' | b'}' | b')') => Err(Cause::Unexpected.at(token.span.at())),
        TokenKind::Symbol(_) | TokenKind::End => Ok(None),
        TokenKind::Word if tokens.next.is_joined && tokens.next.is_any(b"(") => {
            call(tokens, depth, unknown)
        }
        TokenKind::Word if value(token.span).is_none() => {
            let is_type = skip_subscripts(tokens)
                || tokens.next.is_any(b"<>![{")
                || token.span.is_one_of("new");
            *unknown = unknown.or((!is_type).then_some(token.span.at()));
            Ok(None)
        }
        _ => Ok(Some(Node::Atom(token))),
    }
}

/// `Some(X)` and `np.array([…], int)` stand for what they wrap, and `List.of(0, 1)` is a list.
fn call<'a>(
    tokens: &mut Tokens<'a>,
    depth: usize,
    unknown: &mut Option<usize>,
) -> Result<Option<Node<'a>>, Fault> {
    let mut arguments = list(tokens, depth + 1)?;
    if arguments.children.iter().filter(|child| child.is_list()).count() == 1 {
        arguments.children.retain(Node::is_list);
    }
    if arguments.children.len() <= 1 {
        return Ok(arguments.children.pop());
    }
    *unknown = unknown.or(arguments.unknown);
    Ok(Some(Node::List(arguments)))
}

/// Passes over the brackets of `int[][]` or `board[3][3]`.
fn skip_subscripts(tokens: &mut Tokens) -> bool {
    let start = tokens.taken_end;
    loop {
        let mut after = *tokens;
        if !(after.next.is_joined && after.take().is_any(b"[")) {
            return tokens.taken_end > start;
        }
        if !after.next.is_any(b"[]") {
            after.take();
        }
        if !after.take().is_any(b"]") {
            return tokens.taken_end > start;
        }
        *tokens = after;
    }
}

fn is_key(mut tokens: Tokens) -> bool {
    tokens.take();
    tokens.next.is_any(b":=")
}

/// Rust's `[0; 3]` and Python's `[0] * 3` are not read, and must not pass for two values.
fn is_repeat(mut tokens: Tokens) -> bool {
    tokens.take();
    matches!(tokens.take().kind, TokenKind::Number(_)) && tokens.next.is_any(b"],")
}

/// Java prints a row of characters as `[X,  , O]`.
fn is_hole(last: Token, next: Token, list: &List) -> bool {
    let is_bare = |child: &Node| matches!(child, Node::Atom(atom) if atom.kind == TokenKind::Cells);
    let ends_bare_row = last.is_any(b",") && next.is_any(b"]") && !next.starts_line;
    (last.is_any(b"[,") && next.is_any(b",") || ends_bare_row)
        && list.children.last().is_none_or(is_bare)
}

/// LeetCode's `["TicTacToe", "move", …]` adds nothing to the arguments.
fn is_method_names(list: &List) -> bool {
    matches!(list.children.first(), Some(Node::Atom(first)) if first.span.is_one_of("tictactoe move"))
}

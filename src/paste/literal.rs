//! Array literals of any language, and bare tuples such as `0,0 1,1`.

use super::error::{Cause, Fault};
use super::grid;
use super::labels::{self, Labels, NULLS};
use super::span::Span;
use super::table::{Item, Row, Table, value};
use super::token::{Token, TokenKind, Tokens};
use super::tree::{self, List, Node};

pub fn read(text: Span, labels: &mut Labels) -> Result<Table, Fault> {
    let mut nodes = top_level(text, labels)?;
    if nodes.is_empty() {
        return Err(Cause::Empty.at(0));
    }
    while let [Node::List(only)] = &mut nodes[..] {
        nodes = std::mem::take(&mut only.children);
    }

    let mut rows = Vec::new();
    if let Ok(atoms) = atoms(&nodes)
        && !atoms.is_empty()
    {
        if !atoms.iter().all(|&atom| is_quoted_moves(atom)) {
            return flat(&nodes, atoms);
        }
        for &atom in &atoms {
            rows.append(&mut read(atom, labels)?.rows);
        }
        return Ok(Table { rows });
    }
    for node in &nodes {
        rows.push(match node {
            Node::List(list) => row(list.at, &list.children)?,
            Node::Atom(_) => row(node.at(), std::slice::from_ref(node))?,
        });
    }
    Ok(Table { rows })
}

/// Whether some line has more than a grid's row would: `0,0 1,1`, `0,0, 1,1` or `X 0,0`.
pub fn has_tuples(text: Span) -> bool {
    text.split(b"\n").iter().any(|line| {
        let mut tokens = Tokens::new(line.trim_of(b" \t\x0c,;"));
        let first = tokens.next;
        if first.span.is_one_of("x o") {
            tokens.take();
            tokens.skip(b":");
        }
        matches!(tokens.next.kind, TokenKind::Number(_))
            && tuple(&mut tokens).children.len() > 1
            && (first.kind == TokenKind::Cells
                || matches!(tokens.next.kind, TokenKind::Number(_) | TokenKind::Symbol(_)))
    })
}

/// `"0,0 1,1"`, as in an embed tag.
fn is_quoted_moves(atom: Span) -> bool {
    let mut tokens = Tokens::new(atom);
    let starts_with_number = matches!(tokens.next.kind, TokenKind::Number(_));
    starts_with_number
        && matches!(tuple(&mut tokens).children.len(), 2 | 3)
        && !atom.has_any(b"\"'")
}

/// The values outside all brackets. Words there are declarations and statements, not data.
fn top_level<'a>(text: Span<'a>, labels: &mut Labels) -> Result<Vec<Node<'a>>, Fault> {
    let is_code = text.has_any(b"[{(\"'");
    let mut nodes: Vec<Node> = Vec::new();
    let mut tokens = Tokens::new(text);
    let (mut line_start, mut is_reassigned) = (0, false);
    let mut stray = None;
    while tokens.next.kind != TokenKind::End {
        let token = tokens.next;
        if token.starts_line {
            line_start = nodes.len();
            stray.take().map_or(Ok(()), Err)?;
        }
        if token.is_any(b"=") && is_code {
            // What stood before it was a type, such as `[[char; 3]; 3]`.
            nodes.truncate(line_start);
            (stray, is_reassigned) = (None, !nodes.is_empty());
        } else if (token.is_any(b":") && nodes.len() == line_start && skip_type(&mut tokens))
            || (nodes.last().is_some_and(is_nested) && unlabelled_returns(&mut tokens, labels))
        {
            continue;
        }

        let mut unknown = None;
        let node = match token.kind {
            TokenKind::Number(_) => Some(Node::List(tuple(&mut tokens))),
            _ => tree::node(&mut tokens, 0, &mut unknown)?,
        };
        let fault = match &node {
            None if is_code || token.is_any(b",;:>|/") => None,
            None => Some(Cause::Unexpected.at(token.span.at())),
            Some(Node::List(list))
                if list.children.len() == 1
                    && !token.is_any(b"[{")
                    && token.kind != TokenKind::Word =>
            {
                Some(Cause::BadMove.at(list.at))
            }
            Some(_) if is_reassigned => Some(Cause::SecondGame.at(token.span.at())),
            Some(_) => unknown.map(|at| Cause::Unexpected.at(at)),
        };
        stray = stray.or(fault);
        if let Some(node) = node {
            push(&mut nodes, node)?;
        }
    }
    stray.map_or(Ok(nodes), Err)
}

fn push<'a>(nodes: &mut Vec<Node<'a>>, mut node: Node<'a>) -> Result<(), Fault> {
    match (nodes.last(), &mut node) {
        // `== "A"` after a list is its answer.
        (Some(last), Node::Atom(_)) if is_nested(last) => return Ok(()),
        (Some(last), Node::List(list)) if is_nested(last) => {
            return Err(Cause::SecondGame.at(list.at));
        }
        // `X (0, 0)` names its player first.
        (Some(Node::Atom(atom)), Node::List(list))
            if atom.span.is_one_of("x o") && list.children.len() == 2 =>
        {
            list.children.extend(nodes.pop());
        }
        _ => {}
    }
    nodes.push(node);
    Ok(())
}

/// Passes over the annotation in `board: [[char; 3]; 3] =`, as far as the `=`.
fn skip_type(tokens: &mut Tokens) -> bool {
    let mut after = *tokens;
    after.take();
    while !after.next.starts_line && after.next.kind != TokenKind::End && !after.next.is_any(b"=:")
    {
        after.take();
    }
    let is_type = after.next.is_any(b"=");
    if is_type {
        *tokens = after;
    }
    is_type
}

/// A whole game or board: a list of lists, or of rows as strings.
fn is_nested(node: &Node) -> bool {
    let is_row = |child: &Node| match child {
        Node::List(_) => true,
        Node::Atom(atom) => atom.kind == TokenKind::Quoted && value(atom.span).is_none(),
    };
    matches!(node, Node::List(list) if list.children.first().is_some_and(is_row) && (list.children.len() > 1 || list.children[0].is_list()))
}

/// Under LeetCode's input, a list that starts with null is the Output, and a second the Expected.
fn unlabelled_returns(tokens: &mut Tokens, labels: &mut Labels) -> bool {
    let (at, mut inside) = (tokens.next.span.at(), *tokens);
    let slot = if labels.output.is_none() { &mut labels.output } else { &mut labels.expected };
    let starts_with_null = inside.take().is_any(b"[") && inside.next.span.is_one_of(NULLS);
    if !starts_with_null || slot.is_some() {
        return false;
    }
    *slot = labels::returns(tokens).map(|values| (at, values));
    slot.is_some()
}

/// Values joined by commas. In `0,0, 1,1` the comma with a space parts two tuples.
fn tuple<'a>(tokens: &mut Tokens<'a>) -> List<'a> {
    let at = tokens.next.span.at();
    let mut children = vec![Node::Atom(tokens.take())];
    let mut is_tight = false;
    loop {
        let mut after = *tokens;
        let (comma, next): (Token, Token) = (after.take(), after.take());
        let is_value = matches!(next.kind, TokenKind::Number(_)) || next.span.is_one_of("x o");
        if !comma.is_any(b",") || !is_value || next.starts_line || (is_tight && !next.is_joined) {
            return List { at, children, unknown: None };
        }
        is_tight = next.is_joined;
        children.push(Node::Atom(next));
        *tokens = after;
    }
}

/// A list with no inner lists: one string, a string for each row, or a value for each cell.
fn flat(nodes: &[Node], atoms: Vec<Span>) -> Result<Table, Fault> {
    let (n, first) = (atoms.len(), atoms[0]);
    let is_string =
        matches!(nodes[0], Node::Atom(Token { kind: TokenKind::Quoted | TokenKind::Cells, .. }));
    let is_drawn = first.len() != n && (first.has_any(b"|,") || first.len() == 2 * n - 1);
    let are_cells = n > 1 && atoms.iter().all(|&atom| atom.len() != n && value(atom).is_some());
    if !is_string || are_cells {
        Ok(Table { rows: vec![Row::of_cells(first, &atoms)?] })
    } else if n == 1 || is_drawn {
        grid::read(atoms)
    } else {
        Ok(Table {
            rows: atoms.iter().copied().map(Row::of_characters).collect::<Result<Vec<_>, _>>()?,
        })
    }
}

/// One move or one row of a board.
pub fn row(at: usize, children: &[Node]) -> Result<Row, Fault> {
    match children {
        [Node::Atom(only @ Token { kind: TokenKind::Quoted | TokenKind::Cells, .. })] => {
            Row::of_characters(only.span)
        }
        _ => Ok(Row {
            at,
            items: atoms(children)?
                .iter()
                .copied()
                .map(Item::read)
                .collect::<Result<Vec<_>, _>>()?,
            is_run: false,
        }),
    }
}

fn atoms<'a>(nodes: &[Node<'a>]) -> Result<Vec<Span<'a>>, Fault> {
    let atom = |node: &Node<'a>| match node {
        Node::Atom(atom) => Ok(atom.span),
        Node::List(list) => Err(Cause::Unexpected.at(list.at)),
    };
    nodes.iter().map(atom).collect()
}

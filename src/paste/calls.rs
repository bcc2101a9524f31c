//! Calls copied from test code: `game.move(0, 0, 1)`. All the code around them is passed over.

use super::error::{Cause, Fault};
use super::literal::row;
use super::span::Span;
use super::table::Table;
use super::token::{TokenKind, Tokens};
use super::tree::{self, Node};

const METHODS: &str = "move make_move make_a_move makemove make_move_as do_move move_ play";

/// One row for each call, or nothing if no call has a number among its arguments.
pub fn read(text: Span) -> Result<Option<Table>, Fault> {
    let mut rows = Vec::new();
    let mut tokens = Tokens::new(text);
    while tokens.next.kind != TokenKind::End {
        let name = tokens.take();
        if !(tokens.next.is_joined && tokens.next.is_any(b"(") && name.span.is_one_of(METHODS)) {
            continue;
        }
        let arguments = tree::list(&mut tokens, 0)?;
        let is_number = |node: &Node| matches!(node, Node::Atom(atom) if matches!(atom.kind, TokenKind::Number(_)));
        // Otherwise it is the method's definition, or a loop over a list that stands elsewhere.
        if arguments.children.iter().any(is_number) {
            if let Some(at) = arguments.unknown {
                return Err(Cause::BadMove.at(at));
            }
            rows.push(row(arguments.at, &arguments.children)?);
        }
    }
    Ok((!rows.is_empty()).then_some(Table { rows }))
}

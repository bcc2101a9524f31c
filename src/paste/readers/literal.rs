//! Reads array literals and strings in any language, such as `[[3],[0,0,1]]` or `["xo.", …]`.

use std::ops::{Range, RangeInclusive};

use super::as_board::{as_board, as_flat_board};
use super::as_moves::{as_moves, gap_in_moves, look_like_moves};
use super::candidate::{Candidate, FoundBoard, Readings, Source, StatedSize};
use super::grid::{self, Edges};
use super::{leading_size, tuples};
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::MOVE_METHODS;
use crate::paste::lex::span::{Span, map_spans};
use crate::paste::lex::token::{Token, Tokens, tokens};
use crate::paste::lex::tree::{List, Node, NodeKind, Parser};
use crate::paste::lex::value::{Row, Value, value};
use crate::paste::reading::Kind;

/// How many tokens before a literal are searched for its name. A C++ type can take most of them.
const NAME_LOOKBEHIND: usize = 16;

/// How many tokens before a literal are searched for a bracket that encloses it.
const BRACKET_LOOKBEHIND: usize = 4;

/// The smallest board that is taken from an unnamed flat list. `[0,0,1,2]` is too often other data.
const MIN_UNNAMED_SIDE: usize = 3;

/// The numbers that may be one cell. Some boards use -1 for O, and some number their empty cells up
/// to 9. A larger number, such as `"120"`, is a whole row.
const CELL_NUMBERS: RangeInclusive<isize> = -1..=9;

/// Finds every literal that may be a game.
///
/// A solution's code has other lists, such as `[(0,1),(1,0)]` for directions. So if `is_solution`,
/// a literal counts only if it has a game's name, a size, or X's and O's.
pub fn read(tokens: &[Token], is_solution: bool) -> Result<Vec<Candidate>, ReadError> {
    let mut candidates = Vec::new();
    search(&Parser { tokens, index: 0 }.all()?, tokens, is_solution, &mut candidates);
    Ok(candidates)
}

/// Reads a block of rows that has no outer brackets, such as `[1,2,0]` above `[0,1,0]`.
pub fn read_rows(block: &[Span]) -> Readings {
    let tokens = tokens(block);
    let Ok(all) = (Parser { tokens: &tokens, index: 0 }).all() else { return Readings::default() };
    let is_row = |child: &Node| match &child.kind {
        NodeKind::List(list) => list.atoms().is_some(),
        NodeKind::Atom(atom) => {
            is_quoted(*atom) && (block.len() == 1 || !is_cell(*atom) || all.children.len() == 1)
        }
    };
    let has_calls =
        tokens.windows(2).any(|pair| pair[0].is_named(MOVE_METHODS) && pair[1].is_any("("));
    let lines = tokens.iter().filter(|token| token.starts_line).count();
    let unclear_call = all.error.filter(|error| error.cause == Cause::UnclearCall && !has_calls);
    match &all.children[..] {
        _ if unclear_call.is_some() => {
            Readings { moves: unclear_call.map(Err), ..Readings::default() }
        }
        _ if all.error.is_some() || has_calls || !all.children.iter().all(is_row) => {
            Readings::default()
        }
        [] => Readings::default(),
        [Node { kind: NodeKind::List(only), .. }] => of_list(only),
        children => match children.iter().map(lone_cell).collect::<Option<Vec<Span>>>() {
            // Each cell is drawn in its own brackets: `[X][ ][O]`.
            Some(cells) if lines == 1 || cells.len() == lines * lines => of_cells(0, &cells),
            _ => of_list(&all),
        },
    }
}

/// Returns the cell in a pair of brackets that holds at most one: `[X]` or `[ ]`.
fn lone_cell<'a>(node: &Node<'a>) -> Option<Span<'a>> {
    let list = node.list()?;
    match list.atoms()?[..] {
        [] => Some(Span { at: list.at, bytes: &[] }),
        [cell] => is_cell(cell).then_some(cell),
        _ => None,
    }
}

/// Adds a candidate for each literal under `parent` that may be a game.
fn search(parent: &List, tokens: &[Token], is_solution: bool, candidates: &mut Vec<Candidate>) {
    for node in &parent.children {
        let (mut readings, is_nested) = match &node.kind {
            NodeKind::Atom(atom) if is_quoted(*atom) && !is_cell(*atom) => {
                (of_strings(&[*atom]), false)
            }
            NodeKind::List(list) if is_game(list) => (of_nested(list, node, tokens), true),
            NodeKind::List(list) if list.atoms().is_some() && list.error.is_none() => (
                of_list(list),
                list.children.len() > 1 && !list.atoms().into_iter().flatten().all(is_cell),
            ),
            NodeKind::List(list) => {
                search(list, tokens, is_solution, candidates);
                continue;
            }
            NodeKind::Atom(_) => continue,
        };
        let size_part = is_nested.then(|| add_leading_size(&mut readings, node, tokens)).flatten();
        let name = name_of(node, tokens, &readings, is_nested);
        match (name, &mut readings.moves) {
            (Some(Kind::Moves), moves) => {
                if let Some(Ok(found)) = moves {
                    found.is_1275 = is_nested && found.size.is_none() && !found.names_every_player;
                }
                readings.boards.clear();
            }
            (Some(Kind::Board), moves) if !readings.boards.is_empty() || !is_nested => {
                *moves = None
            }
            _ => {}
        }

        let has_marks = |found: &FoundBoard| found.board.marks().next().is_some();
        let is_drawn = readings
            .boards
            .iter()
            .any(|found| has_marks(found) && (name.is_some() || found.notes.is_empty()));
        let is_test = readings.found_moves().is_some_and(|found| {
            !found.moves.is_empty() && (name.is_some() || found.size.is_some())
        });
        let is_sure = is_nested || name.is_some();
        let is_candidate = if is_solution {
            is_drawn || is_test
        } else if is_sure {
            readings.is_complete() || readings.error().is_some()
        } else {
            readings.moves = None;
            readings.boards.iter().any(|found| found.board.size().get() >= MIN_UNNAMED_SIDE)
        };
        if is_candidate {
            let range = tokens[node.first].span.at..tokens[node.last].span.end();
            let source = if is_sure { Source::Literal } else { Source::Unnamed };
            let mut candidate = Candidate::new(range, source, readings);
            candidate.parts.extend(size_part);
            candidates.push(candidate);
        }
    }
}

/// Gives moves with no size the one that stands before them, and returns where that is.
fn add_leading_size(
    readings: &mut Readings,
    node: &Node,
    tokens: &[Token],
) -> Option<Range<usize>> {
    let found = readings.moves.as_mut()?.as_mut().ok().filter(|found| found.size.is_none())?;
    match leading_size::read(tokens, node.first, found) {
        Ok(token) => {
            let (span, n) = (token?.span, token?.number()?);
            found.size = Some(StatedSize { n, at: span.at });
            readings.boards.retain(|other| other.board.size().get().cast_signed() == n);
            Some(span.range())
        }
        Err(error) => {
            *readings = Readings::of_moves(Err(error));
            None
        }
    }
}

/// Returns the kind that the variable, key or function before a literal implies, as `moves =` does.
/// A word in a sentence, as in `my board has ('X', 'O')`, names only a literal that `is_nested`.
fn name_of(node: &Node, tokens: &[Token], readings: &Readings, is_nested: bool) -> Option<Kind> {
    // A type may stand between, as in `moves = new int[][] {…}`, but another statement may not.
    for index in (node.first.saturating_sub(NAME_LOOKBEHIND)..node.first).rev() {
        let token = tokens[index];
        if token.is_any(";,") || (tokens[index + 1].starts_line && !token.is_any("=:(")) {
            break;
        }
        if token.is_named(&["moves"]) {
            return Some(Kind::Moves);
        }
        // `tictactoe(` is LeetCode 1275's method, which takes pairs, or a class given a board.
        if token.is_named(&["tictactoe"]) && tokens[index + 1].is_any("(") {
            return match readings.found_moves() {
                _ if readings.boards.is_empty() => Some(Kind::Moves),
                Some(found) => (!found.names_every_player).then_some(Kind::Moves),
                None => Some(Kind::Board),
            };
        }
        let is_bound = is_nested
            || tokens[index + 1].is_joined
            || tokens.is_any(index + 1, ":=")
            || tokens.is_any(node.first - 1, "=");
        if token.is_named(&["board", "grid", "validtictactoe"]) && is_bound {
            return Some(Kind::Board);
        }
    }
    None
}

fn is_quoted(atom: Span) -> bool {
    atom.unquoted().len() < atom.len()
}

/// Whether an atom is one cell, such as `"x"`, and not a whole row, such as `"xo."`.
fn is_cell(atom: Span) -> bool {
    // `"   "`, `"___"` and `"120"` can be read as one value, but they are rows.
    value(atom).is_some_and(|value| {
        matches!(value, Value::Number(number) if CELL_NUMBERS.contains(&number))
            || atom.unquoted().len() < 2
            || !atom.unquoted().has_only("xo_* 012")
    })
}

/// Whether a list starts with a row of data, as `[[3], …` does and `[[row, col], …` does not.
fn is_game(list: &List) -> bool {
    let Some(first) = list.children.first().and_then(Node::list) else { return false };
    let Some(atoms) = first.atoms() else { return false };
    let starts_cleanly = |error: ReadError| {
        atoms.first().is_some_and(|atom| atom.at < error.at) || error.cause != Cause::Unexpected
    };
    let is_data = first.row().is_ok() || atoms.first().is_some_and(|&atom| value(atom).is_some());
    is_data && list.error.is_none_or(|error| error.at >= first.at && starts_cleanly(error))
}

/// Reads a list of lists, unless the expression goes on, as in `[[0,0,0]] * 3` or `[[0,0]] + rest`.
fn of_nested(list: &List, node: &Node, tokens: &[Token]) -> Readings {
    let after = tokens.get(node.last + 1).filter(|next| !next.starts_line);
    let opened =
        tokens[..node.first].iter().rev().take(BRACKET_LOOKBEHIND).any(|token| token.is_any("["));
    let is_unfinished = |next: &&Token| {
        next.span.starts_with("*") && next.span.find("**").is_none()
            || next.is_any("+")
            || (next.is_any("]") && !opened)
    };
    match list.error.or(after.filter(is_unfinished).map(|next| Cause::Unexpected.at(next.span.at)))
    {
        Some(error) => {
            Readings { moves: Some(Err(error)), boards: Vec::new(), board_error: Some(error) }
        }
        None => of_list(list),
    }
}

/// Reads a list of rows, of strings or of cells.
fn of_list(list: &List) -> Readings {
    if let Some(atoms) = list.atoms() {
        let are_rows =
            !atoms.iter().all(|&atom| is_cell(atom)) || (atoms.len() == 1 && is_quoted(atoms[0]));
        return if are_rows { of_strings(&atoms) } else { of_cells(list.at, &atoms) };
    }
    let row_of = |child: &Node| match &child.kind {
        NodeKind::List(row) => row.row(),
        NodeKind::Atom(atom) => Err(Cause::Unexpected.at(atom.at)),
    };
    let rows = match list.children.iter().map(row_of).collect::<Result<Vec<Row>, ReadError>>() {
        Ok(rows) => rows,
        Err(error) => return Readings { board_error: Some(error), ..Readings::default() },
    };
    let moves = Some(as_moves(&rows)).filter(|moves| moves.is_ok() || look_like_moves(&rows));
    let moves = gap_in_moves(&rows).map(Err).or(moves);
    with_board(Readings { moves, ..Readings::default() }, as_board(&rows))
}

/// Reads a flat list as all the cells of a board, as one move, or, if it is empty, as no moves.
fn of_cells(at: usize, atoms: &[Span]) -> Readings {
    let Ok(row) = Row::of_cells(atoms.first().map_or(at, |atom| atom.unquoted().at), atoms) else {
        return Readings::default();
    };
    let moves = as_moves(&Vec::from_iter((!atoms.is_empty()).then(|| row.clone()))).ok().map(Ok);
    let board = as_flat_board(&row);
    let has_marks = row.items.iter().any(|item| matches!(item.value, Value::Mark(_)));
    let readings = Readings { moves, ..Readings::default() };
    if board.is_ok() || has_marks { with_board(readings, board) } else { readings }
}

/// Reads strings as lines: `["xo", ".x"]`, `["0,0", "1,1"]` or `"xo/.x"`.
fn of_strings(atoms: &[Span]) -> Readings {
    let lines = map_spans(atoms, |atom| {
        let inside = atom.unquoted();
        inside.slice(0, inside.len() - if inside.ends_with("\\n") { "\\n".len() } else { 0 })
    });
    let mut readings = tuples::read(&lines);
    readings.add(grid::read(&lines, Edges::Exact));
    if readings.is_complete()
        || lines.len() < 2
        || !lines.iter().all(|line| line.has_only("xo._-*# "))
    {
        return readings;
    }
    // A web page collapses `"   "` to `" "`, so the strings may be cells or damaged rows.
    let rows: Result<Vec<Row>, _> = lines.iter().copied().map(Row::of_characters).collect();
    match rows {
        Ok(_) if lines.iter().all(|&line| line.len() != lines.len() && value(line).is_some()) => {
            of_cells(lines[0].at, &lines)
        }
        Ok(rows) => with_board(readings, as_board(&rows)),
        Err(_) => readings,
    }
}

/// Adds boards to `readings`, or else the reason why there is none.
fn with_board(mut readings: Readings, boards: Result<Vec<FoundBoard>, ReadError>) -> Readings {
    match boards {
        Ok(boards) => boards.into_iter().for_each(|found| readings.add_board(found)),
        Err(error) => readings.board_error = Some(error),
    }
    readings
}

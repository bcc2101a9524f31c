//! A table as a move list.

use super::error::{Cause, Fault};
use super::labels::{Labels, Placed};
use super::options::ParseOptions;
use super::reading::{Content, MoveList, Note, Reading, WrittenMove};
use super::table::{Item, Row, Table, Value};
use crate::cell::Player;
use crate::game::default_player;
use crate::size::Size;

impl Table {
    /// Each row is a move, after an optional first row that holds only the size.
    pub fn as_moves(&self, labels: &Labels, options: ParseOptions) -> Result<Reading, Fault> {
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        rows.retain(|row| row.items.is_empty() || !row.filled().is_empty());
        if rows.is_empty() && !self.rows.is_empty() {
            return Err(Cause::Empty.at(0));
        }
        let size_row = match rows.first().map(|row| row.filled()) {
            Some(&[Item { at, value: Value::Number(n) }]) => Some((at, n)),
            _ => None,
        };
        let mut notes = Vec::new();
        let n = match size_row.or(labels.size) {
            Some((at, n)) => checked_size(at, n, options)?,
            None => {
                notes.push(Note::SizeAssumed);
                options.default_size
            }
        };

        let mut moves: Vec<WrittenMove> = Vec::new();
        let mut names_players = true;
        for row in &rows[usize::from(size_row.is_some())..] {
            let (row, col, player) = read_move(row)?;
            names_players &= player.is_some();
            let player = player.unwrap_or(default_player(moves.last().map(|last| last.player)));
            moves.push(WrittenMove { row, col, player });
        }
        if !names_players {
            notes.push(Note::PlayersAssumed);
        }

        let output = one_for_each(&labels.output, moves.len())?;
        let expected = one_for_each(&labels.expected, moves.len())?;
        let list = MoveList { n, moves, output, expected, outcome: labels.outcome };
        Ok(Reading { content: Content::Moves(list), notes })
    }
}

pub fn checked_size(at: usize, n: isize, options: ParseOptions) -> Result<Size, Fault> {
    let max = options.max_size;
    let size = Size::new(n.max(0).unsigned_abs()).ok().filter(|size| size.get() <= max.get());
    size.ok_or(Cause::BadSize { n, max }.at(at))
}

fn read_move(row: &Row) -> Result<(isize, isize, Option<Player>), Fault> {
    let (first, second, player) = match row.filled() {
        _ if row.is_run => return Err(Cause::BadMove.at(row.at)),
        [first, second] => (first, second, None),
        [player @ Item { value: Value::Mark(_), .. }, first, second] | [first, second, player] => {
            (first, second, Some(player))
        }
        _ => return Err(Cause::BadMove.at(row.at)),
    };
    let coordinate = |item: &Item| match item.value {
        Value::Number(index) => Ok(index),
        _ => Err(Cause::BadMove.at(item.at)),
    };
    let read_player = |item: &Item| {
        match item.value {
            Value::Mark(player) => Some(player),
            Value::Number(number) => Player::from_number(number),
            _ => None,
        }
        .ok_or(Cause::BadPlayer.at(item.at))
    };
    Ok((coordinate(first)?, coordinate(second)?, player.map(read_player).transpose()?))
}

fn one_for_each(
    returns: &Option<Placed<Vec<isize>>>,
    moves: usize,
) -> Result<Option<Vec<isize>>, Fault> {
    match returns {
        Some((at, values)) if values.len() != moves => {
            Err(Cause::ReturnCount { values: values.len(), moves }.at(*at))
        }
        _ => Ok(returns.as_ref().map(|(_, values)| values.clone())),
    }
}

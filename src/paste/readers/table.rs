//! Reads moves from a table whose header names its columns, such as `player,col,row`.

use super::as_moves::{as_moves, empty_column, gap_in_moves, player_of};
use super::candidate::{Candidate, FoundMoves, Readings, Source};
use crate::board::Player;
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::{Field, names_cell};
use crate::paste::lex::span::{Span, filter_spans, non_blank};
use crate::paste::lex::token::quoted_len;
use crate::paste::lex::value::{DIGITS, Row, Value, value};

/// The signs between a table's columns, from the surest to the least sure.
const SEPARATORS: [&str; 5] = ["|", ";", ",", "\t", " "];

/// A move needs its first two values, the row and the column.
const COORDINATES: usize = 2;

/// Reads the table under the first line that names both a row and a column.
pub fn read(lines: &[Span]) -> Option<Candidate> {
    let (start, header) =
        lines.iter().enumerate().find_map(|(index, &line)| Some((index, Header::of(line)?)))?;
    let rest = without_borders(&lines[start + 1..]);
    let body = &rest[..=rest.iter().rposition(|&line| header.is_row(line))?];
    let range = header.line.at..body.last()?.end();
    Some(Candidate::new(range, Source::Literal, Readings::of_moves(header.moves(body))))
}

/// Returns an error if a block would be a table of moves with no header, but for an empty column.
pub fn gap_in_block(block: &[Span]) -> Option<ReadError> {
    let lines = without_borders(block);
    let separator = SEPARATORS
        .into_iter()
        .find(|separator| lines.iter().all(|line| line.has_any(separator)))?;
    let row_of = |line: &Span| {
        let unframed = line.skip(usize::from(line.starts_with("|")));
        Row::of_cells(line.at, &unframed.split(separator)).ok()
    };
    gap_in_moves(&lines.iter().map(row_of).collect::<Option<Vec<Row>>>()?)
}

/// Fails if the plain lines at the offset `start` have a header that does not start with a row and
/// a col, such as `player,position`. A header in unknown words counts only if they `are_moves`.
pub fn check_header(text: Span, start: usize, are_moves: bool) -> Result<(), ReadError> {
    let lines = without_borders(&text.split("\n"));
    let first = lines.partition_point(|line| line.end() < start);
    // The header is the line above, or else the first line, if it was taken for that of a grid.
    let mut pairs = lines.windows(2).take(first + 1).skip(first.saturating_sub(1));
    let header =
        pairs.find(|pair| is_other_header(pair[0], pair[1], are_moves && pair[0].end() < start));
    header.map_or(Ok(()), |pair| Err(Cause::OtherOrder.at(pair[0].trim().at)))
}

fn is_other_header(line: Span, row: Span, are_moves: bool) -> bool {
    let above = line.trim_of(" \t#/");
    let Some(separator) = SEPARATORS.into_iter().find(|&it| above.has_any(it)) else {
        return false;
    };
    let names = non_blank(&above.split(separator));
    let is_known = |name: &&Span| {
        let name = name.split("(")[0].trim();
        Field::named(name).is_some() || names_cell(name) || name.is_one_of(&["move", "turn"])
    };
    let known = names.iter().filter(is_known).count();
    let fits = names.len() > 1 && names.len() == row.fields(" \t,;|").len();
    // A title has spaces between its words, and a header has one word for each column.
    let is_header = if separator == " " {
        fits && known > 1
    } else {
        let are_words = names.iter().all(|name| !name.trim().has_any(" :=[0123456789"));
        known > 1 || (fits && are_moves && (known > 0 || are_words))
    };
    let says = |column: usize, field| {
        names[column].fields(" :()").into_iter().any(|word| Field::named(word) == Some(field))
    };
    is_header && !(says(0, Field::Row) && says(1, Field::Col))
}

fn without_borders<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    filter_spans(lines, |line| !line.has_only("-=+|:,; \t"))
}

struct Header<'a> {
    line: Span<'a>,
    separator: &'static str,
    /// The index of the column that holds each [`Field`].
    columns: [Option<usize>; 3],
    /// The offset of a column named `x` beside one named `y`. Either could be the row.
    x_column: Option<usize>,
}

impl<'a> Header<'a> {
    fn of(line: Span<'a>) -> Option<Header<'a>> {
        if line.has_any("()[]{}=:") {
            return None;
        }
        let separator = SEPARATORS.into_iter().find(|separator| line.trim().has_any(separator))?;
        let mut header = Header { line, separator, columns: [None; 3], x_column: None };
        let names = header.fields(line);
        for (column, &name) in names.iter().enumerate() {
            if let Some(field) = Field::named(name) {
                header.columns[field as usize] = Some(column);
            }
        }
        let position =
            |axis| names.iter().position(|name| name.trim_of(" \t\"'").is_one_of(&[axis]));
        if let ([None, _, player], Some(x), Some(y)) =
            (header.columns, position("x"), position("y"))
        {
            header.columns = [Some(x), Some(y), player];
            header.x_column = Some(names[x].trim().at);
        }
        // `Enter a row and a column` names both too, but it has too many other words.
        let is_sentence = separator == " " && names.len() > header.named_columns().count() + 1;
        let has_coordinates = matches!(header.columns, [Some(_), Some(_), _]);
        (has_coordinates && !is_sentence && !line.has_any(DIGITS)).then_some(header)
    }

    /// Returns the columns that are named, in the order row, col, player.
    fn named_columns(&self) -> impl Iterator<Item = usize> {
        self.columns.into_iter().flatten()
    }

    /// Splits a line into its fields. A separator inside quotes does not split.
    fn fields(&self, line: Span<'a>) -> Vec<Span<'a>> {
        if self.separator == " " {
            return line.trim().fields(" ");
        }
        let (mut fields, mut start, mut at) = (Vec::new(), 0, 0);
        while at <= line.len() {
            if at == line.len() || line.skip(at).starts_with(self.separator) {
                fields.push(line.slice(start, at));
                start = at + 1;
            }
            at += quoted_len(line, at).unwrap_or(1);
        }
        fields
    }

    /// Whether `line` is meant as a row of the table: it has two numbers, or it has a field under
    /// every named column and a number or a mark in one of them, as `1,,O` does.
    fn is_row(&self, line: Span<'a>) -> bool {
        let fields = self.fields(line);
        let named: Option<Vec<Value>> =
            self.named_columns().map(|column| value(*fields.get(column)?)).collect();
        let is_filled = |value: &Value| matches!(value, Value::Number(_) | Value::Mark(_));
        fields.iter().filter(|field| field.has_any(DIGITS)).count() >= COORDINATES
            || named.is_some_and(|values| values.iter().any(is_filled))
    }

    fn moves(&self, body: &[Span<'a>]) -> Result<FoundMoves, ReadError> {
        if let Some(at) = self.x_column {
            return Err(Cause::UnknownName.at(at));
        }
        let table: Vec<Vec<Span>> = body.iter().map(|&line| self.fields(line)).collect();
        let mut rows = Vec::new();
        for (line, fields) in body.iter().zip(&table) {
            let field =
                |column: usize| fields.get(column).copied().unwrap_or(line.skip(line.len()));
            let cells: Vec<Span> = self.named_columns().map(field).collect();
            rows.push(Row::of_cells(line.at, &cells).or(Err(Cause::BadMove.at(line.at)))?);
        }
        if let Some(error) = empty_column(&rows, COORDINATES) {
            return Err(error);
        }
        // A first row of one number would be taken for the size.
        if let Some(short) = rows.iter().find(|row| row.filled().len() < COORDINATES) {
            return Err(Cause::BadMove.at(short.at));
        }
        let mut found = as_moves(&rows)?;

        for (column, name) in self.fields(self.line).iter().enumerate() {
            if self.named_columns().any(|known| known == column) {
                continue;
            }
            let cells = table.iter().map(|fields| fields.get(column).copied());
            found.skips_column |= cells.clone().flatten().any(|cell| !cell.is_blank());

            // A column such as `turn` that holds only 1 and 2 may be the player. If it disagrees
            // with the turns that were assumed, the table is refused.
            let players: Option<Vec<Player>> = cells.map(|cell| player_of(value(cell?)?)).collect();
            let assumed = found.moves.iter().map(|written| written.player);
            if self.columns[Field::Player as usize].is_none()
                && players.is_some_and(|players| assumed.ne(players))
            {
                return Err(Cause::UnknownName.at(name.trim().at));
            }
        }
        Ok(found)
    }
}

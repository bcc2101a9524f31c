//! The nouns of the game: [`Size`], [`Player`], [`Cell`], [`Move`], [`Line`] and [`Board`].

use std::fmt;

use serde::{Serialize, Serializer};

use crate::error::Error;

/// The side of a board, from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Size(usize);

impl Size {
    /// The largest board.
    pub const MAX: Size = Size(1000);
    /// The usual 3×3 board.
    pub const CLASSIC: Size = Size(3);
    pub(crate) const TWO: Size = Size(2);

    /// Checks that `n` is from 1 to [`Size::MAX`].
    pub fn new(n: usize) -> Result<Size, Error> {
        if (1..=Size::MAX.0).contains(&n) { Ok(Size(n)) } else { Err(Error::BadSize { n }) }
    }

    /// The number of cells in a line.
    pub fn get(self) -> usize {
        self.0
    }

    /// The number of cells on the board.
    pub fn area(self) -> usize {
        self.0 * self.0
    }

    /// The cell at these coordinates, which are signed because people do write `-1`.
    pub fn cell(self, row: isize, col: isize) -> Result<Cell, Error> {
        match (usize::try_from(row), usize::try_from(col)) {
            (Ok(row), Ok(col)) if row < self.0 && col < self.0 => Ok(Cell { row, col }),
            _ => Err(Error::OffBoard { row, col, n: self.0 }),
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |col| Cell { row, col }))
    }

    /// All 2n + 2 lines: the rows, the columns, then the two diagonals.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let rows = (0..self.0).map(Line::Row);
        let cols = (0..self.0).map(Line::Col);
        rows.chain(cols).chain([Line::Diag, Line::AntiDiag])
    }
}

/// One of the two players. Serialized as LeetCode numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1, who adds +1.
    X = 1,
    /// Player 2, who adds -1.
    O = 2,
}

impl Player {
    /// The player whom LeetCode calls `number`.
    pub fn from_number(number: isize) -> Option<Player> {
        match number {
            1 => Some(Player::X),
            2 => Some(Player::O),
            _ => None,
        }
    }

    /// The other player.
    pub fn opponent(self) -> Player {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }

    /// What one of this player's marks adds to a count.
    pub fn sign(self) -> i32 {
        match self {
            Player::X => 1,
            Player::O => -1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Player::X => "X",
            Player::O => "O",
        })
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// LeetCode's number for a winner or a mark: 1, 2, or 0 for nobody.
pub fn player_number(player: Option<Player>) -> u8 {
    player.map_or(0, |player| player as u8)
}

/// A square of the board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// The move that marks this cell.
    pub fn by(self, player: Player) -> Move {
        Move { row: self.row, col: self.col, player }
    }

    /// The two to four lines through this cell.
    pub fn lines(self, size: Size) -> impl Iterator<Item = Line> {
        [Line::Row(self.row), Line::Col(self.col), Line::Diag, Line::AntiDiag]
            .into_iter()
            .filter(move |line| line.contains(self, size))
    }
}

/// A mark put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Move {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
    /// Whose mark it is.
    pub player: Player,
}

impl Move {
    /// Where the mark goes.
    pub fn cell(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }
}

/// A line of n cells that wins the game. Written `R0`, `C2`, `diag` or `antiDiag`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row, by index.
    Row(usize),
    /// A column, by index.
    Col(usize),
    /// From the top left to the bottom right.
    Diag,
    /// From the top right to the bottom left.
    AntiDiag,
}

impl Line {
    /// The line that is displayed as `name`.
    pub fn from_name(name: &str) -> Option<Line> {
        match name.split_at_checked(1)? {
            ("R", row) => row.parse().ok().map(Line::Row),
            ("C", col) => col.parse().ok().map(Line::Col),
            _ if name == "diag" => Some(Line::Diag),
            _ if name == "antiDiag" => Some(Line::AntiDiag),
            _ => None,
        }
    }

    /// Whether `cell` is on this line.
    pub fn contains(self, cell: Cell, size: Size) -> bool {
        match self {
            Line::Row(row) => cell.row == row,
            Line::Col(col) => cell.col == col,
            Line::Diag => cell.row == cell.col,
            Line::AntiDiag => cell.row.checked_add(cell.col) == Some(size.0 - 1),
        }
    }

    /// This line's cells, from the top or from the left.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.0).map(move |i| match self {
            Line::Row(row) => Cell { row, col: i },
            Line::Col(col) => Cell { row: i, col },
            Line::Diag => Cell { row: i, col: i },
            Line::AntiDiag => Cell { row: i, col: size.0 - 1 - i },
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Row(row) => write!(f, "R{row}"),
            Line::Col(col) => write!(f, "C{col}"),
            Line::Diag => f.write_str("diag"),
            Line::AntiDiag => f.write_str("antiDiag"),
        }
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Marks on a grid, whether or not a game could have put them there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    marks: Vec<Option<Player>>,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board { size, marks: vec![None; size.area()] }
    }

    /// Reads n rows of n characters: `X`, `O`, and `.` or a space for an empty cell.
    /// For looser text, use [`parse`](crate::parse).
    pub fn from_rows<Row: AsRef<str>>(rows: &[Row]) -> Result<Board, Error> {
        let size = Size::new(rows.len())?;
        let mut marks = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().enumerate() {
            let bad_row = Error::BadRow { row, n: size.0 };
            if text.as_ref().len() != size.0 {
                return Err(bad_row);
            }
            for symbol in text.as_ref().bytes() {
                marks.push(match symbol {
                    b'X' | b'x' => Some(Player::X),
                    b'O' | b'o' => Some(Player::O),
                    b'.' | b' ' => None,
                    _ => return Err(bad_row),
                });
            }
        }
        Ok(Board { size, marks })
    }

    /// The rows as [`Board::from_rows`] reads them, such as `XO.`.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |mark: &Option<Player>| match mark {
            Some(Player::X) => 'X',
            Some(Player::O) => 'O',
            None => '.',
        };
        self.marks.chunks(self.size.0).map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// The side of this board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark on `cell`. A cell off the board has none.
    pub fn get(&self, cell: Cell) -> Option<Player> {
        let n = self.size.0;
        if cell.row < n && cell.col < n { self.marks[cell.row * n + cell.col] } else { None }
    }

    /// Every mark, row by row.
    pub fn marks(&self) -> impl Iterator<Item = Move> {
        self.size.cells().filter_map(|cell| Some(cell.by(self.get(cell)?)))
    }

    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Player>) {
        self.marks[cell.row * self.size.0 + cell.col] = mark;
    }

    pub(crate) fn values_stored(&self) -> usize {
        self.marks.len()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

//! The games that every task's suite is built on.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::board::{Cell, Line, Player, Size};
use crate::game::Game;
use crate::random::Random;

/// Up to this size, every board that a game can reach is tested.
const LARGEST_EXHAUSTIVE: usize = 3;
/// Up to this size, every line is won with each of its cells last.
pub const LARGEST_THOROUGH: usize = 6;
/// The larger sizes, which get only a few games each. At 12 an index has two digits, bit masks and
/// packed keys break at a power of two or beside one, and 100 is LeetCode's limit.
const LARGE_SIZES: [usize; 15] = [7, 8, 9, 10, 12, 15, 16, 17, 31, 32, 33, 63, 64, 65, 100];
/// This size is played until the board is full, which takes over 1,000 moves.
const FULL_SIZE: usize = 33;
/// These sizes have crowded games too. Larger ones would be slow for a solution that scans.
const CROWDED_SIZES: [usize; 2] = [12, 17];
/// The widths that people assume when they make a cell's key as `row * width + col`.
const KEY_WIDTHS: [usize; 7] = [10, 16, 20, 31, 32, 50, 64];
/// How many random games each player starts at each size up to [`LARGEST_THOROUGH`].
const RANDOM_GAMES: usize = 40;
/// How many random fillings [`Generator::add_game`] tries before it gives up.
const ATTEMPTS: usize = 50;

/// The same few thousand games every time, from the smallest board to the largest.
pub fn all() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let sizes = (2..=LARGEST_THOROUGH).chain(LARGE_SIZES).flat_map(Size::new);
        let by_size: Vec<Vec<Game>> = sizes.map(games_of_size).collect();
        // Repeating some games at the end exposes state that a solution keeps between games.
        let repeats = by_size[..LARGEST_THOROUGH - 1].iter().flat_map(|games| games.first());
        let repeats: Vec<Game> = repeats.cloned().collect();
        by_size.into_iter().flatten().chain(repeats).collect()
    });
    &GAMES
}

/// The size is also the random seed, so its games never vary.
fn games_of_size(size: Size) -> Vec<Game> {
    let n = size.get();
    let mut generator = Generator { size, random: Random::new(n as u32), games: Vec::new() };
    for player in Player::BOTH {
        if n <= LARGEST_EXHAUSTIVE {
            generator.every_board(&mut Game::of_size(size), player, &mut HashSet::new());
        }
        if n <= LARGEST_THOROUGH {
            for line in size.lines() {
                generator.wins(line, player);
                generator.near_misses(line, player);
            }
            generator.double_wins(player);
            generator.false_lines(player);
            (0..RANDOM_GAMES).for_each(|_| generator.random_game(player));
        } else {
            generator.a_few_wins(player);
        }
        if CROWDED_SIZES.contains(&n) {
            generator.crowded_wins(player);
        }
    }
    if n == FULL_SIZE {
        generator.random_game(Player::X);
        let own = generator.random.shuffled(Line::AntiDiag.cells(size));
        generator.add_game(Player::O, &own, &[], size.area());
    }
    // A bug tends to affect whole lines, so sorting by winning line puts equal replies together.
    // That keeps the result line short, since it lists only the changes.
    generator.games.sort_by_cached_key(|game| {
        let won = game.winning_lines().next();
        size.lines().position(|line| Some(line) == won).unwrap_or(usize::MAX)
    });
    generator.games
}

/// The game in which `player` marks `own` in order and moves last, and the opponent marks `others`
/// in between. There is none if they could not take turns, or if a move is illegal.
pub fn ending_with(size: Size, player: Player, own: &[Cell], others: &[Cell]) -> Option<Game> {
    let first = match own.len().checked_sub(others.len())? {
        0 => player.opponent(),
        1 => player,
        _ => return None,
    };
    let mut game = Game::of_size(size);
    for ply in 0..own.len() + others.len() {
        let mover = if ply % 2 == 0 { first } else { first.opponent() };
        let cell = if mover == player { own[ply / 2] } else { others[ply / 2] };
        game.make_move_as(cell.row, cell.col, mover).ok()?;
    }
    Some(game)
}

/// Collects the games of one size. Most of its methods add one family of games.
struct Generator {
    size: Size,
    random: Random,
    games: Vec<Game>,
}

impl Generator {
    /// Adds games that between them pass through every board that can follow from `game`.
    fn every_board(&mut self, game: &mut Game, mover: Player, seen: &mut HashSet<String>) {
        let made = self.games.len();
        for cell in self.size.cells() {
            if game.make_move_as(cell.row, cell.col, mover).is_ok() {
                if seen.insert(game.position().board().to_string()) {
                    self.every_board(game, mover.opponent(), seen);
                }
                game.undo();
            }
        }
        if self.games.len() == made {
            self.games.extend(Game::from_moves(self.size, &game.moves()[..game.ply()]));
        }
    }

    /// Adds games that `player` wins on `line`.
    ///
    /// Each cell of the line is the winning move three times: as early as possible, after the
    /// opponent started, and after some extra marks. One more game wins on the board's last empty
    /// cell.
    fn wins(&mut self, line: Line, player: Player) {
        let n = self.size.get();
        for last in line.cells(self.size) {
            let own = self.ending_on(last, &[line]);
            let extra = 2 + self.random.below(2 * n - 3);
            for length in [2 * n - 1, 2 * n, 2 * n - 1 + extra] {
                self.add_game(player, &own, &[], length);
            }
        }
        let own = self.random.shuffled(line.cells(self.size));
        self.add_game(player, &own, &[], self.size.area());
    }

    /// Adds games in which both players mark `line`, so that it is full but not won: `player` lacks
    /// one cell, or blocks the last cell, or holds half of them.
    fn near_misses(&mut self, line: Line, player: Player) {
        let n = self.size.get();
        for gap in line.cells(self.size) {
            let rest = &self.ending_on(gap, &[line])[..n - 1];
            self.add_game(player, rest, &[gap], 2 * n - 1);
            self.add_game(player, &[gap], rest, 2 * n - 2);
        }
        let cells = self.random.shuffled(line.cells(self.size));
        self.add_game(player, &cells[n / 2..], &cells[..n / 2], n);
    }

    /// Adds a game for every way in which one move can fill two lines.
    fn double_wins(&mut self, player: Player) {
        for last in self.size.cells() {
            let lines: Vec<Line> = last.lines(self.size).collect();
            for (index, &one) in lines.iter().enumerate() {
                for &other in &lines[index + 1..] {
                    let own = self.ending_on(last, &[one, other]);
                    self.add_game(player, &own, &[], 2 * own.len() - 1);
                }
            }
        }
    }

    /// Adds games in which n marks only look like a line to faulty index arithmetic: diagonals that
    /// wrap around the board, and rows that run on into the next row.
    fn false_lines(&mut self, player: Player) {
        let n = self.size.get();
        for shift in 1..n {
            let shapes: [&dyn Fn(usize) -> Cell; 3] = [
                &|i| Cell { row: i, col: (i + shift) % n },
                &|i| Cell { row: i, col: (2 * n - 1 - i - shift) % n },
                &|i| Cell { row: (i + shift) / n, col: (i + shift) % n },
            ];
            for shape in shapes {
                self.add_game(player, &(0..n).map(shape).collect::<Vec<_>>(), &[], 2 * n - 1);
            }
        }
    }

    /// Adds the games for a large board: a win on each kind of line, and one random game. The
    /// largest boards get fewer, because a solution that scans them is slow.
    fn a_few_wins(&mut self, player: Player) {
        let n = self.size.get();
        let lines: &[Line] = match (n, player) {
            (..50, _) => &[Line::Row(n - 1), Line::Col(n - 1), Line::Diag, Line::AntiDiag],
            (63 | 65, Player::X) => &[Line::Row(n - 1)],
            (63 | 65, Player::O) => &[Line::Col(n - 1)],
            (100, Player::X) => &[Line::Row(n - 1), Line::Col(0), Line::Diag],
            (100, Player::O) => &[Line::Col(n - 1), Line::Row(0), Line::AntiDiag],
            (_, Player::X) => &[Line::Row(n - 1), Line::Diag],
            (_, Player::O) => &[Line::Col(n - 1), Line::AntiDiag],
        };
        for &line in lines {
            let mut own = self.random.shuffled(line.cells(self.size));
            // With too small a width, one of these earlier marks has the key of the winning cell.
            let widths = KEY_WIDTHS.into_iter().filter(|&width| width < n);
            let twins: Vec<Cell> = match line {
                Line::Row(row @ 1..) => widths.map(|col| Cell { row: row - 1, col }).collect(),
                Line::Col(col @ 1..) => widths.map(|row| Cell { row, col: col - 1 }).collect(),
                _ => Vec::new(),
            };
            if !twins.is_empty() {
                own.sort_by_key(|cell| cell.row == 0 || cell.col == 0);
            }
            let own = [twins, own].concat();
            // The opponent fills a line across, so that every row and column gets a mark and none is
            // cancelled by chance. A solution that gives two lines one sum then miscounts.
            let across = match line {
                Line::Row(_) => Line::Col(n / 3),
                _ => Line::Row(n / 3),
            };
            let others: Vec<Cell> =
                across.cells(self.size).filter(|cell| !own.contains(cell)).collect();
            self.add_game(player, &own, &others, 2 * own.len() - 1);
        }
        if n <= CROWDED_SIZES[1] {
            self.random_game(player);
        }
    }

    /// Adds games in which a line lacks one cell while most of the board is marked. X marks the rest
    /// of that line last, and O first. They show a solution that takes two cells for one, as a key that joins
    /// the digits does with (1, 11) and (11, 1).
    fn crowded_wins(&mut self, player: Player) {
        let n = self.size.get();
        let gaps =
            [(Line::Row(1), Cell { row: 1, col: 11 }), (Line::Col(1), Cell { row: 11, col: 1 })];
        for (line, gap) in gaps {
            let elsewhere = self.size.cells().filter(|&cell| !line.contains(cell, self.size));
            let elsewhere = self.random.shuffled(elsewhere);
            // The player can mark under half of the board in one game, so it takes three.
            for extra in elsewhere.chunks(n * n / 3) {
                let mut own = self.ending_on(gap, &[line]);
                let at = if player == Player::X { 0 } else { n - 1 };
                own.splice(at..at, extra.iter().copied());
                self.add_game(player, &own, &[], 2 * own.len() - 1);
            }
        }
    }

    /// Adds a game of random moves, played to its end. On a larger board that is usually a draw.
    fn random_game(&mut self, first: Player) {
        let mut game = Game::of_size(self.size);
        let turns = [first, first.opponent()].into_iter().cycle();
        for (cell, mover) in self.random.shuffled(self.size.cells()).into_iter().zip(turns) {
            if game.make_move_as(cell.row, cell.col, mover).is_err() {
                break;
            }
        }
        self.games.push(game);
    }

    /// The cells of `lines` in a random order, with `last` at the end.
    fn ending_on(&mut self, last: Cell, lines: &[Line]) -> Vec<Cell> {
        let size = self.size;
        let is_wanted =
            |&cell: &Cell| cell != last && lines.iter().any(|line| line.contains(cell, size));
        let mut cells = self.random.shuffled(size.cells().filter(is_wanted));
        cells.push(last);
        cells
    }

    /// Adds a game of `length` moves in which the last moves of `player` are `own`, and the
    /// opponent's first moves are `others`. The remaining moves are random.
    ///
    /// Nothing is added if no such game is found, which can happen on a small board.
    fn add_game(&mut self, player: Player, own: &[Cell], others: &[Cell], length: usize) {
        let game = (0..ATTEMPTS).find_map(|_| {
            let is_free = |cell: &Cell| !own.contains(cell) && !others.contains(cell);
            let free = self.random.shuffled(self.size.cells().filter(is_free));
            let (extra, free) =
                free.split_at_checked(length.div_ceil(2).checked_sub(own.len())?)?;
            let fillers = free.get(..(length / 2).checked_sub(others.len())?)?;
            let (own, others) = ([extra, own].concat(), [others, fillers].concat());
            ending_with(self.size, player, &own, &others)
        });
        self.games.extend(game);
    }
}

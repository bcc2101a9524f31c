//! Finds the size that a text states outside its game: `TicTacToe(4)`, `n = 4` or `4x4`.

mod constructor;

use std::ops::Range;

use super::labels::Label;
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::names::MOVE_METHODS;
use crate::paste::lex::span::Span;
use crate::paste::lex::token::{Token, TokenKind, Tokens, tokens};
use crate::paste::readers::blocks::dimensions;
use crate::paste::readers::candidate::StatedSize;
use crate::paste::readers::{calls, table};
use constructor::Constructor;

/// The names of a variable or a key that holds the size, wherever it stands.
const SIZE_NAMES: &[&str] = &["n", "size", "board_size", "boardsize", "grid_size", "gridsize"];

/// The most calls that are examined because of their names, to keep the time linear.
const MAX_NAMED_CONSTRUCTORS: usize = 16;

/// The smallest `k = …` that is taken for k in a row. A smaller one is more likely a counter.
const MIN_K: isize = 3;

/// The most words on a line that only states a size, as `Board size: 4` does.
const MAX_SIZE_LINE_WORDS: usize = 2;

/// The most words on a line that only constructs a game: `let mut game = TicTacToe::new(4)`.
const MAX_CONSTRUCTOR_LINE_WORDS: usize = 5;

/// The smallest size that is read from `3 x 3`. With spaces, `1 x 1` and `2 x 2` may be cells.
const MIN_SPACED_SIDE: isize = 3;

/// What a text says about its size.
#[derive(Default)]
pub struct Sizes {
    constructor: Option<StatedSize>,
    variable: Option<StatedSize>,
    dimensions: Option<StatedSize>,
    /// The number of marks in a row that wins, from `k = 4`.
    k: Option<StatedSize>,
    /// The offset of a size's name whose value is no plain number, as in `"n": null`.
    pub unclear_at: Option<usize>,
    /// The offset of the call that constructs the game.
    pub constructed_at: Option<usize>,
    /// What is wrong with the constructors. It does not matter to a list that has its own size.
    pub error: Option<ReadError>,
    /// The parts of the text that were read.
    pub parts: Vec<Range<usize>>,
}

impl Sizes {
    pub fn read(lines: &[Span], is_solution: bool) -> Result<Sizes, ReadError> {
        let tokens = &tokens(lines)[..];
        // Under the header `row player col`, the line `3 X 3` is a move.
        let table = table::read(lines).map_or(0..0, |table| table.range);
        let receiver = calls::receiver(tokens);
        let receiver = receiver.as_deref().filter(|name| !name.is_empty());
        let (mut sizes, mut constructors) = (Sizes::default(), Vec::new());
        let mut index = 0;
        while index < tokens.len() {
            if table.contains(&tokens[index].span.at) {
                index += 1;
            } else if let Some(constructor) = Constructor::at(tokens, index, receiver) {
                index = constructor.tokens.end;
                constructors.push(constructor);
            } else if let Some(end) = sizes
                .read_variable(tokens, index, is_solution)?
                .or_else(|| sizes.read_dimensions(tokens, index))
            {
                sizes.add_part(&tokens[index..end]);
                index = end;
            } else {
                index += 1;
            }
        }
        sizes.error = sizes.read_constructors(tokens, &constructors).err();
        if sizes.constructor.is_none() {
            check_leetcode_constructor(tokens)?;
        }
        Ok(sizes)
    }

    /// Returns the most trusted size: a constructor's, then a variable's, then one such as `4x4`.
    pub fn best(&self) -> Option<StatedSize> {
        self.constructor.or(self.variable).or(self.dimensions)
    }

    /// Whether the text also states a size other than `n`.
    pub fn has_other_than(&self, n: isize) -> bool {
        [self.constructor, self.variable, self.dimensions].iter().flatten().any(|size| size.n != n)
    }

    /// Fails if the text says that fewer than `n` marks in a row win.
    pub fn check_k(&self, n: isize) -> Result<(), ReadError> {
        let short = self.k.filter(|k| (MIN_K..n).contains(&k.n));
        short.map_or(Ok(()), |k| Err(Cause::KInARow.at(k.at)))
    }

    /// Whether the size has a line to itself, and is not part of a sentence such as
    /// `Wrong answer when n = 4`.
    pub fn stands_alone(&self, lines: &[Span]) -> bool {
        let Some(size) = self.best() else { return false };
        let line = lines.iter().copied().find(|line| line.range().contains(&size.at));
        let words =
            tokens(line.as_slice()).iter().filter(|token| token.kind == TokenKind::Word).count();
        let is_constructed = self.constructor.is_some();
        words <= if is_constructed { MAX_CONSTRUCTOR_LINE_WORDS } else { MAX_SIZE_LINE_WORDS }
    }

    fn add_part(&mut self, tokens: &[Token]) {
        let ends = tokens.first().zip(tokens.last());
        self.parts.extend(ends.map(|(first, last)| first.span.at..last.span.end()));
    }

    /// Takes the size from the constructor of the object that makes the moves, or failing that from
    /// one that is known by its name. Two constructors of either kind are two games.
    fn read_constructors(
        &mut self,
        tokens: &[Token],
        all: &[Constructor],
    ) -> Result<(), ReadError> {
        let of_receiver = all.iter().filter(|call| call.makes_receiver);
        self.read_constructor(tokens, of_receiver.collect())?;
        if self.constructor.is_none() {
            let named = all.iter().filter(|call| !call.makes_receiver).take(MAX_NAMED_CONSTRUCTORS);
            let sized = named.filter(|call| call.takes_dimensions(tokens));
            self.read_constructor(tokens, sized.collect())?;
        }
        Ok(())
    }

    fn read_constructor(
        &mut self,
        tokens: &[Token],
        calls: Vec<&Constructor>,
    ) -> Result<(), ReadError> {
        // A call is cut out even if it is in error, or a reader could take `(5, 5)` for a move.
        for call in &calls {
            self.add_part(&tokens[call.tokens.clone()]);
        }
        match calls[..] {
            [] => {}
            [call] => {
                self.constructed_at.get_or_insert(call.offset(tokens));
                self.constructor = call.size(tokens)?;
            }
            [_, second, ..] => return Err(Cause::SecondGame.at(second.offset(tokens))),
        }
        Ok(())
    }

    /// Reads `n = 4` or `k = 4` at `index`, and returns the index after it.
    ///
    /// Two different sizes are two games, except in a solution, which may reuse the name.
    fn read_variable(
        &mut self,
        tokens: &[Token],
        index: usize,
        is_solution: bool,
    ) -> Result<Option<usize>, ReadError> {
        let is_k = tokens.is_named(index, &["k"]) && !is_solution;
        if !is_k && !tokens.is_named(index, SIZE_NAMES) {
            return Ok(None);
        }
        let label = Label::ending_at(tokens, index + 1);
        let Some((n, end)) = assigned_number(tokens, label.value).filter(|_| label.is_introduced)
        else {
            // `n: number` is a type, and `n = len(moves)` is not the board's size.
            let is_other = match tokens.is_any(index + 3, "(") {
                true => tokens.is_named(index + 4, &["moves"]),
                false => tokens.is_named(index + 2, &["int", "number", "usize", "i32"]),
            };
            let is_set = !is_k && !is_solution && !is_other && tokens.is_any(index + 1, ":=");
            self.unclear_at = self.unclear_at.or(is_set.then_some(tokens[index].span.at));
            return Ok(None);
        };
        let size = StatedSize { n, at: tokens[index].span.at };
        if is_k {
            self.k = Some(size);
        } else if self.variable.replace(size).is_some_and(|earlier| earlier.n != n) && !is_solution
        {
            return Err(Cause::SecondGame.at(size.at));
        }
        Ok(Some(end + usize::from(tokens.is_any(end, ",;"))))
    }

    /// Reads `4x4` or `4 x 4`. In the middle of a line, `4x4` is left in place to mark it as prose.
    fn read_dimensions(&mut self, tokens: &[Token], index: usize) -> Option<usize> {
        let token = tokens[index];
        let spaced = token.number().filter(|&n| {
            n >= MIN_SPACED_SIDE
                && tokens.is_named(index + 1, &["x"])
                && tokens.number(index + 2) == Some(n)
        });
        let n = dimensions(token.span).or(spaced)?;
        self.dimensions.get_or_insert(StatedSize { n, at: token.span.at });
        if spaced.is_some() {
            return Some(index + 3);
        }
        token.starts_line.then_some(index + 1 + usize::from(tokens.is_any(index + 1, ":,;")))
    }
}

/// Reads the number at `index`, or after a type there, as in `n: usize = 4`, and returns it with
/// the index after it. The `4` of `4 + 1` is not read.
fn assigned_number(tokens: &[Token], index: usize) -> Option<(isize, usize)> {
    let index =
        if tokens.is_word(index) && tokens.is_any(index + 1, "=") { index + 2 } else { index };
    let is_whole = !tokens.is_any(index + 1, "+-*") && !tokens.is_named(index + 1, &["*", "-"])
        || tokens.starts_line(index + 1);
    Some((tokens.number(index).filter(|_| is_whole)?, index + 1))
}

/// Whether a constructor's argument is named like a size, as `n`, `board_size` and `dim` are.
fn is_size_name(name: Span) -> bool {
    name.is_one_of(&["n", "width", "length", "rows"])
        || ["size", "dim", "side"].iter().any(|part| name.find(part).is_some())
}

/// Fails if a LeetCode test gives its constructor several arguments, as `["TicTacToe","move"]`
/// above `[[5,5,4],[0,0,1]]` does. A shorter list, or one that starts with 0 or 1, is just moves.
fn check_leetcode_constructor(tokens: &[Token]) -> Result<(), ReadError> {
    let starts_names = |&index: &usize| {
        tokens.is_any(index, "[")
            && tokens.is_named(index + 3, MOVE_METHODS)
            && tokens[index + 1].kind == TokenKind::Quoted
            && tokens.is_any(index + 2, ",")
            && !tokens.is_named(index + 1, MOVE_METHODS)
    };
    let starts_arguments =
        |&index: &usize| tokens.is_any(index, "[") && tokens.is_any(index + 1, "[");
    let Some(names) = (0..tokens.len()).find(starts_names) else { return Ok(()) };
    let Some(open) = (names..tokens.len()).find(starts_arguments) else { return Ok(()) };
    let is_end = |&at: &usize| tokens.is_any(at, "]") && !tokens.is_any(at + 1, ",");
    let calls = (names..open).take_while(|&at| !tokens.is_any(at, "]")).count() / 2;
    let entries = (open + 1..tokens.len()).take_while(|at| !is_end(at));
    let has_all = entries.filter(|&at| tokens.is_any(at, "[")).count() >= calls;
    match tokens.get(open + 2..open + 5) {
        Some([n, _, extra]) if has_all && n.number() > Some(1) && extra.number().is_some() => {
            Err(Cause::KInARow.at(extra.span.at))
        }
        _ => Ok(()),
    }
}

//! Joins the chosen readings to their size and their answers, and notes what was assumed.

use super::answers::{Answers, is_about_moves};
use super::labels::Labels;
use super::leftovers::Leftovers;
use super::preference::Choice;
use super::size::Sizes;
use crate::board::Size;
use crate::paste::error::{Cause, ReadError};
use crate::paste::lex::text::Text;
use crate::paste::options::ParseOptions;
use crate::paste::readers::candidate::{FoundBoard, FoundMoves, StatedSize};
use crate::paste::reading::{AnswerLabel, Content, Given, Kind, MoveList, Note, Paste, Reading};

/// Everything that goes into a [`Paste`].
pub struct Assembler<'a> {
    pub text: &'a Text<'a>,
    pub labels: &'a Labels,
    pub sizes: &'a Sizes,
    pub choice: &'a Choice,
    pub leftovers: &'a Leftovers,
    pub options: ParseOptions,
}

impl Assembler<'_> {
    /// Returns a paste for each reading of the likeliest kind, or the first error if there is none.
    pub fn pastes(&self) -> Result<Vec<Paste>, ReadError> {
        let readings = &self.choice.readings;
        let wants = |kind| self.options.kind.is_none_or(|wanted| wanted == kind);
        let mut outcomes: Vec<Result<Paste, ReadError>> = Vec::new();
        if wants(Kind::Moves) {
            outcomes.extend(readings.moves.clone().map(|moves| self.of_moves(moves?)));
        }
        // Moves that are in error do not give way to a board elsewhere in the text.
        if let (true, [Err(error)]) = (self.choice.has_two_parts, &outcomes[..]) {
            return Err(*error);
        }
        if wants(Kind::Board) {
            outcomes.extend(readings.boards.iter().map(|found| self.of_board(found.clone())));
            outcomes.extend(readings.board_error.map(Err));
        }
        let error = outcomes.iter().find_map(|outcome| outcome.as_ref().err().copied());
        let mut pastes: Vec<Paste> = outcomes.into_iter().flatten().collect();

        let likely = self.likely_kind();
        let is_likely = |paste: &Paste| Some(paste.reading.content.kind()) == likely;
        if pastes.iter().any(is_likely) {
            pastes.retain(is_likely);
        }
        if pastes.is_empty() { Err(error.unwrap_or(Cause::Empty.at(0))) } else { Ok(pastes) }
    }

    /// Returns the kind to prefer when a text can be read both as moves and as a board.
    fn likely_kind(&self) -> Option<Kind> {
        // -1 is a usual way to write O, and a very unusual coordinate.
        let is_negative = self.choice.readings.found_moves().is_some_and(|found| {
            found.moves.iter().any(|written| written.row.min(written.col) < 0)
        });
        let is_test = self.labels.answers.iter().any(|answer| is_about_moves(answer, self.text));
        self.labels.kind.or(is_negative.then_some(Kind::Board)).or(is_test.then_some(Kind::Moves))
    }

    fn of_moves(&self, found: FoundMoves) -> Result<Paste, ReadError> {
        let answers = Answers::of(self.labels, self.text, Some(&found))?;
        let (n, size_note) = self.size_of_moves(&found, &answers)?;
        let notes = [
            size_note,
            (!found.names_every_player).then_some(Note::PlayersAssumed),
            answers.assumes_order.then_some(Note::AnswerOrderAssumed),
        ];
        let numbers = |label| {
            answers.given(label).find_map(|given| match given {
                Given::Returns(all) if all.len() == found.moves.len() => {
                    all.iter().map(|each| each.number).collect()
                }
                _ => None,
            })
        };
        let (output, expected) = (numbers(AnswerLabel::Output), numbers(AnswerLabel::Expected));
        let outcome = answers.given(AnswerLabel::Output).find_map(|given| match given {
            Given::Verdict(word) => word.outcome(),
            Given::Returns(_) => None,
        });
        let skips_text = found.skips_column;
        let content = Content::Moves(MoveList { n, moves: found.moves, output, expected, outcome });
        self.paste(content, n, notes.into_iter().flatten().collect(), answers, skips_text)
    }

    /// Returns the size of a move list, with a note if the text does not state it.
    fn size_of_moves(
        &self,
        found: &FoundMoves,
        answers: &Answers,
    ) -> Result<(Size, Option<Note>), ReadError> {
        if let Some(size) = found.size {
            return Ok((self.checked(size)?, None));
        }
        // A constructor between two calls starts a new game.
        let restart = self.sizes.constructed_at.filter(|at| self.choice.range.contains(at));
        if let Some(error) = self.sizes.error.or(restart.map(|at| Cause::SecondGame.at(at))) {
            return Err(error);
        }
        if let Some(size) = self.sizes.best().or(self.choice.drawn_size) {
            return Ok((self.checked(size)?, None));
        }
        if let Some(at) = self.sizes.unclear_at {
            return Err(Cause::UnclearSize.at(at));
        }
        let is_1275 =
            answers.outcomes().next().is_some() || (found.is_1275 && self.options.kind.is_none());
        if is_1275 && found.fits(Size::CLASSIC.get().cast_signed()) {
            return Ok((Size::CLASSIC, Some(Note::SizeOf1275)));
        }
        self.check_assumable(found)?;
        Ok((self.options.default_size, Some(Note::SizeAssumed)))
    }

    /// Fails if the text gives a reason to think that the default size is wrong.
    fn check_assumable(&self, found: &FoundMoves) -> Result<(), ReadError> {
        let assumed = self.options.default_size.get().cast_signed();
        let last = found.moves.iter().map(|written| written.row.max(written.col)).max();
        let is_rival = |size: &&StatedSize| size.n != assumed && last < Some(size.n);
        if let Some(rival) = self.leftovers.possible_sizes.iter().find(is_rival)
            && self.choice.is_code
        {
            return Err(Cause::UnclearSize.at(rival.at));
        }
        if !found.fits(assumed)
            && self.options.kind.is_none()
            && self.could_be_numbered_cells(found)
        {
            return Err(Cause::NumberedCells.at(self.choice.range.start));
        }
        Ok(())
    }

    /// Whether the moves may be a 3×3 board with one mark in each row and a different number in
    /// each empty cell, such as `7 | 8 | X` above `4 | 5 | X` and `1 | 2 | O`.
    fn could_be_numbered_cells(&self, found: &FoundMoves) -> bool {
        let (n, area) = (Size::CLASSIC.get(), Size::CLASSIC.area().cast_signed());
        let written = self.text.whole().slice(self.choice.range.start, self.choice.range.end);
        let letters = written.bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        let numbers: Vec<isize> =
            found.moves.iter().flat_map(|each| [each.row, each.col]).collect();
        let is_cell_number =
            |(index, number)| (0..=area).contains(number) && !numbers[..index].contains(number);
        [found.moves.len(), letters, written.count("xo")] == [n; 3]
            && numbers.iter().enumerate().all(is_cell_number)
    }

    fn of_board(&self, FoundBoard { board, notes, .. }: FoundBoard) -> Result<Paste, ReadError> {
        let own = StatedSize { n: board.size().get().cast_signed(), at: self.choice.range.start };
        let size = self.checked(own)?;
        if let Some(error) = self.sizes.error {
            return Err(error);
        }
        if let Some(stated) = self.sizes.best().filter(|stated| stated.n != own.n) {
            return Err(Cause::OtherSize { stated: stated.n, n: size.get() }.at(stated.at));
        }
        let answers = Answers::of(self.labels, self.text, None)?;
        self.paste(Content::Board(board), size, notes, answers, false)
    }

    /// Completes a reading on a board of `size`. `skips_text` is whether its reader skipped any.
    fn paste(
        &self,
        content: Content,
        size: Size,
        mut notes: Vec<Note>,
        answers: Answers,
        skips_text: bool,
    ) -> Result<Paste, ReadError> {
        let n = size.get().cast_signed();
        self.sizes.check_k(n)?;
        let skips_text = skips_text
            || self.leftovers.has_content
            || self.labels.skips_text
            || self.choice.has_two_parts
            || self.sizes.error.is_some()
            || self.sizes.has_other_than(n)
            || answers.skips_any;
        notes.extend(skips_text.then_some(Note::SkippedText));
        Ok(Paste { reading: Reading { content, notes }, answers: answers.kept })
    }

    /// Checks a size against the limit in the options.
    fn checked(&self, StatedSize { n, at }: StatedSize) -> Result<Size, ReadError> {
        let max = self.options.max_size;
        let size = Size::new(n.max(0).unsigned_abs()).ok().filter(|size| size.get() <= max.get());
        size.ok_or(Cause::BadSize { n, max }.at(at))
    }
}

//! Reads what a text labels: its kind, its answers, and sections that hold no game.

mod label;
mod values;

pub use label::{Evidence, Label};
pub use values::Values;

use std::ops::Range;

use crate::paste::lex::names::MOVE_METHODS;
use crate::paste::lex::token::{Token, TokenKind, Tokens};
use crate::paste::lex::value::{NULLS, Value};
use crate::paste::reading::{AnswerLabel, Kind};
use label::{AnswerName, is_punctuation};

// The headings of LeetCode's result panel and problem statement, in English and Chinese.
const INPUT: &[&str] = &["input", "输入", "最后执行的输入"];
const STDOUT: &[&str] = &["stdout", "标准输出"];
const EXPLANATION: &[&str] = &["explanation", "constraints", "解释", "提示"];

/// Words with which people bring in their own answer, in a form that may not be readable.
const OWN_ANSWER: &[&str] = &["my", "mine", "got", "get", "output"];

const BOARD_NAMES: &[&str] = &["board", "grid"];

/// The most answers that are kept for each kind of [`Evidence`]. Checking one replays the game.
const MAX_ANSWERS: usize = 8;

/// How many tokens before a label are searched for a word that changes its meaning.
const MAX_PHRASE_TOKENS: usize = 6;

/// An Output, an Expected, or a list that may be either, before it is matched to the game.
pub struct WrittenAnswer {
    pub whose: AnswerLabel,
    pub evidence: Evidence,
    /// The offset of the first value or bracket.
    pub at: usize,
    pub values: Values,
}

/// Everything that the labels in a text say.
#[derive(Default)]
pub struct Labels {
    /// The kind that a `moves` or `board` label names.
    pub kind: Option<Kind>,
    pub answers: Vec<WrittenAnswer>,
    /// Whether a section such as Stdout, or a part of the answers, was skipped.
    pub skips_text: bool,
    /// Whether the text holds the code of a solution.
    pub is_solution: bool,
    /// The parts of the text that were read or skipped, in order.
    pub parts: Vec<Range<usize>>,
}

impl Labels {
    pub fn read(tokens: &[Token]) -> Labels {
        let labels = Labels { is_solution: is_solution(tokens), ..Labels::default() };
        let mut reader = LabelReader { tokens, labels, ..LabelReader::default() };
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            reader.has_answer_on_line &= !token.starts_line;
            let end = reader.read_at(index);
            let next = end.unwrap_or(index + 1);
            if end.is_some() || reader.is_in_explanation {
                reader.labels.parts.push(token.span.at..tokens[next - 1].span.end());
            }
            match end {
                Some(end) => reader.last_end = end,
                None => reader.pass(index),
            }
            index = next;
        }
        reader.disown_example();
        reader.labels
    }
}

/// Reads the labels from left to right. Each `read_` method returns the index after what it read,
/// or `None` if the token at `index` does not start such a thing.
#[derive(Default)]
struct LabelReader<'a, 'b> {
    tokens: &'b [Token<'a>],
    labels: Labels,
    /// The index after the latest thing that was read.
    last_end: usize,
    /// How many square brackets are open.
    depth: usize,
    /// Whether something that could be a game has been passed.
    has_data: bool,
    /// Whether a list of lists has been passed.
    has_literal: bool,
    /// Whether an answer ended earlier on the current line.
    has_answer_on_line: bool,
    /// Whether the token is in an Explanation, where only answers are read.
    is_in_explanation: bool,
    /// How many answers came before the latest Explanation.
    example_answers: usize,
    /// Whether an Explanation is followed by words such as `my code gives`.
    mentions_own_answer: bool,
}

impl LabelReader<'_, '_> {
    /// Leaves the token at `index` to the readers.
    fn pass(&mut self, index: usize) {
        let (tokens, token) = (self.tokens, &self.tokens[index]);
        self.depth = (self.depth + usize::from(token.is_any("[")))
            .saturating_sub(usize::from(token.is_any("]")));
        self.mentions_own_answer |= self.is_in_explanation && token.is_named(OWN_ANSWER);
        self.has_literal |= token.is_any("]") && tokens.is_any(index + 1, "]");
        self.has_data |= match token.kind {
            // The number in `n = 4` or `TicTacToe(4)` is only a size.
            TokenKind::Number(_) => !tokens.is_any(index.wrapping_sub(1), ":=("),
            TokenKind::Quoted | TokenKind::Cells => true,
            TokenKind::Word | TokenKind::Symbol(_) => false,
        };
    }

    fn read_at(&mut self, index: usize) -> Option<usize> {
        let token = &self.tokens[index];
        if token.is_any("[") {
            return self.read_unlabelled(index);
        }
        if is_punctuation(token) {
            return None;
        }
        let label = Label::ending_at(self.tokens, index + 1);
        let names_kind = label.is_introduced && !self.is_in_explanation;
        if names_kind && token.is_named(&["moves"]) {
            self.labels.kind = Some(Kind::Moves);
        } else if names_kind && token.is_named(BOARD_NAMES) {
            self.labels.kind = Some(Kind::Board);
        }
        self.read_answer(index).or_else(|| self.read_section(index, label))
    }

    /// Reads an answer with its label, such as `Your Output: [null,0]` or `expected = "A"`.
    fn read_answer(&mut self, index: usize) -> Option<usize> {
        let AnswerName { whose, evidence, label } =
            AnswerName::at(self.tokens, index, self.word_before(index))?;
        // In `[null,0] <- expected`, the word is about the list before it, and not the next line's.
        if self.has_answer_on_line && !label.is_introduced && self.tokens.starts_line(label.value) {
            return None;
        }
        let values = values::read(self.tokens, label.value, label.is_assigned)?;
        Some(self.add_answer(whose, evidence, label.value, values))
    }

    /// Returns the nearest word before `index` in the same phrase, like the `Correct` of
    /// `**Correct** output` or the `Solution` of `Solution 2 output`.
    fn word_before(&self, index: usize) -> Option<&Token<'_>> {
        let ends_phrase = |token: &Token| match token.kind {
            TokenKind::Quoted => true,
            TokenKind::Cells => !token.span.has_only("*-"),
            _ => token.is_any(",;]{}"),
        };
        (self.last_end..index)
            .rev()
            .take(MAX_PHRASE_TOKENS)
            .take_while(|&at| !self.tokens.starts_line(at + 1) && !ends_phrase(&self.tokens[at]))
            .map(|at| &self.tokens[at])
            .find(|token| token.kind == TokenKind::Word)
    }

    /// Reads a list that starts with null and has no label that is known, such as `[null,0,0]`.
    ///
    /// Straight after LeetCode's input, two such lists are the Output and then the Expected.
    fn read_unlabelled(&mut self, index: usize) -> Option<usize> {
        let (tokens, before) = (self.tokens, index.wrapping_sub(1));
        if self.depth > 0 || !tokens.is_named(index + 1, NULLS) {
            return None;
        }
        let is_code = tokens.is_any(before, "=(") || tokens.is_named(before, &["return"]);
        let values = values::read(tokens, index, is_code)?;
        if !self.has_literal && self.could_be_cells(index, values.end) {
            return None;
        }
        let has_remark = !tokens.starts_line(values.end) && !tokens.is_any(values.end, ",;[");
        let is_bare = self.has_literal && tokens.is_any(before, "],") && !has_remark;
        let whose = match &self.labels.answers[..] {
            [] if is_bare => AnswerLabel::Output,
            [first]
                if is_bare
                    && (first.whose, first.evidence) == (AnswerLabel::Output, Evidence::Shape) =>
            {
                AnswerLabel::Expected
            }
            _ => AnswerLabel::Unknown,
        };
        let evidence = if is_code { Evidence::Variable } else { Evidence::Shape };
        Some(self.add_answer(whose, evidence, index, values))
    }

    /// Whether the list from `open` to `end` may be a board or a row, such as `[None, "X", None]`.
    /// Answers have a 0 after their null, no other null or mark, and no row beside them.
    fn could_be_cells(&self, open: usize, end: usize) -> bool {
        let tokens = self.tokens;
        let mut values = tokens[open..end].iter().skip(2).filter_map(Token::value);
        let is_cell =
            |token: &Token| matches!(token.value(), Some(Value::Number(_) | Value::Mark(_)));
        let follows_row = open > self.last_end && tokens.is_any(open - 1, "]");
        let leads_row = tokens.is_any(end, "[") && tokens.get(end + 1).is_some_and(is_cell);
        follows_row
            || leads_row
            || tokens.is_named(open.wrapping_sub(2), BOARD_NAMES)
            || !values.clone().any(|value| value == Value::Number(0))
            || !values.all(|value| matches!(value, Value::Number(_)))
    }

    /// Keeps an answer whose value starts at `index`, and returns the index after it.
    fn add_answer(
        &mut self,
        whose: AnswerLabel,
        evidence: Evidence,
        index: usize,
        values: Values,
    ) -> usize {
        let Labels { answers, skips_text, .. } = &mut self.labels;
        let (at, end) = (self.tokens[index].span.at, values.end);
        let is_full =
            answers.iter().filter(|other| other.evidence == evidence).count() == MAX_ANSWERS;
        *skips_text |= is_full || values.skips_values;
        if !is_full {
            answers.push(WrittenAnswer { whose, evidence, at, values });
        }
        self.has_answer_on_line = true;
        end
    }

    /// An Output before an Explanation may be that of LeetCode's example. If the text has another
    /// answer that may be the user's, the first is not called theirs.
    fn disown_example(&mut self) {
        let answers = &mut self.labels.answers;
        let rivals = answers.iter().filter(|answer| answer.whose != AnswerLabel::Expected).count();
        for answer in &mut answers[..self.example_answers] {
            if answer.whose == AnswerLabel::Output && (rivals > 1 || self.mentions_own_answer) {
                answer.whose = AnswerLabel::Unknown;
            }
        }
    }

    /// Skips an `Input` heading or Stdout, or starts an Explanation, which lasts until an `Input`.
    ///
    /// A section that comes before any data is not skipped, because the game may be in it.
    fn read_section(&mut self, index: usize, label: Label) -> Option<usize> {
        let is_heading = |names| label.is_heading && self.tokens.is_named(index, names);
        if is_heading(INPUT) {
            self.is_in_explanation = false;
            return Some(label.value);
        }
        let is_stdout = is_heading(STDOUT);
        if !self.has_data || !(is_stdout || is_heading(EXPLANATION)) {
            return None;
        }
        self.labels.skips_text = true;
        if is_stdout {
            return Some(self.read_stdout(label.value));
        }
        (self.is_in_explanation, self.example_answers) = (true, self.labels.answers.len());
        Some(label.value)
    }

    /// Skips what a solution printed, from `start` up to the next heading of the result panel.
    ///
    /// Where `Stdout` has a line to itself, so do the panel's other headings. A line such as
    /// `Output: [0]` may then have been printed, so it is only a hint.
    fn read_stdout(&mut self, start: usize) -> usize {
        let tokens = self.tokens;
        let mut index = start;
        while index < tokens.len() {
            let starts_line = tokens.starts_line(index);
            if starts_line
                && tokens.is_named(index, INPUT)
                && Label::ending_at(tokens, index + 1).is_heading
            {
                break;
            }
            let name = starts_line.then(|| AnswerName::at(tokens, index, None)).flatten();
            index = match name.filter(|name| name.evidence == Evidence::Heading) {
                Some(name)
                    if !tokens.starts_line(start) || tokens.starts_line(name.label.value) =>
                {
                    break;
                }
                Some(AnswerName { whose, label, .. }) => values::read(tokens, label.value, false)
                    .map_or(label.value, |values| {
                        self.add_answer(whose, Evidence::Hint, label.value, values)
                    }),
                None => index + 1,
            };
        }
        index
    }
}

/// Whether the text defines a class such as `TicTacToe`, a `move` method, or a function other than
/// `main` in code that returns something.
fn is_solution(tokens: &[Token]) -> bool {
    let returns =
        tokens.iter().any(|token| token.kind == TokenKind::Word && token.is_named(&["return"]));
    (0..tokens.len()).any(|index| {
        let is_class = tokens.is_named(index, &["class", "impl", "struct"])
            && tokens.is_named(index + 1, &["tictactoe", "solution"]);
        let starts_function = tokens.is_named(
            index,
            &["def", "fn", "func", "fun", "function", "int", "string", "bool", "boolean", "char"],
        );
        let is_function =
            starts_function && (tokens.is_any(index + 1, "(") || tokens.is_any(index + 2, "("));
        is_class
            || (is_function
                && ((returns && !tokens.is_named(index + 1, &["main"]))
                    || tokens.is_named(index + 1, MOVE_METHODS)))
    })
}

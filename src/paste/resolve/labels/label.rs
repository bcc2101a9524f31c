//! Recognises a label, such as `Output:` or `expected =`, and says which answer it names.

use crate::paste::lex::token::{Token, TokenKind, Tokens};
use crate::paste::reading::AnswerLabel;

// The names of the two answers in LeetCode's result panel, in English and Chinese. Write every
// word in this file in lower case, because the text is lowered before it is compared.
const OUTPUT: &[&str] = &["output", "actual", "输出", "实际输出"];
const EXPECTED: &[&str] = &["expected", "预期结果", "预期", "期望输出"];

/// Words that mean the Output as a heading (`Got: …`), but not as a variable (`got = …`).
const OUTPUT_HINTS: &[&str] = &["got", "received", "result"];

/// Words that name a list of answers without saying whose it is, as in `want = [0, 0, 1]`.
const LIST_HINTS: &[&str] =
    &["answer", "answers", "results", "returns", "returned", "correct", "want", "wanted", "mine"];

/// The second word of a label such as `Your Output` or `expected_results`.
const NOUNS: &[&str] = &["output", "outputs", "answer", "answers", "result", "results"];

/// The first word of such a label, and the answer that it makes it.
const QUALIFIERS: [(&[&str], AnswerLabel); 2] = [
    (&["your", "my", "actual"], AnswerLabel::Output),
    (&["expected", "correct", "right"], AnswerLabel::Expected),
];

/// The punctuation between a name and its value.
#[derive(Clone, Copy)]
pub struct Label {
    /// The index of the first token after the label, where its value would be.
    pub value: usize,
    /// Whether punctuation follows the name, as in `n:`, `n =` or `**Input**`.
    pub is_introduced: bool,
    /// Whether it is a variable, as in `output = …`.
    pub is_assigned: bool,
    /// Whether it is a heading, as in `Output: …` or `Output` at the end of a line.
    pub is_heading: bool,
}

impl Label {
    /// Reads the punctuation after a name that ends before the token at `name_end`.
    pub fn ending_at(tokens: &[Token], name_end: usize) -> Label {
        let mut value = name_end;
        while !tokens.starts_line(value) && is_punctuation(&tokens[value]) {
            value += 1;
        }
        let is_assigned = tokens[name_end..value].iter().any(|token| token.is_any("="));
        let is_introduced = value > name_end;
        let is_heading = !is_assigned && (is_introduced || tokens.starts_line(value));
        Label { value, is_introduced, is_assigned, is_heading }
    }
}

/// Whether `token` may stand between a label and its value, as in `**Output:** [null]`.
pub fn is_punctuation(token: &Token) -> bool {
    token.is_any(":=*") || token.is_named(&["**"])
}

/// Why something was taken for an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// It has a heading such as `Output:`. This outranks the others.
    Heading,
    /// It is a list that starts with null, with no label that is known.
    Shape,
    /// It has a vaguer heading such as `Result:`, or the solution printed it in Stdout.
    Hint,
    /// It is assigned to a variable, which may be just part of the code.
    Variable,
}

/// The label of an answer.
pub struct AnswerName {
    pub whose: AnswerLabel,
    pub evidence: Evidence,
    pub label: Label,
}

impl AnswerName {
    /// Reads the label that starts at `index`. `word_before` is the word before it on its line.
    pub fn at(tokens: &[Token], index: usize, word_before: Option<&Token>) -> Option<AnswerName> {
        let token = &tokens[index];
        if !matches!(token.kind, TokenKind::Word | TokenKind::Quoted) {
            return None;
        }
        let plain = [(OUTPUT, AnswerLabel::Output), (EXPECTED, AnswerLabel::Expected)];
        let plain = plain.into_iter().find(|(names, _)| token.is_named(names));
        let name = qualified(tokens, index).or(plain.map(|(_, whose)| (whose, index + 1)));
        let label = Label::ending_at(tokens, name.map_or(index + 1, |(_, end)| end));
        let is_list = tokens.is_any(label.value, "[{");
        let (whose, evidence) = match name {
            Some((whose, _)) if label.is_assigned => (whose, Evidence::Variable),
            Some((whose, _)) if label.is_heading || is_list => (whose, Evidence::Heading),
            None if token.is_named(OUTPUT_HINTS) && label.is_heading => {
                (AnswerLabel::Output, Evidence::Hint)
            }
            None if token.is_named(LIST_HINTS)
                && label.is_introduced
                && is_list
                && tokens.number(label.value + 1).is_some() =>
            {
                let evidence = if label.is_assigned { Evidence::Variable } else { Evidence::Hint };
                (AnswerLabel::Unknown, evidence)
            }
            _ => return None,
        };
        let is_altered = !label.is_assigned && word_before.is_some_and(|word| alters(word, token));
        let whose = if is_altered { AnswerLabel::Unknown } else { whose };
        Some(AnswerName { whose, evidence, label })
    }
}

/// Reads a label of two words, such as `Correct output` or `myAnswer`. Returns the answer that it
/// names and the index after it.
fn qualified(tokens: &[Token], index: usize) -> Option<(AnswerLabel, usize)> {
    let name = tokens[index].name();
    let (first, whose) = QUALIFIERS.iter().find_map(|&(words, whose)| {
        Some((words.iter().find(|word| name.starts_with(word))?, whose))
    })?;
    let second = name.skip(first.len()).trim_of("_ ");
    if second.is_empty() {
        (!tokens.starts_line(index + 1) && tokens.is_named(index + 1, NOUNS))
            .then_some((whose, index + 2))
    } else {
        second.is_one_of(NOUNS).then_some((whose, index + 1))
    }
}

/// Whether `word` may change whose answer the `label` after it names. It does in
/// `Reference output`, `not expected` and the header `Output | Expected`, but not in `but got`.
fn alters(word: &Token, label: &Token) -> bool {
    word.is_named(&["not"])
        || word.is_named(OUTPUT)
        || word.is_named(EXPECTED)
        || (label.is_named(NOUNS) && !word.is_named(&["and", "but"]))
}

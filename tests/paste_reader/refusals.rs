//! Text that is ambiguous, damaged or too large, and what the reader says about it.

use proptest::prelude::*;
use tictactoe_viz::Size;
use tictactoe_viz::paste::{Cause, Kind, Note, ParseOptions, parse};

use crate::common::{move_list, seeded};
use crate::{all_read_as, summary};

#[test]
fn equally_good_readings_are_ambiguous() {
    let options = |kind| ParseOptions { kind: Some(kind), ..ParseOptions::default() };
    all_read_as(
        "ambiguous",
        &["[[1,0,2],[0,1,1],[2,2,1]]", "1 0 2\n0 1 1\n2 2 1", "[[0,0],[1,1]]"],
    );
    assert_eq!(summary("[[0,0],[1,1]]", options(Kind::Moves)), "3: 0,0,1 1,1,2");
    assert_eq!(summary("[[0,0],[1,1]]", options(Kind::Board)), "../XX");
    assert_eq!(summary("XO\n.X", options(Kind::Moves)), "unreadable");
    all_read_as(
        "X.O/.XX/OOX",
        &["board = [[1,0,2],[0,1,1],[2,2,1]]", "[[1,0,-1],[0,1,1],[-1,-1,1]]"],
    );
}

#[test]
fn assumptions_are_reported() {
    let notes = |text| parse(text, ParseOptions::default()).unwrap().notes;
    assert_eq!(notes("[[3],[0,0,1]]"), []);
    assert_eq!(notes("0,0 1,1"), [Note::SizeAssumed, Note::PlayersAssumed]);
    assert_eq!(notes("Lunch game\nX0.\n...\n..."), [Note::ZeroIsO, Note::SkippedText]);
    assert_eq!(notes("120\n000\n000"), [Note::Numbers, Note::ZeroIsEmpty]);
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    for (text, line, column, cause) in [
        (" \n", 1, 1, Cause::Empty),
        ("hello there", 1, 1, Cause::Empty),
        ("\u{feff}XO.\r\n.X.\r\n.é.", 3, 2, Cause::BadCell),
        ("XO.\n.X\n..O", 2, 1, Cause::Ragged { cells: 2, n: 3 }),
        ("XOX\nOX\nXOX", 2, 1, Cause::Ragged { cells: 2, n: 3 }),
        ("XO.\n.X.", 1, 1, Cause::Ragged { cells: 3, n: 2 }),
        (r#"["O ", " ", " "]"#, 1, 3, Cause::NotSquare { cells: 3 }),
        ("102", 1, 1, Cause::NotSquare { cells: 3 }),
        ("0,0,1\n,1,2\n2,0,1\n0,2,2", 2, 1, Cause::BadMove),
        (r#"[" XO ", " X ", "  O"]"#, 1, 3, Cause::Ragged { cells: 4, n: 3 }),
        ("XO..X..O", 1, 1, Cause::NotSquare { cells: 8 }),
        ("1 2 0\n0 3 0\n0 0 0\n", 1, 5, Cause::BadPlayer),
        ("[[3],\n [1,1,1],[0,0", 2, 10, Cause::Unclosed),
        ("[[3],[1,1,1]]]", 1, 14, Cause::Unexpected),
        ("[[3],[1,1,3]]", 1, 11, Cause::BadPlayer),
        ("[[3],[1,1,1,1]]", 1, 6, Cause::BadMove),
        ("[[3],[1,i,1]]", 1, 9, Cause::Unexpected),
        ("[[3],[1,1.5,1]]", 1, 9, Cause::BadCell),
        ("[[0; 3]; 3]", 1, 4, Cause::Unexpected),
        ("0,0 1,1 oops 2,2", 1, 9, Cause::Unexpected),
        ("0,0 1,1 2", 1, 9, Cause::BadMove),
        ("t.move(0, 0, 1)\nt.move(i, 1, 2)", 2, 8, Cause::BadMove),
        ("TicTacToe(3)\nmove(0,0,1)\nTicTacToe(3)", 3, 11, Cause::SecondGame),
        ("[[3],[0,0,1]]\n[[2],[0,0,1]]", 2, 1, Cause::SecondGame),
        ("[[3],[0,0,1]]\nOutput: [null,0,0]", 2, 9, Cause::ReturnCount { values: 2, moves: 1 }),
        ("[[0],[0,0,1]]", 1, 3, Cause::BadSize { n: 0, max: Size::MAX }),
    ] {
        let error = parse(text, ParseOptions::default()).expect_err(text);
        assert_eq!(
            (error.place, error.cause, error.code()),
            (Some((line, column)), cause, "unreadable"),
            "{text}"
        );
    }
    let error = parse("XO.\n.Y.\n..O", ParseOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "Line 2, column 2: \"Y\" is not X, O or an empty cell here.");
}

#[test]
fn a_cause_is_named_only_when_it_is_known() {
    for (text, cause) in [
        ("Why does my code fail on a 3x3 board?", Cause::Empty),
        ("Why does (0, 1) fail?", Cause::Empty),
        ("a1 b2 c3", Cause::Empty),
        ("Output\n[null,0,0,1]", Cause::NoInput),
        ("Got: [0,0,1]", Cause::NoInput),
        ("Wrong Answer\nOutput: \"A\"\nExpected: \"Draw\"", Cause::NoInput),
        ("[\"TicTacToe\",\"move\"]\nOutput: [null,0]", Cause::NoInput),
        ("[0,4,8,2,6]", Cause::Empty),
        ("X: 0,0 1,1\nO: 0,1 2,2", Cause::Empty),
        ("X | O | X\nEnter row: 1\nX | O | X", Cause::Empty),
        ("def move(self, r, c, p):\n  for d in [(0,1),(1,0)]:\n    pass\n  return 0", Cause::Code),
        ("Game 1: 0,0 1,1\nGame 2: 2,2 0,1", Cause::SecondGame),
        ("Turn 1\nX..\n...\n...\nTurn 2\nX..\n.O.\n...", Cause::SecondGame),
        ("XO-\n---\n-XO\nX--", Cause::Ragged { cells: 3, n: 4 }),
        ("row,col\n#N/A,2\n1,1", Cause::BadMove),
        ("row,col,turn\n0,0,2\n1,1,1", Cause::UnknownName),
        ("t.move(0,0,1)\nt.undo()\nt.move(1,1,1)", Cause::Unexpected),
        ("t.move(0,0,1)\nfor r, c, p in rest: t.move(r, c, p)", Cause::BadMove),
        ("4x4\nXO.\n.X.\n..O", Cause::OtherSize { stated: 4, n: 3 }),
    ] {
        assert_eq!(parse(text, ParseOptions::default()).expect_err(text).cause, cause, "{text}");
    }
    let error = parse("X O .\n. Xx .\n. . O", ParseOptions::default()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Line 2, column 3: what stands here is not X, O or an empty cell."
    );
}

#[test]
fn text_over_a_limit_is_too_large() {
    let small = ParseOptions { max_size: Size::new(100).unwrap(), ..ParseOptions::default() };
    assert_eq!(summary(&"1,1 ".repeat(250_001), small), "too-large");
    assert_eq!(move_list(&"1,1 ".repeat(250_000)).moves.len(), 250_000);
    assert_eq!(summary(&"[".repeat(500_000), small), "too-large");
    assert_eq!(summary("[[99999999999999999999],[0,0,1]]", small), "too-large");
    assert_eq!(summary("[[101]]", small), "too-large");
    assert_eq!(summary(&".".repeat(101 * 101), small), "too-large");
    assert_eq!(summary("[[1000]]", ParseOptions::default()), "1000:");
}

const SAMPLES: &[&str] = &[
    "Input\n[\"TicTacToe\",\"move\"]\n[[3],[0,0,1]]\nOutput\n[null,0]\nExplanation: x",
    "t = TicTacToe(3)\nt.move(row=0, col=1, player=2) // 0",
    "let b: [[char; 2]; 2] = [['X', ' '], [Some(O), None]];",
    "|   | 0 | 1 |\n|---|---|---|\n| 0 | O | X |\n| 1 |   | X |",
    "My game\n```\nXO \n X \n  O\n```",
    "X\tO\t\n\tX\t\n\t\tO",
    "n = 4; 1. X 0,0 1,1; \"2,2\"",
];

/// A pattern for the characters that one edit inserts.
const INSERTED: &str = r#"[xo0-3 ,;|:=./*#"'\[\](){}\n\t\r\\é-]{0,3}"#;

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn mangled_text_never_panics_and_what_is_read_prints_back(
        sample in prop::sample::select(SAMPLES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, INSERTED), 1..6),
    ) {
        let mut characters: Vec<char> = sample.chars().collect();
        for (at, cut, added) in edits {
            let at = at.index(characters.len() + 1);
            characters.splice(at..characters.len().min(at + cut), added.chars());
        }
        let text: String = characters.into_iter().collect();
        let reading = summary(&text, ParseOptions::default());
        if reading.contains([':', '/']) {
            let printed = if reading.contains(':') {
                format!("n = {}", reading.replace(':', "\n"))
            } else {
                reading.clone()
            };
            prop_assert_eq!(summary(&printed, ParseOptions::default()), reading);
        }
    }
}

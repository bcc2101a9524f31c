//! Several lists of answers in one text, and lists that were cut off.

use proptest::prelude::*;
use proptest::sample::select;
use tictactoe_viz::Game;
use tictactoe_viz::paste::AnswerLabel::{self, Expected, Output, Unknown};
use tictactoe_viz::paste::{AnswerCheck, Diagnosis, ParseOptions, parse_all};

use crate::common::seeded;
use crate::{TEST, games_over_1x1, print_each};

/// Labels, and the answer that each names.
const LABELS: &[(&str, AnswerLabel)] = &[
    ("Output\n", Output),
    ("Your output: ", Output),
    ("**Actual result:** ", Output),
    ("Expected\n", Expected),
    ("Correct output: ", Expected),
    ("Right answer: ", Expected),
    ("Reference output: ", Unknown),
    ("Solution 2 output: ", Unknown),
    ("Not expected: ", Unknown),
    ("Ausgabe\n", Unknown),
    ("want = ", Unknown),
];

/// Text after a test that mentions an output, and is not an answer.
const NOISE: &[&str] = &[
    "",
    "output = []",
    "Stdout\noutput = [0]\n[null,7]",
    "class TicTacToe:\n  output = [0] * n\n  cells = [None] * n\n  output = [0]",
];

/// What may stand where a list was cut off.
const CUTS: &[&str] = &["", ",", "...", "…", "..", ",...", ", …]", " ...]", ",nu", ",-", ",...,0]"];

fn checks(text: &str) -> Vec<AnswerCheck> {
    let pastes = parse_all(text, ParseOptions::default()).expect(text);
    assert_eq!(pastes.len(), 1, "{text}");
    Diagnosis::of(&pastes[0]).checks
}

/// Prints a game as LeetCode's input, or else as calls.
fn print_test(played: &Game, is_leetcode: bool) -> String {
    let n = played.size().get();
    if is_leetcode {
        format!("[[{n}]{}]\n", print_each(played, ",[", "]").concat())
    } else {
        format!("g = TicTacToe({n})\n{}", print_each(played, "g.move(", ")\n").concat())
    }
}

/// Returns the right answers for a game, with the constructor's first.
fn right_answers(played: &Game) -> Vec<String> {
    let mut values = vec!["0".to_owned(); played.ply() + 1];
    values[0] = "null".into();
    values[played.ply()] = played.winner().map_or(0, |winner| winner as u8).to_string();
    values
}

#[test]
fn a_heading_outranks_a_weaker_label() {
    for (answers, expected) in [
        ("Output: W\noutput = R", &[(Output, true), (Unknown, false)][..]),
        ("R\nOutput: W", &[(Unknown, false), (Output, true)]),
        ("Stdout\nOutput: []\nOutput: [0]\nOutput\nW", &[(Output, true)]),
        ("Stdout\nhello\nOutput: W\nExpected: R", &[(Output, true), (Expected, false)]),
        ("Output: W\nOutput: W", &[(Output, true)]),
        ("W\nR\nR", &[(Output, true), (Expected, false), (Unknown, false)]),
        ("R <- expected\nW <- mine", &[(Unknown, false), (Unknown, true)]),
        ("Output | Expected\nW R", &[(Unknown, true), (Unknown, false)]),
        ("my_output = [0,0,0]\nwant = [0,0,2]", &[(Output, true), (Unknown, false)]),
    ] {
        let lists = answers.replace('W', "[null,0,0,0]").replace('R', "[null,0,0,2]");
        let found = checks(&format!("{TEST}\n{lists}"));
        let found: Vec<_> = found.iter().map(|each| (each.label, each.wrong.is_some())).collect();
        assert_eq!(found, expected, "{answers}");
    }
}

#[test]
fn an_answer_after_an_explanation_is_checked_and_the_example_is_not_yours() {
    let example = "Input\n@\nOutput\nR\nExplanation\nO fills (0, 1) and (1, 1).\n|X|O|\n";
    for (after, expected) in [
        ("", &[(Output, false)][..]),
        ("\nMy output\nW", &[(Unknown, false), (Output, true)]),
        ("Got: W", &[(Unknown, false), (Output, true)]),
        ("Constraints:\n2 <= n <= 100\nbut it prints W", &[(Unknown, false), (Unknown, true)]),
        ("my code gives 0, 0, 0", &[(Unknown, false)]),
        ("Input\n@\nOutput\nW", &[(Unknown, false), (Output, true)]),
    ] {
        let text = format!("{example}{after}").replace('@', TEST).replace("\nR", "\n[null,0,0,2]");
        let found = checks(&text.replace('W', "[null,0,0,0]"));
        let found: Vec<_> = found.iter().map(|each| (each.label, each.wrong.is_some())).collect();
        assert_eq!(found, expected, "{after}");
    }
}

#[test]
fn a_wrong_value_before_a_cut_is_still_found() {
    let check = checks(&format!("{TEST}\nOutput: [null,0,1...")).remove(0);
    assert_eq!((check.is_cut_off, check.wrong.unwrap().ply), (true, Some(2)));
    assert!(!checks(&format!("{TEST}\nOutput: [null,0,0]"))[0].is_cut_off);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_list_is_checked_and_none_is_mislabelled(
        played in games_over_1x1(),
        is_leetcode: bool,
        labels in prop::collection::vec(select(LABELS), 1..5),
        before_test in 0..3_usize,
        noise in select(NOISE),
    ) {
        // Each list is told from the others by its last value.
        let mut values = right_answers(&played);
        let mut lines = Vec::new();
        for (mark, (label, _)) in (10..).zip(&labels) {
            values[played.ply()] = format!("{mark}");
            lines.push(format!("{label}[{}]\n", values.join(",")));
        }
        lines.insert(before_test.min(lines.len()), print_test(&played, is_leetcode));
        let text = lines.concat() + noise;

        let is_unique = |whose| labels.iter().filter(|label| label.1 == whose).count() == 1;
        let expected = (10..).zip(&labels).map(|(mark, &(_, whose))| {
            (if is_unique(whose) { whose } else { Unknown }, Some(format!("{mark}")))
        });
        let found = checks(&text).into_iter().map(|c| (c.label, c.wrong.map(|wrong| wrong.given)));
        prop_assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn a_right_list_that_is_cut_off_is_never_blamed(
        played in games_over_1x1(),
        is_leetcode: bool,
        kept: prop::sample::Index,
        cut in select(CUTS),
        comma in select(&[",", ", ", ",\n"]),
        gap in select(&["\n", " "]),
    ) {
        let (values, kept) = (right_answers(&played), kept.index(played.ply()));
        let (start, whole) = (values[..=kept].join(comma), values.join(comma));
        let test = print_test(&played, is_leetcode);
        let text = format!("{test}Output: [{start}{cut}{gap}Expected: [{whole}]");

        let [output, expected] = &checks(&text)[..] else { panic!("{text}") };
        prop_assert_eq!((&output.wrong, output.is_cut_off), (&None, true), "{}", text);
        prop_assert_eq!(output.moves, Some(kept), "{}", text);
        prop_assert_eq!((&expected.wrong, expected.moves), (&None, Some(played.ply())), "{}", text);
    }
}

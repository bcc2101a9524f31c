//! Whatever stands beside a game is used, reported as skipped, or refused.

use proptest::prelude::*;
use proptest::sample::select;
use tictactoe_viz::Board;
use tictactoe_viz::paste::{Cause, Content, Note, ParseOptions, Paste, parse_all};

use crate::common::seeded;
use crate::{all_read_as, cause, game, games_over_1x1, print_each, summary};

/// Lines that say something about a game, though no reading of it can use them.
const EXTRAS: &[&str] = &[
    "assert g.rows[0] == 1",
    "n = 9",
    "[0, 0, 1]",
    "Output: X",
    "Other: [null,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]",
    "|X| | |",
    "...",
];

fn pastes(text: &str) -> Vec<Paste> {
    parse_all(text, ParseOptions::default()).expect(text)
}

fn skips_text(paste: &Paste) -> bool {
    paste.reading.notes.contains(&Note::SkippedText)
}

/// Prints a board with `empty(row, col)` in each empty cell.
fn print_board(board: &Board, between: &str, empty: impl Fn(usize, usize) -> String) -> String {
    let print_row = |(row, marks): (usize, &String)| {
        let print = |(col, mark)| if mark == '.' { empty(row, col) } else { String::from(mark) };
        marks.chars().enumerate().map(print).collect::<Vec<_>>().join(between)
    };
    board.rows().iter().enumerate().map(print_row).collect::<Vec<_>>().join("\n")
}

#[test]
fn only_what_is_unused_is_reported_as_skipped() {
    for (text, is_skipped) in [
        ("[\"TicTacToe\",\"move\"]\n[[3],[0,0,1]]\nYour Output: [null,0]", false),
        ("let mut game = Engine::new(4);\ngame.move(0, 0, 1);", false),
        ("(4, [(1,0,1),(0,0,2)])", false),
        ("row,col,note\n0,0,\n1,1,", false),
        ("row,col,note\n0,0,corner\n1,1,", true),
        ("assertEquals(1, game.move(0, 0, 1));", true),
        ("XO./.X./..O\nOutput: [null,0]", true),
        ("[[3],[0,0,1],[1,1,2],[2,2,1]]\nOutput: [null,0,...,0]", true),
    ] {
        assert_eq!(skips_text(&pastes(text)[0]), is_skipped, "{text}");
    }
}

#[test]
fn a_drawing_of_the_moves_gives_their_size() {
    let text = "g.move(1,0,1)\n....\nX...\n....\n....\ng.move(0,0,2)\nO...\nX...\n....\n....";
    assert_eq!(game(text), (4, "1,0 0,0".into()));
}

#[test]
fn numbered_cells_are_not_moves_off_the_board() {
    let read = |text| summary(text, ParseOptions::default());
    assert_eq!(read("7 8 O\n4 5 X\n1 2 X"), "..O/..X/..X");
    assert_eq!(read("n = 9\n7 8 O\n4 5 X\n1 2 X"), "9: 7,8,2 4,5,1 1,2,1");
    assert_eq!(read("1,1,X\n2,2,O\n3,3,X"), "3: 1,1,1 2,2,2 3,3,1");
    assert_eq!(cause("1 4 X\n2 5 O\n3 6 X"), Cause::NumberedCells);
    assert_eq!(cause("OX.\n.X.\nX.3"), Cause::BadCell);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_extra_line_is_reported_or_refused(
        played in games_over_1x1().prop_filter("too long", |played| played.ply() < 30),
        extra in select(EXTRAS),
        place: prop::sample::Index,
    ) {
        let mut lines = print_each(&played, "g.move(", ")");
        lines.insert(0, format!("g = TicTacToe({})", played.size().get()));
        prop_assert!(!skips_text(&pastes(&lines.join("\n"))[0]));

        lines.insert(place.index(lines.len() + 1), extra.into());
        let text = lines.join("\n");
        let read = parse_all(&text, ParseOptions::default()).unwrap_or_default();
        prop_assert!(read.iter().all(skips_text), "{}", text);
    }

    #[test]
    fn a_board_beside_a_call_is_offered_too(
        played in games_over_1x1(),
        between in select(&["", " ", " | ", ","]),
        [above, below] in select(&[
            ["move(0, 0, 1) -> 0\n", ""],
            ["", "\ngame.move(0, 0, 1);"],
            [">>> game.move(0, 0, 1)\n0\n", "\n>>> game.move(0, 0, 1)"],
            ["moves = [(0, 0, 1)]\n", ""],
        ]),
    ) {
        let board = played.position().board();
        let text = format!("{above}{}{below}", print_board(board, between, |_, _| ".".into()));
        let read = pastes(&text);
        let is_board = |paste: &Paste| paste.reading.content == Content::Board(board.clone());
        prop_assert!(read.iter().any(is_board) || above.starts_with("moves ="), "{}", text);
        prop_assert!(read.iter().all(skips_text), "{}", text);
    }

    #[test]
    fn a_keypad_is_read_as_its_board(
        rows in "[XO.]{3}/[XO.]{3}/[XO.]{2}[XO]",
        between in select(&[" ", " | ", ","]),
    ) {
        let board: Board = rows.parse()?;
        let text = print_board(&board, between, |row, col| (7 - 3 * row + col).to_string());
        prop_assert_eq!(summary(&text, ParseOptions::default()), rows, "{}", text);
    }
}

#[test]
fn marks_that_a_sentence_quotes_are_not_a_board() {
    for sentence in [
        "My board is an array of 'X', 'O' and 'EMPTY' values. I get",
        "Hi, my cells are 'X', 'O' or blank, and I get",
        "My board holds 'X' or 'O', and I get",
        "The grid has \"X\", \"O\", \".\" in it and it prints:",
        "I use X, O and . for the cells",
        "Each cell of the board is `X`, `O` or `_`",
        "My board holds ('X', 'O', '.', '_') as values",
        "My board holds '0', '1' and '2', shown here as letters",
        "'X', 'O' and None are the values",
        "players = ['X', 'O']",
        "Cells: 'X', 'O', '.'",
        "I use 'X', 'O'",
        "My board ('X') is",
    ] {
        for board in ["XOX\nOXO\nOOX", "X|O|X\nO|X|O\nO|O|X", "['XOX', 'OXO', 'OOX']"] {
            let texts = [format!("{sentence}\n{board}"), format!("{board}\n{sentence}")];
            all_read_as("XOX/OXO/OOX", &[&texts[0], &texts[1]]);
        }
        assert_eq!(cause(sentence), Cause::Empty, "{sentence}");
    }
}

#[test]
fn a_count_is_no_legend() {
    for count in ["empty_cells = 2", "emptyCount: 2", "blanks = 2", "o_moves = 1"] {
        all_read_as("XOX/OXO/.X.", &[&format!("board = [[1,2,1],[2,1,2],[0,1,0]]\n{count}")]);
    }
    for name in ["EMPTY_CELL", "EMPTY_VAL", "blankSymbol"] {
        let text = format!("board = [[1,2,1],[2,1,2],[0,1,0]]\n{name} = 2");
        assert_eq!(cause(&text), Cause::OtherLegend);
    }
}

#[test]
fn a_size_that_is_no_number_is_never_assumed() {
    for n in ["null", "\"four\"", "3.5", "[4]", "true", "2 + 2", "int(input())", "\"\""] {
        for moves in ["[[0,0,1],[1,1,2]]", "[[0,0],[1,1],[2,0]]"] {
            let texts = [
                format!("{{\"n\": {n}, \"moves\": {moves}}}"),
                format!("size = {n}\nmoves = {moves}"),
            ];
            assert_eq!(texts.map(|text| cause(&text)), [Cause::UnclearSize; 2], "{n}");
        }
    }
}

#[test]
fn moves_under_leetcodes_names_are_not_its_constructor() {
    for (names, steps) in [(3, "0,0,1],[1,0,2],[0,1,1"), (1, "0,0,1],[1,0,2"), (1, "2,2,1],[1,0,2")]
    {
        let text = format!(
            "[\"TicTacToe\"{}]\nsteps = [[{steps}]]\ng = TicTacToe(4)",
            ",\"move\"".repeat(names)
        );
        assert_eq!(game(&text).0, 4, "{text}");
    }
}

#[test]
fn two_boards_with_a_blank_line_between_them_are_two_games() {
    for boards in [
        ["X O .\n. X .\n. . .", "X O O\n. X .\n. . X"],
        ["X - -\n- - -\n- - -", "X - -\n- O -\n- - -"],
        ["XO\n..", "XO.\n.X.\n..O"],
        ["X O\n X\nO X", "X O\nOX\nO X"],
        ["XO./.X./...", "XO./.X./..O"],
        ["1 2 0\n0 1 0\n0 0 0", "1 2 2\n0 1 0\n0 0 0"],
        ["1 0 2\n0 1 2\n0 0 1", "1 2 2\n0 1 2\n1 0 1"],
        ["['X', 'O']\n['.', '.']", "['X', 'O']\n['X', '.']"],
        [" X | O |  \n---+---+---\n   | X |  \n---+---+---\n   |   |  ", "X|O|O\n |X| \n | | "],
    ] {
        for gap in ["\n\n", "\r\n \r\n\r\n"] {
            assert_eq!(cause(&boards.join(gap)), Cause::SecondGame, "{boards:?}");
        }
    }
}

#[test]
fn a_constructor_with_no_number_is_refused_but_a_type_or_a_length_is_no_size() {
    for n in ["null", "None", "\"four\""] {
        assert_eq!(cause(&format!("g = TicTacToe({n})\ng.move(0,0,1)")), Cause::UnclearSize, "{n}");
    }
    for line in ["n = len(moves)", "function f(n: number) {}"] {
        assert_eq!(game(&format!("moves = [[0,0,1],[1,1,2]]\n{line}")).0, 3, "{line}");
    }
}

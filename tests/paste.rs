//! Result panels, tables and test code, and what is said of their answers.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::move_list;
use tictactoe_viz::{
    AnswerCheck, AnswerLabel, Cause, Content, Diagnosis, Fact, Line, Mistake, Move, ParseOptions,
    Size, parse, parse_all, print_moves,
};

const TEST: &str = "[[2],[0,1,2],[1,0,1],[1,1,2]]";

/// The size, and the moves in our notation.
fn game(text: &str) -> (usize, String) {
    let list = move_list(&text.replace('@', TEST));
    let cell = |row, col| Size::MAX.cell(row, col).unwrap();
    let moves: Vec<Move> = list.moves.iter().map(|m| cell(m.row, m.col).by(m.player)).collect();
    (list.n.get(), print_moves(&moves))
}

fn checks(text: &str) -> Vec<AnswerCheck> {
    let pastes = parse_all(&text.replace('@', TEST), ParseOptions::default()).unwrap();
    assert_eq!(pastes.len(), 1, "{text}");
    Diagnosis::of(&pastes[0]).checks
}

#[test]
fn a_result_panel_is_read_whatever_surrounds_it() {
    for text in [
        "解答错误\n输入：\n@\n标准输出\n[1, -1]\n输出\n[null,0,0,0]\n预期结果\n[null,0,0,2]",
        "Runtime Error\n  File \"a.py\", line 3, in <module>\n    obj.move(row, col, player)\nLast Executed Input\n@\nStdout\n[[0, 0], [0, 1]]\nX O\n. X",
        "Input\n@\nOutput\n[null,0,0,0]\nCode\nclass TicTacToe {\n int[][] d = {{0,1},{1,0}};\n int move(int row, int col, int player) { return 0; }\n}",
        "@\nOutput\n\nExpected\n[null,0,0,2]",
        "@\nOutput: [null,0,",
        "@\n\n. O\nX O",
    ] {
        assert_eq!(game(text), (2, "0,1,2 1,0 1,1".into()), "{text}");
    }
}

#[test]
fn a_size_is_found_in_any_language() {
    for start in [
        "t = TicTacToe (4)",
        "t = TicTacToe.new(4)",
        "let n: usize = 4;\nlet mut t = TicTacToe::new(n);",
        "val side: Int = 4\nval t = TicTacToe(side)",
        "t := Constructor(4)",
        "auto t = make_unique<TicTacToe>(4);",
    ] {
        assert_eq!(
            game(&format!("{start}\nt.move (3,0,1)\nprint(f\"{{t.move(1,1,2)}}\")")),
            (4, "3,0 1,1".into()),
            "{start}"
        );
    }
}

#[test]
fn columns_and_players_are_taken_as_they_are_named() {
    for text in [
        "player,col,row\n2,2,0\n1,1,1",
        "\"Row\";\"Column\";\"Player\"\n\"0\";\"2\";\"O\"\n\"1\";\"1\";\"X\"",
        "row,col,note,player\n0,2,\"a corner, 1\",2\n1,1,the centre,1",
        "| move | row | col | player |\n|---|---|---|---|\n| 1 | 0 | 2 | 2 |\n| 2 | 1 | 1 | 1 |",
        "Player 2: 0,2\nPlayer 1: 1,1",
        "O plays (0, 2)\nX plays (1, 1)",
        "0,2 O\n1,1 X",
    ] {
        assert_eq!(game(text), (3, "0,2,2 1,1".into()), "{text}");
    }
    assert_eq!(game("col,row\n2,0\n1,1\n0,1"), (3, "0,2 1,1 1,0".into()));
}

#[test]
fn leetcode_1275_is_3x3_whatever_the_default() {
    let options = ParseOptions { default_size: Size::new(5).unwrap(), ..ParseOptions::default() };
    for (text, n) in [
        ("moves = [[0,0],[2,0]]", 3),
        ("[[0,0],[2,0],[1,1]]\nOutput: \"A\"", 3),
        ("[[0,0],[2,0],[1,1]]", 5),
    ] {
        let Content::Moves(list) = parse(text, options).unwrap().content else { panic!("{text}") };
        assert_eq!(list.n.get(), n, "{text}");
    }
}

#[test]
fn a_cause_is_named_only_when_it_is_known() {
    for (text, cause) in [
        ("Why does my code fail on a 3x3 board?", Cause::Empty),
        ("Why does (0, 1) fail?", Cause::Empty),
        ("a1 b2 c3", Cause::Empty),
        ("[0,4,8,2,6]", Cause::Empty),
        ("X: 0,0 1,1\nO: 0,1 2,2", Cause::Empty),
        ("X | O | X\nEnter row: 1\nX | O | X", Cause::Empty),
        ("def move(self, r, c, p):\n  for d in [(0,1),(1,0)]:\n    pass\n  return 0", Cause::Code),
        ("Game 1: 0,0 1,1\nGame 2: 2,2 0,1", Cause::SecondGame),
        ("Turn 1\nX..\n...\n...\nTurn 2\nX..\n.O.\n...", Cause::SecondGame),
        ("X - -\n- - -\n- - -\n\nX - -\n- O -\n- - -", Cause::Ragged { cells: 3, n: 6 }),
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
fn an_output_may_hold_anything() {
    for given in ["null", "None", "\"Invalid\"", "false", "0.5", "[0, 1]", "Player 1 wins", "-1"] {
        let wrong = checks(&format!("@\nOutput\n[null,0,{given},2]")).remove(0).wrong.unwrap();
        assert_eq!((wrong.ply, &wrong.given[..], &wrong.right[..]), (Some(2), given, "0"));
        assert!(matches!(
            wrong.fact,
            Fact::NotFilled { xs: 1, os: 1, empty: 0, line: Line::AntiDiag }
        ));
        assert_eq!(wrong.suspects, []);
    }
}

#[test]
fn a_mistake_is_a_suspect_only_if_it_gives_the_whole_output() {
    let suspects =
        |output| checks(&format!("@ Output: {output}")).remove(0).wrong.unwrap().suspects;
    assert_eq!(suspects("[null,0,0,0]"), [Mistake::NoAbs]);
    assert_eq!(suspects("[null,0,0,null]"), []);
}

#[test]
fn lists_under_unknown_labels_are_nobodys() {
    let found = checks("Entrada\n@\nEsperado\n[null,0,0,2]\nSalida\n[null,0,0,0]");
    let summary: Vec<_> = found.iter().map(|check| (check.label, check.wrong.is_some())).collect();
    assert_eq!(summary, [(AnswerLabel::Unknown, false), (AnswerLabel::Unknown, true)]);
}

#[test]
fn answers_for_a_whole_game_or_board_are_checked() {
    let facts = |text| {
        checks(text)
            .into_iter()
            .map(|check| check.wrong.map(|wrong| wrong.fact))
            .collect::<Vec<_>>()
    };
    let pending = Some(Fact::NoLine { empty: 7 });
    assert_eq!(
        facts("moves = [[0,0],[1,1]]\nOutput: \"Draw\"\nExpected: \"Pending\""),
        [pending.clone(), None]
    );
    assert_eq!(
        facts("moves = [[0,0],[1,1]]\nOutput: \"pending\"\nExpected: \"B\""),
        [pending.clone(), pending]
    );
    assert_eq!(facts("moves = [[0,0],[0,0]]\nOutput: \"Draw\""), []);
    assert_eq!(
        facts("board = [\"O  \",\"   \",\"   \"]\nOutput: True\nExpected: false"),
        [Some(Fact::Reachable { holds: false }), None]
    );
}

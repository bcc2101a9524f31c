//! The Output and the Expected of a pasted test, and what is said about them.

use tictactoe_viz::mistakes::Mistake;
use tictactoe_viz::paste::{AnswerCheck, AnswerLabel, Diagnosis, Fact, ParseOptions, parse_all};
use tictactoe_viz::{Line, Status};

use crate::common::move_list;
use crate::{TEST, WRAPPINGS, game};

fn checks(text: &str) -> Vec<AnswerCheck> {
    let pastes = parse_all(&text.replace('@', TEST), ParseOptions::default()).unwrap();
    assert_eq!(pastes.len(), 1, "{text}");
    Diagnosis::of(&pastes[0]).checks
}

#[test]
fn output_and_expected() {
    for labelled in [
        "Input\n@\nOutput\n[null,0,0,0]\nExpected\n[null,0,0,2]",
        "Input: @ Output: [null, 0, 0, 0] Expected: [null, 0, 0, 2]",
        "**Input:** @\n**Expected Output:** [None, 0, 0, 2]\n**Your Output:** [None, 0, 0, 0]",
        "Wrong Answer\n3 / 34 testcases passed\nInput\n@\nStdout\n[1, -1]\nOutput\n[null,0,0,0]\n\
         Expected\n[null,0,0,2]",
        "@\noutput = [0, 0, 0]\nexpected = [0, 0, 2]",
        "@\n[null,0,0,0]\n[null,0,0,2]",
    ] {
        for wrap in WRAPPINGS {
            let list = move_list(&wrap(&labelled.replace('@', "[[2],[0,1,2],[1,0,1],[1,1,2]]")));
            assert_eq!(
                (list.output, list.expected),
                (Some(vec![0, 0, 0]), Some(vec![0, 0, 2])),
                "{labelled}"
            );
        }
    }
    let whole_game = move_list("moves =\n[[0,0],[1,1]]\nOutput\n\"Draw\"\nExpected\n\"Pending\"");
    assert_eq!((whole_game.outcome, whole_game.output), (Some(Status::Draw), None));
}

#[test]
fn a_result_panel_is_read_whatever_surrounds_it() {
    for text in [
        "解答错误\n输入：\n@\n标准输出\n[1, -1]\n输出\n[null,0,0,0]\n预期结果\n[null,0,0,2]",
        "Runtime Error\n  File \"a.py\", line 3, in <module>\n    obj.move(row, col, player)\n\
         Last Executed Input\n@\nStdout\n[[0, 0], [0, 1]]\nX O\n. X",
        "Input\n@\nOutput\n[null,0,0,0]\nCode\n\
         class TicTacToe {\n int[][] d = {{0,1},{1,0}};\n int move(int row, int col, int player) \
         { return 0; }\n}",
        "@\nOutput\n\nExpected\n[null,0,0,2]",
        "@\nOutput: [null,0,",
        "@\n\n. O\nX O",
    ] {
        assert_eq!(game(text), (2, "0,1,2 1,0 1,1".into()), "{text}");
    }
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
fn lists_under_unknown_labels_are_neither_output_nor_expected() {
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

//! The ways to write a move list and its size.

use tictactoe_viz::Size;
use tictactoe_viz::paste::{Content, ParseOptions, parse};

use crate::{all_read_as, game, summary};

#[test]
fn leetcode_tests_and_calls() {
    all_read_as(
        "4: 3,0,2 1,2,1 0,3,2",
        &[
            "[\"TicTacToe\",\"move\",\"move\",\"move\"]\n[[4],[3,0,2],[1,2,1],[0,3,2]]",
            "[[4], [3, 0, 2], [1, 2, 1], [0, 3, 2]]",
            "[4],[3,0,2],[1,2,1],[0,3,2]",
            "4\n3 0 2\n1 2 1\n0 3 2",
            "n = 4\n3,0,2 1,2 0,3",
            "n=4; moves: (3, 0, 'O'), (1, 2, 'X'), (0, 3, 'O')",
            "Board size: 4\nO 3,0\nX 1,2\nO 0,3",
            "4x4\nO: (3, 0)\nX: (1, 2)\nO: (0, 3)",
            "n =\n4\nmoves =\n[[3,0,2],[1,2,1],[0,3,2]]",
            concat!(
                r#"{"n": 4, "moves": [{"player": 2, "col": 0, "row": 3}, "#,
                r#"{"row": 1, "col": 2}, {"row": 0, "col": 3}]}"#
            ),
            r#"<tic-tac-toe n="4" moves="3,0,2 1,2 0,3"></tic-tac-toe>"#,
            "TicTacToe t = new TicTacToe(4);\nt.move(3, 0, 2); -> Returns 0 (no one wins)\n\
             |O| | |\nt.move(1, 2, 1);\nassertEquals(0, t.move(0, 3, 2));",
            "TicTacToe game(4);\n\
             std::cout << game.move(3, 0, 2) << game.move(1, 2, 1) << game.move(0, 3, 2);",
            "let mut t = TicTacToe::new(4);\nassert_eq!(t.make_a_move(3, 0, 2), 0);\n\
             t.r#move(1, 2, 1);\nt.make_move(0, 3);",
            "class TicTacToe:\n  def move(self, row: int, col: int, player: int) -> int: ...\n\
             t = TicTacToe(n=4)\noutput = t.move(col=0, row=3, player=2)\nexpected = 0\n\
             t.move(1, 2, 1)\nt.move(0, 3, 2)",
            "t = TicTacToe(4)\nmoves = [(3, 0, 2), (1, 2, 1), (0, 3, 2)]\n\
             for r, c, p in moves:\n    print(t.move(r, c, p))",
            "Example 1:\nInput\n[\"TicTacToe\", \"move\", \"move\", \"move\"]\n\
             [[4], [3, 0, 2], [1, 2, 1], [0, 3, 2]]\nOutput\n[null, 0, 0, 0]\n\nExplanation\n\
             TicTacToe t = new TicTacToe(4);\nt.move(3, 0, 2); // return 0\n|O| | |",
        ],
    );
}

#[test]
fn pairs_take_turns() {
    all_read_as(
        "3: 2,0,1 1,1,2 0,2,1",
        &[
            "2,0 1,1 0,2",
            "2,0\n1,1\n0,2",
            "2,0; 1,1; 0,2",
            "2,0, 1,1, 0,2",
            "2, 0  1, 1  0, 2",
            "2 0\n1 1\n0 2",
            "2;0\n1;1\n0;2",
            "(2,0) -> (1,1) -> (0,2)",
            "row,col\n2,0\n1,1\n0,2",
            "1. 2,0\n2. 1,1\n3. 0,2",
            "- (2, 0)\n- (1, 1)\n- (0, 2)",
            "Move 1: 2,0\nMove 2: 1,1\nMove 3: 0,2",
            "Moves: 2,0 1,1 0,2",
            r#"["2,0", "1,1", "0,2"]"#,
            "Input: moves = [[2,0],[1,1],[0,2]]\nOutput: \"Pending\"",
            "int[][] moves = {{2,0},{1,1},{0,2}};",
            r#"assert s.tictactoe([[2,0],[1,1],[0,2]]) == "Pending""#,
            r#"assertEquals("Pending", s.tictactoe(new int[][]{{2,0},{1,1},{0,2}}));"#,
        ],
    );
    all_read_as("3: 1,1,1", &["1,1", "[[1,1]]", "move(1, 1, 1) → 0"]);
    all_read_as(
        "3: 0,1,2 1,0,1 1,1,2",
        &["0,1,2 1,0,1 1,1,2", "moves = [[0,1,2],[1,0,1],[1,1,2]]"],
    );
    all_read_as("3: -1,7,1 0,0,2", &["-1,7 0,0"]);
    all_read_as("5:", &["[[5]]", "n = 5", "new TicTacToe(5)"]);
}

#[test]
fn commented_out_text_is_read_if_there_is_nothing_else() {
    for text in ["// [[2],[0,1,2]]", "# Old test\n# n = 2\n# 0,1,2  # first", "/* [[2],[0,1,2]] */"]
    {
        assert_eq!(summary(text, ParseOptions::default()), "2: 0,1,2", "{text}");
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

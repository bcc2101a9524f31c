//! Text as people paste it, and its right reading.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{games, move_list, seeded};
use proptest::prelude::*;
use tictactoe_viz::{Cause, Content, Kind, Note, ParseOptions, Size, Status, parse, print_moves};

/// A board as `XO./…`, moves as `n: row,col,player …`, or an error's code.
fn summary(text: &str, options: ParseOptions) -> String {
    match parse(text, options).map(|reading| reading.content) {
        Ok(Content::Board(board)) => board.rows().join("/"),
        Ok(Content::Moves(list)) => {
            list.moves.iter().fold(format!("{}:", list.n.get()), |all, m| {
                format!("{all} {},{},{}", m.row, m.col, m.player as u8)
            })
        }
        Err(error) => error.code().into(),
    }
}

/// Things that make no difference, whatever they are done to.
const WRAPPINGS: &[fn(&str) -> String] = &[
    |text| text.into(),
    |text| text.to_lowercase(),
    |text| text.to_uppercase(),
    |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
    |text| text.replace('\n', "\r"),
    |text| text.replace(' ', "\u{a0}").replace('"', "”").replace('\'', "’"),
    |text| format!("\n\n{}\n\n", text.replace('\n', "\n\n")),
    |text| format!("    {}", text.replace('\n', "\n    ")),
    |text| format!("\t{}", text.replace('\n', "\n\t")),
    |text| format!("> {}", text.replace('\n', "\n> ")),
    |text| format!("```text\n{text}\n```"),
    |text| format!("Bob's interview (round 2)\n\n{text}\n\nWho wins?"),
    |text| format!("## Game 1\n{text}"),
    |text| format!("// 9,9 [1, 2]\n/* XXX\nOOO */\n{text}\n# 1,1"),
];

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let wrapped = texts.iter().flat_map(|text| WRAPPINGS.iter().map(|wrap| wrap(text)));
    let misread: Vec<String> = wrapped
        .filter(|text| summary(text, ParseOptions::default()) != expected)
        .map(|text| {
            format!(
                "{text:?} gave {:?}",
                parse(&text, ParseOptions::default())
                    .map(|_| summary(&text, ParseOptions::default()))
                    .map_err(|e| e.to_string())
            )
        })
        .collect();
    assert!(misread.is_empty(), "expected {expected}, but\n{}", misread.join("\n"));
}

#[test]
fn rows_of_text() {
    all_read_as(
        "OX./.X./X.O",
        &[
            "OX.\n.X.\nX.O",
            "OX_\n_X_\nX_O",
            "OX-\n-X-\nX-O",
            "OX*\n*X*\nX*O",
            "O X #\n# X #\nX # O",
            "OX#\n#X#\nX#O",
            "OXE\nEXE\nXEO",
            "0X.\n.X.\nX.0",
            "OX \n X \nX O",
            "OX\n X\nX O",
            "O X .\n. X .\nX . O",
            "O  X  -\n-  X  -\nX  -  O",
            "O,X,\n,X,\nX,,O",
            "O, X, .\n., X, .\nX, ., O",
            "O;X;\n;X;\nX;;O",
            "O\tX\t\n\tX\t\nX\t\tO",
            "O,X,,\n,X,,\nX,,O,",
            "O;X;\n;;\n;X;\nX;;O",
            "\"O\",\"X\",\"\"\n\"\",\"X\",\"\"\n\"X\",\"\",\"O\"",
            "⭕❌⬜\n⬜❌⬜\n❌⬜⭕",
            "Row 0: O X .\nRow 1: . X .\nRow 2: X . O",
            "Board:\nOX.\n.X.\nX.O",
            "My game\n=======\nOX.\n.X.\nX.O",
            "210\n010\n102",
            "2 1 0\n0 1 0\n1 0 2",
            "-1,1,0\n0,1,0\n1,0,-1",
            "-1 +1  0\n 0 +1  0\n+1  0 -1",
            "X to move\nOX.\n.X.\nX.O",
        ],
    );
}

#[test]
fn boards_on_one_line() {
    all_read_as(
        "OX./.X./X.O",
        &[
            "OX./.X./X.O",
            "OX. / .X. / X.O",
            "OX..X.X.O",
            "OX__X_X_O",
            "oxbbxbxbo",
            "\"OX  X X O\"",
            "OX. .X. X.O",
            "OX.,.X.,X.O",
            "OX.|.X.|X.O",
            "OX.;.X.;X.O",
            "O X . . X . X . O",
            "O,X,,,X,,X,,O",
            "O,X,.;.,X,.;X,.,O",
            "2,1,0;0,1,0;1,0,2",
            "210010102",
            "o,x,b,b,x,b,x,b,o,negative",
            "Position: OX./.X./X.O",
            "board = 'OX..X.X.O'",
            r#""OX.\n.X.\nX.O""#,
            "`OX./.X./X.O`",
            r#"<tic-tac-toe board="OX./.X./X.O"></tic-tac-toe>"#,
        ],
    );
}

#[test]
fn drawn_grids() {
    all_read_as(
        "OX./.X./X.O",
        &[
            "|O|X| |\n| |X| |\n|X| |O|",
            "O|X| \n-+-+-\n |X| \n-+-+-\nX| |O",
            "O | X |\n---------\n  | X |\n---------\nX |   | O",
            "+---+---+---+\n| O | X |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n| X |   | O |\n+---+---+---+",
            "╔═╦═╦═╗\n║O║X║ ║\n╠═╬═╬═╣\n║ ║X║ ║\n╠═╬═╬═╣\n║X║ ║O║\n╚═╩═╩═╝",
            "_O_|_X_|___\n___|_X_|___\n X |   | O ",
            " O | X | 3\n---|---|---\n 4 | X | 6\n---|---|---\n X | 8 | O",
            "[O][X][ ]\n[ ][X][ ]\n[X][ ][O]",
            "| O X . |\n| . X . |\n| X . O |",
            "  0 1 2\n0 O X .\n1 . X .\n2 X . O",
            "  a b c\n3 O X .\n2 . X .\n1 X . O",
            "   0 1 2\n0 |O|X| |\n1 | |X| |\n2 |X| |O|",
            ",0,1,2\n0,2,1,0\n1,0,1,0\n2,1,0,2",
            "| O | X |   |\n|---|---|---|\n|   | X |   |\n| X |   | O |",
            "|   |   |   |\n|:-:|:-:|:-:|\n| O | X |   |\n|   | X |   |\n| X |   | O |",
            "| | | |\n|-|-|-|\n|O|X| |\n| |X| |\n|X| |O|",
            "| A | B | C |\n| --- | --- | --- |\n| O | X | |\n| | **X** | |\n| X | | O |",
            "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | O | X |   |\n| 1 |   | X |   |\n| 2 | X |   | O |",
            "| Col 1 | Col 2 | Col 3 |\n|---|---|---|\n| O | X | |\n| | X | |\n| X | | O |",
            "| | c0 | c1 | c2 |\n|---|---|---|---|\n| r0 | O | X | |\n| r1 | | X | |\n| r2 | X | | O |",
        ],
    );
}

#[test]
fn empty_rows_and_columns_are_kept() {
    all_read_as(
        ".../.X./...",
        &[
            "---\n-X-\n---",
            "- - -\n- X -\n- - -",
            "   |   |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
            "| | | |\n| |X| |\n| | | |",
            ",,\n,X,\n,,",
            "\t\t\n\tX\t\n\t\t",
            "|-|-|-|\n|-|X|-|\n|-|-|-|",
            r#"["   "," X ","   "]"#,
            "000\n010\n000",
            "0 0 0\n0 1 0\n0 0 0",
        ],
    );
    all_read_as("X../.../..O", &["X  \n   \n  O", "X--\n---\n--O"]);
    all_read_as(
        ".../.../...",
        &["...\n...\n...", r#"["   ","   ","   "]"#, "[[0,0,0],[0,0,0],[0,0,0]]"],
    );
}

#[test]
fn array_literals() {
    all_read_as(
        "OX./.X./X.O",
        &[
            r#"Input: board = ["OX "," X ","X O"]"#,
            "Input: board = [\"OX \",\" X \",\"X O\"]\nOutput: false\nExplanation: Players take turns [1].",
            r#"{"board": ["OX.", ".X.", "X.O"]}"#,
            r#""OX ", " X ", "X O""#,
            "[OX., .X., X.O]",
            "[[O, X,  ], [ , X,  ], [X,  , O]]",
            "board = [\n    ['O', 'X', None],\n    [None, 'X', None],\n    ['X', None, 'O'],\n]",
            "board: list[list[int]] = [[2, 1, 0], [0, 1, 0], [1, 0, 2]]",
            "np.array([[-1., 1., 0.], [0., 1., 0.], [1., 0., -1.]], dtype=float)",
            "[['O' 'X' '']\n ['' 'X' '']\n ['X' '' 'O']]",
            "board = \"\"\"\nOX.\n.X.\nX.O\n\"\"\"",
            "char[][] board = {{'O', 'X', ' '}, {' ', 'X', ' '}, {'X', ' ', 'O'}};",
            "int[][] grid = new int[][] {\n  new int[] {2, 1, 0},\n  new int[] {0, 1, 0},\n  new int[] {1, 0, 2}\n};",
            r#"String[] b = new String[]{"OX ", " X ", "X O"};"#,
            r#"List<String> rows = List.of("OX.", ".X.", "X.O");"#,
            r#"assertFalse(s.validTicTacToe(new String[]{"OX "," X ","X O"}));"#,
            "char board[3][3] = {{'O','X','#'},{'#','X','#'},{'X','#','O'}};",
            "std::vector<std::vector<int>> board{{2,1,0},{0,1,0},{1,0,2}};",
            "std::array<std::array<char, 3>, 3> b = {{{'O','X','.'},{'.','X','.'},{'X','.','O'}}};",
            r#"vector<string> board = {"OX ", " X ", "X O"};"#,
            r#"const squares = ["O", "X", null, null, "X", null, "X", null, "O"];"#,
            "const board = `\nOX.\n.X.\nX.O\n`;",
            r#"["O X .", ". X .", "X . O"]"#,
            "let board: [[char; 3]; 3] = [['O', 'X', ' '], [' ', 'X', ' '], ['X', ' ', 'O']];",
            "let b = vec![vec![2, 1, 0], vec![0, 1, 0], vec![1, 0, 2]];",
            r#"vec!["OX ".to_string(), String::from(" X "), "X O".into()]"#,
            "[[Some(O), Some(X), None], [None, Some(X), None], [Some(X), None, Some(O)]]",
            "[\n[Cell::O, Cell::X, Cell::Empty],\n[Cell::Empty, Cell::X, Cell::Empty],\n[Cell::X, Cell::Empty, Cell::O],\n]",
            "[['O','X',0],[0,'X',0],['X',0,'O']]",
        ],
    );
}

#[test]
fn other_sizes_of_board() {
    all_read_as("XO/.X", &["XO\n.X", "X,O\n,X", r#"["XO"," X"]"#, "XO.X"]);
    all_read_as(
        "X.../.O../..../...X",
        &[
            "X...\n.O..\n....\n...X",
            r#"["X   "," O  ","    ","   X"]"#,
            "4x4 board\n1 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 1",
        ],
    );
    all_read_as("X", &["X", r#"["X"]"#]);
}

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
            r#"{"n": 4, "moves": [{"player": 2, "col": 0, "row": 3}, {"row": 1, "col": 2}, {"row": 0, "col": 3}]}"#,
            r#"<tic-tac-toe n="4" moves="3,0,2 1,2 0,3"></tic-tac-toe>"#,
            "TicTacToe t = new TicTacToe(4);\nt.move(3, 0, 2); -> Returns 0 (no one wins)\n|O| | |\nt.move(1, 2, 1);\nassertEquals(0, t.move(0, 3, 2));",
            "TicTacToe game(4);\nstd::cout << game.move(3, 0, 2) << game.move(1, 2, 1) << game.move(0, 3, 2);",
            "let mut t = TicTacToe::new(4);\nassert_eq!(t.make_a_move(3, 0, 2), 0);\nt.r#move(1, 2, 1);\nt.make_move(0, 3);",
            "class TicTacToe:\n  def move(self, row: int, col: int, player: int) -> int: ...\nt = TicTacToe(n=4)\noutput = t.move(col=0, row=3, player=2)\nexpected = 0\nt.move(1, 2, 1)\nt.move(0, 3, 2)",
            "t = TicTacToe(4)\nmoves = [(3, 0, 2), (1, 2, 1), (0, 3, 2)]\nfor r, c, p in moves:\n    print(t.move(r, c, p))",
            "Example 1:\nInput\n[\"TicTacToe\", \"move\", \"move\", \"move\"]\n[[4], [3, 0, 2], [1, 2, 1], [0, 3, 2]]\nOutput\n[null, 0, 0, 0]\n\nExplanation\nTicTacToe t = new TicTacToe(4);\nt.move(3, 0, 2); // return 0\n|O| | |",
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
fn output_and_expected() {
    for labelled in [
        "Input\n@\nOutput\n[null,0,0,0]\nExpected\n[null,0,0,2]",
        "Input: @ Output: [null, 0, 0, 0] Expected: [null, 0, 0, 2]",
        "**Input:** @\n**Expected Output:** [None, 0, 0, 2]\n**Your Output:** [None, 0, 0, 0]",
        "Wrong Answer\n3 / 34 testcases passed\nInput\n@\nStdout\n[1, -1]\nOutput\n[null,0,0,0]\nExpected\n[null,0,0,2]",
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
fn two_readings_are_never_guessed_between() {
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
        ("col,row\n0,2\n1,1", 1, 1, Cause::BadMove),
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
fn limits() {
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

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn mangled_text_never_panics_and_what_is_read_prints_back(
        sample in prop::sample::select(SAMPLES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, r#"[xo0-3 ,;|:=./*#"'\[\](){}\n\t\r\\é-]{0,3}"#), 1..6),
    ) {
        let mut characters: Vec<char> = sample.chars().collect();
        for (at, cut, added) in edits {
            let at = at.index(characters.len() + 1);
            characters.splice(at..characters.len().min(at + cut), added.chars());
        }
        let text: String = characters.into_iter().collect();
        let reading = summary(&text, ParseOptions::default());
        if reading.contains([':', '/']) {
            let printed = if reading.contains(':') { format!("n = {}", reading.replace(':', "\n")) } else { reading.clone() };
            prop_assert_eq!(summary(&printed, ParseOptions::default()), reading);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_then_parsing_gives_back_the_game(game in games()) {
        let list = move_list(&format!("n = {}\n{}", game.size().get(), print_moves(game.moves())));
        prop_assert_eq!(&tictactoe_viz::Replay::of(&list).game, &game);

        let rows = game.position().board().rows();
        for separator in ["/", "\n"] {
            prop_assert_eq!(summary(&rows.join(separator), ParseOptions::default()), rows.join("/"));
        }
    }
}

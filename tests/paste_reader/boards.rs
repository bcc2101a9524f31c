//! The ways to write a board.

use tictactoe_viz::paste::{Content, Note, ParseOptions, parse_all};

use crate::all_read_as;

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
            "+---+---+---+\n| O | X |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n\
             | X |   | O |\n+---+---+---+",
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
            "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | O | X |   |\n| 1 |   | X |   |\n\
             | 2 | X |   | O |",
            "| Col 1 | Col 2 | Col 3 |\n|---|---|---|\n| O | X | |\n| | X | |\n| X | | O |",
            "| | c0 | c1 | c2 |\n|---|---|---|---|\n| r0 | O | X | |\n| r1 | | X | |\n\
             | r2 | X | | O |",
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
            "Input: board = [\"OX \",\" X \",\"X O\"]\nOutput: false\n\
             Explanation: Players take turns [1].",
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
            "int[][] grid = new int[][] {\n  new int[] {2, 1, 0},\n  new int[] {0, 1, 0},\n  new \
             int[] {1, 0, 2}\n};",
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
            "[\n[Cell::O, Cell::X, Cell::Empty],\n[Cell::Empty, Cell::X, Cell::Empty],\n\
             [Cell::X, Cell::Empty, Cell::O],\n]",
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
fn minus_one_may_be_an_empty_cell() {
    let boards = |text| -> Vec<(String, bool)> {
        let pastes = parse_all(text, ParseOptions::default()).unwrap();
        let readings = pastes.into_iter().map(|paste| paste.reading);
        readings
            .map(|reading| {
                let Content::Board(board) = reading.content else { panic!("{text}") };
                (board.rows().join("/"), reading.notes.contains(&Note::Numbers))
            })
            .collect()
    };
    // The note says that -1 is O, so a board on which it is empty must not have it.
    for text in ["[[1,1,1],[0,0,-1],[-1,-1,-1]]", "1 1 1\n0 0 -1\n-1 -1 -1"] {
        assert_eq!(boards(text), [("XXX/..O/OOO".into(), true), ("XXX/OO./...".into(), false)]);
    }
    assert_eq!(boards("[[1,1,1],[2,2,-1],[-1,-1,-1]]"), [("XXX/OO./...".into(), false)]);
    assert_eq!(boards("[[-1,-1,0],[0,0,0],[0,0,0]]"), [("OO./.../...".into(), true)]);
}

#[test]
fn a_board_may_be_given_to_a_constructor() {
    all_read_as(
        "XO./.X./..O",
        &[
            "g = TicTacToe(['XO.', '.X.', '..O'])",
            "g = TicTacToe('XO..X...O')",
            "const g = new TicTacToe([[1,2,0],[0,1,0],[0,0,2]]);",
            r#"TicTacToe g = new TicTacToe(new String[]{"XO ", " X ", "  O"});"#,
        ],
    );
    all_read_as(
        "ambiguous",
        &["TicTacToe([[1,0,2],[0,1,1],[2,2,1]])", "g = Game('XO..X...O')\ng.move(2, 0, 1)"],
    );
    all_read_as("3: 0,0,1 1,1,2", &["s.tictactoe([[0,0],[1,1]])"]);
}

//! Names that say who moves, or in what order the values of a move stand.

use tictactoe_viz::paste::Cause;

use crate::{all_read_as, cause, game};

#[test]
fn a_player_in_a_method_name_makes_the_move() {
    for [o, x] in [
        ["placeO", "placeX"],
        ["play_o", "play_x"],
        ["oMove", "xMove"],
        ["o_plays", "x_plays"],
        ["player2Move", "player1Move"],
        ["markNought", "markCross"],
    ] {
        let text = format!("g = Game(4)\ng.{o}(0, 0)\ng.{x}(1, 0)\nprint(g.{x}(col=3, row=0))");
        all_read_as("4: 0,0,2 1,0,1 0,3,1", &[&text]);
    }
    all_read_as("3: 0,0,2 1,2,1", &["moves = [Move.O(0, 0), Move.X(1, 2)]"]);
}

#[test]
fn arguments_with_no_keyword_fill_the_other_places() {
    all_read_as(
        "3: 0,1,2",
        &["g.move(2, row=0, col=1)", "g.move(0, 2, col=1)", "g.move(0, player=2, col=1)"],
    );
}

#[test]
fn a_name_that_may_be_a_player_is_refused() {
    for text in [
        "p2.move(0, 0)\np1.move(1, 0)",
        "p2->place(0, 0);\np2->place(1, 0);",
        "g.computer(0, 0)\ng.human(1, 0)",
        "g.dropO(0, 0)\ng.dropO(1, 0)",
        "g.place(0, 0, 1)\ng.undo(0, 0, 1)",
        "g.move(0, 0)\ng.aiMove(1, 1)\ng.move(2, 2)",
        "moves = [White(0, 0), Black(1, 2)]",
        "o_moves = [(0, 0), (0, 1), (0, 2)]",
        "for r, c in [(0, 0), (0, 1), (0, 2)]: g.placeO(r, c)",
    ] {
        assert_eq!(cause(text), Cause::UnclearCall, "{text}");
    }
    all_read_as("unreadable", &["g.place(1, (0, 0))\ng.place(1, (1, 0))\ng.place(2, (2, 2))"]);
    assert_eq!(game("g.place(0, 0)\ng.place(1, 2)\ng.place(2, 2)"), (3, "0,0 1,2 2,2".into()));
}

#[test]
fn values_that_are_named_in_another_order_are_refused() {
    for words in [
        "for player, row, col in moves:\n    t.move(row, col, player)",
        "for col, row, player in moves: pass",
        "for turn, row_idx, col_idx in moves: pass",
        "for (const [p, r, c] of moves) t.move(r, c, p);",
        "moves.forEach(([p, r, c]) => t.move(r, c, p));",
        "for(auto& [p, r, c] : moves) t.move(r, c, p);",
        "moves.iter().for_each(|&(p, r, c)| go(r, c, p));",
        "for a, b, c in moves: t.move(b, c, a)",
        "for a, b, c in moves: t.move(player=a, row=b, col=c)",
        "foreach (var (a, b, c) in moves) t.Move(row: b, col: c, player: a);",
        "for m in moves: t.move(m[1], m[2], m[0])",
        "for (int[] m : moves) { int player = m[0], row = m[1], col = m[2]; }",
        "record Move(int player, int row, int col);",
        "Move = namedtuple('Move', 'player row col')",
        "# (player, row, col)",
        "// player first, then row and column",
        "# each move is the player, then the row, then the column",
        "# column before row",
    ] {
        let text = format!("moves = [(1,0,1),(2,2,2)]\n{words}");
        assert_eq!(cause(&text), Cause::OtherOrder, "{text}");
    }
    for text in [
        "for col, row in [(0,1),(2,2),(1,0)]: t.move(row, col)",
        "for player, cell in [(1,0),(2,1),(1,2)]: pass",
        "for p, r, c in [(1,0,0),(2,1,1),(1,2,2)]: pass",
        "def move(self, player, row, col): pass\ng.move(1,0,1)",
    ] {
        assert_eq!(cause(text), Cause::OtherOrder, "{text}");
    }
}

#[test]
fn names_that_do_not_contradict_the_reading_are_skipped() {
    for text in [
        "moves = [(0,1,2)]\nfor r, c, p in moves:\n  print(p, r, c)\n  log.append((p, r, c))",
        "moves = [(0,1,2)]\nfor m in moves: t.move(m[0], m[1], m[2])",
        "moves = [(0,1,2)]\nfor a, b, d in moves: t.move(player=d, row=a, col=b)",
        "moves = [('O',0,1)]\nfor player, row, col in moves: t.move(row, col, player)",
        "moves = [{row: 0, col: 1, player: 2}]\nfor (const {player, col, row} of moves) go();",
        "[[3],[0,1,2]]\nclass TicTacToe:\n  for c, r in cells: pass",
        "player_id,row_index,col_index\n2,0,1",
        "row (0-2),col (0-2),player\n0,1,2",
        "My first game\n0 1 2",
    ] {
        assert_eq!(game(text), (3, "0,1,2".into()), "{text}");
    }
}

#[test]
fn a_header_must_name_the_row_and_the_col() {
    for header in [
        "player,position",
        "Player,Cell number",
        "turn,index",
        "player square",
        "player,row",
        "player,position (0-8)",
        "# player,position",
        "Spieler,Feld",
    ] {
        assert_eq!(cause(&format!("{header}\n1,0\n2,1\n1,2")), Cause::OtherOrder, "{header}");
    }
    assert_eq!(cause("| player | cell |\n|---|---|\n| 1 | 0 |\n| 2 | 1 |"), Cause::OtherOrder);
    all_read_as("XO./.X./..O", &["left,middle,right\n1,2,0\n0,1,0\n0,0,2"]);
}

#[test]
fn a_board_is_not_read_against_its_legend() {
    let (signed, numbered) = ("[[1,-1,0],[0,1,-1],[-1,1,0]]", "[[1,2,0],[0,1,0],[0,0,2]]");
    for (board, legend) in [
        (signed, "# -1 is empty"),
        (signed, "// -1 means an empty cell"),
        (signed, "EMPTY = -1"),
        (signed, "# 1 = O, -1 = X"),
        (numbered, "# 1 for O and 2 for X"),
        (numbered, "# 2 -> X"),
        (numbered, "PLAYER_O = 1"),
    ] {
        for text in [format!("{legend}\nboard = {board}"), format!("board = {board}\n{legend}")] {
            assert_eq!(cause(&text), Cause::OtherLegend, "{text}");
        }
    }
    for words in [
        "# 0 is empty, 1 is X and 2 is O",
        "# X=1 O=2 empty=0",
        "# 1=X 2=O 0=empty",
        "EMPTY, X, O = 0, 1, 2",
        "x = 0",
        "sums = [0 for x in board]",
    ] {
        all_read_as("XO./.X./..O", &[&format!("{words}\nboard = {numbered}")]);
    }
    all_read_as("XO./.X./..O", &["# -1 is empty\nboard = [[1,2,-1],[-1,1,-1],[-1,-1,2]]"]);
}

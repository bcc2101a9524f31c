//! However a program prints a board or a game, the text is read back exactly or refused.

use proptest::prelude::*;
use proptest::sample::select;
use tictactoe_viz::notation::print_moves;
use tictactoe_viz::paste::{Content, ParseOptions, Replay, WrittenMove, parse_all};
use tictactoe_viz::{Board, Game, Move};

use crate::common::{games, move_list, seeded};
use crate::summary;

/// What stands before a row, between its cells, after it, and between two rows.
const STYLES: &[[&str; 4]] = &[
    ["", "", "", "\n"],
    ["", " ", "", "\n"],
    ["", " ", " ", "\n"],
    ["", "  ", "", "\n"],
    ["    ", " ", "", "\n"],
    ["", "\t", "", "\n"],
    ["", ",", "", "\r\n"],
    ["", "; ", ";", "\n"],
    ["", "|", "", "\n"],
    [" ", " | ", " ", "\n-----------\n"],
    ["| ", " | ", " |", "\n+---+---+\n"],
    ["| ", " ", " |", "\n"],
    ["│", "│", "│", "\n├─┼─┤\n"],
    ["[", "][", "]", "\n"],
    ["[", ", ", "]", "\n"],
    ["['", "', '", "']", "\n"],
    ["\"", "\",\"", "\"", "\n"],
    ["// ", "|", "", "\n"],
    ["# ", " | ", "", "\n"],
    ["> ", " ", "", "\n"],
    ["", "", "", "/"],
    ["", ",", "", ";"],
    ["", " | ", "", "\n   \n"],
];
const BLANKS: &[&str] = &[" ", ".", "_", "-", "*", "#", "b", "e"];
const SURROUNDINGS: &[[&str; 2]] =
    &[["", ""], ["", "\n"], ["After the last move:\n", "\nO to play\n"], ["```\n", "\n```"]];

/// Whether `text` has exactly one reading. Panics if it has readings and none `is_wanted`.
fn reads_as(text: &str, is_wanted: impl Fn(&Content) -> bool) -> bool {
    let Ok(pastes) = parse_all(text, ParseOptions::default()) else { return false };
    assert!(
        pastes.iter().any(|paste| is_wanted(&paste.reading.content)),
        "{text:?} was misread as {pastes:?}"
    );
    pastes.len() == 1
}

fn print_board(board: &Board, blank: &str, [before, between, after, below]: [&str; 4]) -> String {
    let print_row = |row: &String| {
        let cells: Vec<String> =
            row.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
        format!("{before}{}{after}", cells.join(between))
    };
    board.rows().iter().map(print_row).collect::<Vec<_>>().join(below)
}

/// What opens the list, how one move is printed, what stands between two, and what closes it.
type MovePrinter = (&'static str, fn(usize, &Move) -> String, &'static str, &'static str);

const MOVE_PRINTERS: &[MovePrinter] = &[
    ("[[N],", |_, m| format!("[{},{},{}]", m.row, m.col, m.player as u8), ",", "]"),
    ("n = N\nmoves = [", |_, m| format!("({}, {}, '{}')", m.row, m.col, m.player), ", ", "]"),
    (
        "var t = new TicTacToe(N);\n",
        |i, m| format!("t.move({}, {}, {}); // {i}", m.row, m.col, m.player as u8),
        "\n",
        "",
    ),
    (
        "size: N\nply;player;col;row\n",
        |i, m| format!("{i};{};{};{}", m.player, m.col, m.row),
        "\n",
        "\n",
    ),
    ("n = N\n", |i, m| format!("Move {}: {} at ({}, {})", i + 1, m.player, m.row, m.col), "\n", ""),
    ("N\n", |_, m| format!("{} {} {}", m.row, m.col, m.player as u8), "\n", ""),
    (
        "{\"n\": N, \"moves\": [",
        |_, m| {
            format!("{{\"player\": {}, \"row\": {}, \"col\": {}}}", m.player as u8, m.row, m.col)
        },
        ",\n",
        "]}",
    ),
];

/// A game of two rows or more, at any point after its first move.
fn positions() -> impl Strategy<Value = Game> {
    (games(), any::<prop::sample::Index>()).prop_filter_map("1×1", |(mut game, ply)| {
        game.seek(1 + ply.index(game.moves().len())).unwrap();
        (game.size().get() > 1).then_some(game)
    })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_printed_board_is_never_changed(
        game in positions(),
        blank in select(BLANKS),
        style in select(STYLES),
        [above, below] in select(SURROUNDINGS),
    ) {
        let board = game.position().board();
        let text = format!("{above}{}{below}", print_board(board, blank, style));
        let is_read = reads_as(&text, |content| *content == Content::Board(board.clone()));
        // Only spaces and hashes, which are also indentation and comments, may leave a doubt.
        prop_assert!(is_read || blank == " " || style[0] == "# ", "{:?} was refused", text);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_printed_game_is_read_back(
        game in positions(),
        (start, print, between, end) in select(MOVE_PRINTERS),
    ) {
        let moves = &game.moves()[..game.ply()];
        let printed: Vec<String> =
            moves.iter().enumerate().map(|(index, played)| print(index, played)).collect();
        let start = start.replace('N', &game.size().get().to_string());
        let text = format!("{start}{}{end}", printed.join(between));
        let written: Vec<WrittenMove> = moves.iter().map(|&played| played.into()).collect();
        let is_game = |content: &Content| {
            let Content::Moves(list) = content else { return false };
            list.n == game.size() && list.moves == written
        };
        prop_assert!(reads_as(&text, is_game), "{:?} was refused", text);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_then_parsing_gives_back_the_game(game in games()) {
        let list = move_list(&format!("n = {}\n{}", game.size().get(), print_moves(game.moves())));
        prop_assert_eq!(&Replay::of(&list).game, &game);

        let rows = game.position().board().rows();
        for separator in ["/", "\n"] {
            let read = summary(&rows.join(separator), ParseOptions::default());
            prop_assert_eq!(read, rows.join("/"));
        }
    }
}

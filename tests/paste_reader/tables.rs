//! Tables of moves, with and without a header.

use proptest::prelude::*;
use proptest::sample::select;
use tictactoe_viz::paste::Cause;
use tictactoe_viz::{Game, Move};

use crate::common::seeded;
use crate::{cause, game, games_over_1x1, read_back};

/// What stands before a row, between its fields, and after it.
const STYLES: &[[&str; 3]] = &[["", ",", ""], ["", ";", ""], ["", "\t", ""], ["| ", " | ", " |"]];

/// Prints a table with these `columns`. The one named `empty` has no values.
fn print_table(played: &Game, columns: &[&str], empty: &str, style: [&str; 3]) -> String {
    let [before, between, after] = style;
    let field = |m: &Move, column: &str| match column {
        _ if column == empty => String::new(),
        "row" => m.row.to_string(),
        "col" => m.col.to_string(),
        _ => m.player.to_string(),
    };
    let row = |m| columns.iter().map(|column| field(m, column)).collect::<Vec<_>>().join(between);
    let rows = std::iter::once(columns.join(between)).chain(played.moves().iter().map(row));
    rows.map(|row| format!("{before}{row}{after}\n")).collect()
}

#[test]
fn two_moves_under_any_header_are_moves() {
    for text in ["col,row\n2,0\n1,1", "| col | row | player |\n| 2 | 0 | |\n| 1 | 1 | |"] {
        assert_eq!(game(text), (3, "0,2 1,1".into()), "{text}");
    }
}

#[test]
fn a_damaged_table_is_refused_for_what_is_wrong_with_it() {
    for (text, expected) in [
        ("X,,0,0\nO,,1,1", Cause::EmptyColumn),
        (",0,0,1\n,1,1,2", Cause::EmptyColumn),
        ("0\t\t0\t1\n1\t\t1\t2", Cause::EmptyColumn),
        ("[[0,,0,1],[1,,1,2]]", Cause::EmptyColumn),
        ("row,col\n0,\n1,", Cause::EmptyColumn),
        ("row,col,player\n0,0,X\n1,,O", Cause::BadMove),
        ("x,y,player\n0,0,X\n1,2,O\n2,2,X", Cause::UnknownName),
        ("X,,O,\n,,X,\n,,,O", Cause::Ragged { cells: 4, n: 3 }),
    ] {
        assert_eq!(cause(text), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_empty_column_is_ignored_unless_a_move_needs_it(
        played in games_over_1x1(),
        columns in Just(vec!["row", "col", "player", "note"]).prop_shuffle(),
        coordinate in select(&["row", "col"]),
        style in select(STYLES),
    ) {
        let table = print_table(&played, &columns, "note", style);
        prop_assert_eq!(game(&format!("n = {}\n{table}", played.size().get())), read_back(&played));

        let damaged = print_table(&played, &columns, coordinate, style);
        prop_assert_eq!(cause(&damaged), Cause::EmptyColumn, "{}", damaged);
    }
}

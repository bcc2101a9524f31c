//! Tests of the rules of a game and of its counts.
#![cfg(all(feature = "paste", not(target_arch = "wasm32")))]

mod common;

use common::{each_continuation, games, move_list, seeded};
use proptest::prelude::*;
use tictactoe_viz::notation::print_moves;
use tictactoe_viz::paste::Replay;
use tictactoe_viz::{Cell, Counts, Error, Game, Line, Player, Position, Prospect, Status};

/// The expected numbers of wins and draws are from OEIS A061526 to A061529.
#[test]
fn wins_and_draws_over_all_games_match_the_published_totals() {
    for (n, published) in [(1, [1, 0, 0]), (2, [24, 0, 0]), (3, [131_184, 77_904, 46_080])] {
        let mut ends = [0; 3];
        each_continuation(&mut Game::new(n).unwrap(), &mut |game| match game.status() {
            Status::XWins => ends[0] += 1,
            Status::OWins => ends[1] += 1,
            Status::Draw => ends[2] += 1,
            Status::InProgress => {}
        });
        assert_eq!(ends, published, "n = {n}");
    }
}

#[test]
fn games_that_solutions_often_get_wrong_end_with_the_right_status() {
    for (text, plies, status) in [
        ("0,2 0,1 2,0 2,1 1,1", 5, Status::XWins),
        ("0,0 0,1 2,2 0,2 1,1", 5, Status::XWins),
        ("n = 2; 0,1 1,1 1,0", 3, Status::XWins),
        ("n = 2; 0,1,2 1,0,1 1,1,2", 3, Status::OWins),
        ("0,0 0,1 1,0 0,2 1,2 1,1 2,1 2,2 2,0", 9, Status::XWins),
        ("0,0 1,1 2,2", 3, Status::InProgress),
        ("1,0 2,0 1,1 2,1 1,2", 5, Status::XWins),
        ("n = 2; 0,0 0,1 1,0 1,1", 3, Status::XWins),
    ] {
        let game = Replay::of(&move_list(text)).game;
        assert_eq!((game.ply(), game.status()), (plies, status), "{text}");
    }
}

#[test]
fn a_refused_call_says_why_and_changes_nothing() {
    assert_eq!(Game::new(0), Err(Error::BadSize { n: 0 }));
    assert_eq!(Game::new(1001), Err(Error::BadSize { n: 1001 }));

    let mut game = Replay::of(&move_list("n = 2; 0,0 0,1 1,1")).game;
    assert_eq!(game.make_move(1, 0), Err(Error::GameOver { winner: Some(Player::X) }));
    game.undo();
    let before = game.clone();
    let taken = Error::Occupied { cell: Cell { row: 0, col: 1 }, by: Player::O };
    assert_eq!(game.make_move(0, 1), Err(taken));
    assert_eq!(taken.to_string(), "(0, 1) is already taken by O.");
    assert_eq!(game.make_move(2, 0), Err(Error::OffBoard { row: 2, col: 0, n: 2 }));
    assert_eq!(game.make_move(0, usize::MAX).unwrap_err().code(), "off-board");
    assert_eq!(game.seek(4), Err(Error::BadPly { ply: 4, moves: 3 }));
    assert_eq!(game, before);
}

#[test]
fn a_move_after_an_undo_discards_the_moves_ahead() {
    let mut game = Replay::of(&move_list("0,0 0,1 0,2")).game;
    game.seek(1).unwrap();
    game.make_move(2, 2).unwrap();
    assert_eq!(print_moves(game.moves()), "0,0 2,2");
    assert!(!game.redo());
    assert!(game.undo() && game.undo() && !game.undo());
}

#[test]
fn counts_alone_find_every_winner_and_refuse_a_cell_off_the_board() {
    each_continuation(&mut Game::new(2).unwrap(), &mut |game| {
        let mut counts = Counts::new(game.size());
        let played = game.moves()[..game.ply()].iter();
        let returns: Vec<_> = played.map(|m| counts.make_move(m.row, m.col, m.player)).collect();
        assert_eq!((returns.last(), &counts), (Some(&Ok(game.winner())), &recount(game)));

        assert_eq!(
            counts.make_move(0, 2, Player::X),
            Err(Error::OffBoard { row: 0, col: 2, n: 2 })
        );
        assert_eq!(counts, recount(game));
    });
}

#[test]
fn a_count_of_zero_is_empty_or_blocked() {
    let position = Position::of(&common::board("XO./.../XXX"));
    let prospect = |line| {
        let report = position.report(line);
        (report.xs, report.os, report.count, report.prospect)
    };
    assert_eq!(prospect(Line::Row(0)), (1, 1, 0, Prospect::Blocked));
    assert_eq!(prospect(Line::Row(1)), (0, 0, 0, Prospect::Empty));
    assert_eq!(prospect(Line::Row(2)), (3, 0, 3, Prospect::Won));
    assert_eq!(prospect(Line::Diag), (2, 0, 2, Prospect::Open));
    assert_eq!(prospect(Line::Col(usize::MAX)), (0, 0, 0, Prospect::Empty));
}

/// Works out the counts from the moves alone, sharing no code with the engine.
fn recount(game: &Game) -> Counts {
    let n = game.size().get();
    let sum = |is_on: &dyn Fn(usize, usize) -> bool| {
        let moves = game.moves()[..game.ply()].iter().filter(|m| is_on(m.row, m.col));
        moves.map(|m| if m.player == Player::X { 1 } else { -1 }).sum()
    };
    Counts {
        rows: (0..n).map(|index| sum(&|row, _| row == index)).collect(),
        cols: (0..n).map(|index| sum(&|_, col| col == index)).collect(),
        diag: sum(&|row, col| row == col),
        anti_diag: sum(&|row, col| row + col + 1 == n),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn counts_and_winner_match_a_recount_wherever_the_cursor_goes(
        mut game in games(),
        stops in prop::collection::vec(any::<prop::sample::Index>(), 8),
    ) {
        let (n, end) = (game.size().get() as i32, game.moves().len());
        for ply in stops.iter().map(|stop| stop.index(end + 1)).chain([end]) {
            game.seek(ply).unwrap();
            let counts = recount(&game);
            prop_assert_eq!(game.counts(), &counts);
            prop_assert_eq!(game.position().board().marks().count(), ply);

            let all = [counts.rows, counts.cols, vec![counts.diag, counts.anti_diag]].concat();
            let wins = [(n, Player::X), (-n, Player::O)];
            let winner = wins.into_iter().find(|(full, _)| all.contains(full));
            prop_assert_eq!(game.winner(), winner.map(|(_, player)| player));
            let full_lines = all.iter().filter(|count| count.abs() == n).count();
            prop_assert_eq!(game.winning_lines().count(), full_lines);
        }
    }
}

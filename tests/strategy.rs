//! Tests that the four strategies find the same winner, and of what each one costs.
#![cfg(all(feature = "paste", not(target_arch = "wasm32")))]

mod common;

use common::{each_continuation, games, move_list, seeded};
use proptest::{prop_assert, prop_assert_eq, proptest};
use tictactoe_viz::lesson::near_misses;
use tictactoe_viz::paste::Replay;
use tictactoe_viz::strategy::{Step, Strategy, Tally, cell_reads, cost, most_reads, trace};
use tictactoe_viz::{Cell, Error, Game, Line, Player, Size, Status};

#[test]
fn strategies_agree_on_every_move_of_every_3x3_game() {
    each_continuation(&mut Game::new(3).unwrap(), &mut |game| {
        for strategy in Strategy::ALL {
            assert_eq!(
                trace(game, strategy).unwrap().winner,
                game.winner(),
                "{strategy:?} {game:?}"
            );
        }
    });
}

#[test]
fn the_counters_trace_has_a_step_for_each_statement_in_order() {
    let mut game = Replay::of(&move_list("2,0,2")).game;
    assert_eq!(
        trace(&game, Strategy::Counters).unwrap().steps,
        [
            Step::Call,
            Step::Sign { add: -1 },
            Step::Add { line: Line::Row(2), before: 0, after: -1 },
            Step::Add { line: Line::Col(0), before: 0, after: -1 },
            Step::Cross { line: Line::Diag, holds: false },
            Step::Cross { line: Line::AntiDiag, holds: true },
            Step::Add { line: Line::AntiDiag, before: 0, after: -1 },
            Step::Check { line: Line::Row(2), count: -1, holds: false },
            Step::Check { line: Line::Col(0), count: -1, holds: false },
            Step::Check { line: Line::Diag, count: 0, holds: false },
            Step::Check { line: Line::AntiDiag, count: -1, holds: false },
            Step::NoWin,
        ]
    );
    game.undo();
    assert_eq!(trace(&game, Strategy::Counters), Err(Error::NoMove));
}

#[test]
fn reads_and_memory_at_n_100_are_the_known_figures() {
    let size = Size::new(100).unwrap();
    let costs = |game: Game| Strategy::ALL.map(|strategy| cost(&game, strategy));
    let opening =
        costs(Game::from_moves(size, &[Cell { row: 50, col: 50 }.by(Player::X)]).unwrap());
    assert_eq!(opening.map(|cost| cost.reads), [20_200, 202, 3, 4]);
    assert_eq!(opening.map(|cost| cost.memory), [10_000, 30_200, 10_000, 202]);
    assert_eq!(Strategy::ALL.map(|strategy| most_reads(size, strategy)), [20_200, 19_903, 300, 4]);
}

/// Raises each strategy's entry in `most` to its reads for the latest move of `game`.
fn note_reads(most: &mut [usize; 4], game: &Game) {
    for (most, strategy) in most.iter_mut().zip(Strategy::ALL) {
        *most = (*most).max(cost(game, strategy).reads as usize);
    }
}

/// X takes `cells` and then `last`, with no reply. Returns `None` if the game ends before `last`.
fn solo(size: Size, cells: impl Iterator<Item = Cell>, last: Cell) -> Option<Game> {
    let cells = cells.filter(|&cell| cell != last).chain([last]);
    Game::from_moves(size, &cells.map(|cell| cell.by(Player::X)).collect::<Vec<_>>()).ok()
}

fn worst_cases(size: Size) -> [usize; 4] {
    Strategy::ALL.map(|strategy| most_reads(size, strategy))
}

/// The other player's marks are left out, because no strategy reads more for them than for an
/// empty cell.
#[test]
fn the_worst_case_is_the_most_over_every_move_on_every_board_up_to_4x4() {
    for size in (1..=4).map(|n| Size::new(n).unwrap()) {
        let mut most = [0; 4];
        for held in 0..1_u32 << size.area() {
            let cells =
                || size.cells().filter(|at| held >> (at.row * size.get() + at.col) & 1 == 1);
            for game in cells().filter_map(|last| solo(size, cells(), last)) {
                note_reads(&mut most, &game);
            }
        }
        assert_eq!(most, worst_cases(size), "{size:?}");
    }
}

#[test]
fn players_who_take_turns_reach_the_worst_case_up_to_3x3() {
    for size in (1..=3).map(|n| Size::new(n).unwrap()) {
        let mut most = [0; 4];
        each_continuation(&mut Game::of_size(size), &mut |game| note_reads(&mut most, game));
        assert_eq!(most, worst_cases(size), "{size:?}");
    }
}

#[test]
fn some_move_reaches_the_worst_case_at_every_larger_size() {
    for n in 5..=100 {
        let (size, mut most) = (Size::new(n).unwrap(), [0; 4]);
        let centre = Cell { row: n / 2, col: n / 2 };
        let block = size.cells().filter(|cell| cell.row < n - 1 && cell.col < n - 1);
        let star = centre.lines(size).flat_map(|line| line.cells(size).take(n - 1));
        let mut star: Vec<Cell> = star.collect();
        star.retain(|&cell| cell != centre);
        note_reads(&mut most, &solo(size, block, centre).unwrap());
        note_reads(&mut most, &solo(size, star.into_iter(), centre).unwrap());
        assert_eq!(most, worst_cases(size), "{size:?}");
    }
}

#[test]
fn near_misses_end_on_any_cell_with_x_one_short_of_its_row_and_column() {
    for n in 2..=12 {
        let size = Size::new(n).unwrap();
        for last in size.cells() {
            let game = near_misses(size, last).unwrap();
            assert_eq!(game.last_move(), Some(last.by(Player::X)));
            assert_eq!(game.status(), Status::InProgress);
            let sums = [game.counts().rows[last.row], game.counts().cols[last.col]];
            assert_eq!(sums, [n as i32 - 1; 2]);
        }
    }
    assert!(near_misses(Size::CLASSIC, Cell { row: 3, col: 0 }).is_err());
}

#[test]
fn cell_reads_are_those_of_the_trace_so_far() {
    let game = Replay::of(&move_list("0,0 1,1 0,1 2,2")).game;
    for strategy in Strategy::ALL {
        let mut reads = vec![0; 9];
        for (taken, step) in (1..).zip(trace(&game, strategy).unwrap().steps) {
            if let Step::Read { cell, .. } | Step::Match { cell, .. } = step {
                reads[3 * cell.row + cell.col] += 1;
            }
            assert_eq!(cell_reads(&game, strategy, taken), reads, "{strategy:?}");
        }
    }
}

#[test]
fn every_strategy_but_the_scan_stops_at_a_win() {
    let top_row = Replay::of(&move_list("0,0 1,0 0,1 1,1 0,2")).game;
    assert_eq!(Strategy::ALL.map(|strategy| cost(&top_row, strategy).reads), [24, 3, 3, 1]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn strategies_agree_on_larger_games_and_a_tally_follows_a_changing_game(
        first in games(),
        second in games(),
    ) {
        let mut branch = first.clone();
        branch.undo();
        let last = first.last_move().unwrap();
        branch.make_move_as(last.row, last.col, last.player.opponent()).unwrap();

        let mut tally = Tally::default();
        for mut game in [first, branch, second] {
            let mut totals = [0; 4];
            for ply in 1..=game.moves().len() {
                game.seek(ply).unwrap();
                for (total, strategy) in totals.iter_mut().zip(Strategy::ALL) {
                    let traced = trace(&game, strategy).unwrap();
                    prop_assert_eq!(traced.winner, game.winner());
                    prop_assert!(traced.reads <= most_reads(game.size(), strategy));
                    *total += traced.reads as u64;
                }
            }
            while tally.advance(&game, 50) < game.ply() {
                prop_assert_eq!(tally.totals(game.ply()), None);
            }
            prop_assert_eq!(tally.totals(game.ply()), Some(totals));
        }
    }
}

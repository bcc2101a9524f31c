//! Benchmarks of the native engine: `cargo bench`. Each group times one task at two sizes, to show
//! how its cost grows.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use tictactoe_viz::judge::judge;
use tictactoe_viz::notation::print_moves;
use tictactoe_viz::paste::{Content, ParseOptions, parse};
use tictactoe_viz::{Game, Player};

/// The players fill alternate rows, all but the last cell of each.
fn long_game(n: usize) -> Game {
    let mut game = Game::new(n).unwrap();
    for row in (0..n).step_by(2) {
        for col in 0..n - 1 {
            game.make_move(row, col).unwrap();
            game.make_move(row + 1, col).unwrap();
        }
    }
    game
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();

    let mut moves = criterion.benchmark_group("move and undo");
    for n in [10, 1000] {
        let mut game = Game::new(n).unwrap();
        let mut index = 0;
        moves.bench_function(BenchmarkId::from_parameter(n), |bencher| {
            bencher.iter(|| {
                // The prime stride visits every cell, in an order that the cache cannot help with.
                index = (index + 7919) % (n * n);
                black_box(game.make_move(index / n, index % n)).unwrap();
                game.undo()
            });
        });
    }
    moves.finish();

    // A board of 316 rows has ten times as many cells as one of 100.
    let mut boards = criterion.benchmark_group("parse and judge a board");
    for n in [100, 316] {
        let text = long_game(n).position().board().rows().join("\n");
        boards.bench_function(BenchmarkId::from_parameter(n * n), |bencher| {
            bencher.iter(|| match parse(&text, ParseOptions::default()).unwrap().content {
                Content::Board(board) => judge(&board, Player::X),
                Content::Moves(_) => unreachable!(),
            });
        });
    }
    boards.finish();

    let mut lists = criterion.benchmark_group("parse moves");
    for count in [900, 9000] {
        let text = print_moves(&long_game(100).moves()[..count]);
        lists.bench_function(BenchmarkId::from_parameter(count), |bencher| {
            bencher.iter(|| parse(&text, ParseOptions::default()).unwrap());
        });
    }
    lists.finish();
    criterion.final_summary();
}

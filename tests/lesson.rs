//! Tests of the lesson's games, and of the grading of predictions.

use tictactoe_viz::lesson::practice_game;
use tictactoe_viz::{Cell, Game, Player, Prospect, Size};

#[test]
fn practice_games_are_short_at_every_size() {
    for size in (1..=100).flat_map(Size::new) {
        for seed in [0, 1, 2, 3, 4, 5, u32::MAX] {
            let length = practice_game(size, seed).ply();
            assert!((1..=2 * size.get()).contains(&length), "{size:?} {seed}");
        }
    }
}

#[test]
fn practice_games_favour_the_centre_wins_by_o_and_blocks() {
    let games: Vec<Game> = (0..1000).map(|seed| practice_game(Size::CLASSIC, seed)).collect();
    let count = |test: &dyn Fn(&Game) -> bool| games.iter().filter(|game| test(game)).count();
    let ends_on_a_block = |game: &Game| {
        let mut lines = game.last_move().unwrap().cell().lines(game.size());
        game.winner().is_none()
            && lines.any(|line| game.position().report(line).prospect == Prospect::Blocked)
    };
    assert!(count(&|game| game.position().board().get(Cell { row: 1, col: 1 }).is_some()) > 750);
    assert!(
        count(&|game| game.winner() == Some(Player::O))
            > count(&|game| game.winner() == Some(Player::X))
    );
    assert!(count(&ends_on_a_block) > 200);
}

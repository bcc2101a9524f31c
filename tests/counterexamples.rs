//! The shortest game that exposes each known mistake.
#![cfg(not(target_arch = "wasm32"))]

use tictactoe_viz::mistakes::{Mistake, counterexample};
use tictactoe_viz::{Game, Player};

/// Whether a game of at most `moves` more moves exposes `mistake`, by trying them all.
fn is_exposed_within(mistake: Mistake, game: &mut Game, player: Player, moves: usize) -> bool {
    moves > 0
        && game.size().cells().any(|cell| {
            let Ok(right) = game.make_move_as(cell.row, cell.col, player) else { return false };
            let is_exposed = mistake.returns(game).last() != Some(right)
                || is_exposed_within(mistake, game, player.opponent(), moves - 1);
            game.undo();
            is_exposed
        })
}

#[test]
fn each_counterexample_fails_and_none_is_shorter() {
    let lengths: [usize; Mistake::ALL.len()] = [5, 3, 3, 2, 9, 5];
    for (mistake, length) in Mistake::ALL.into_iter().zip(lengths) {
        let found = counterexample(mistake).unwrap();
        let mut game = Game::of_size(found.n);
        for played in &found.moves {
            game.make_move_as(played.row, played.col, played.player).unwrap();
        }
        assert_eq!(found.moves.len(), length, "{mistake:?}");
        assert_eq!(
            (game.winner(), mistake.returns(&game).last()),
            (found.right, Some(found.wrong))
        );
        assert_ne!(found.right, found.wrong);

        for (n, first) in [(2, Player::X), (2, Player::O), (3, Player::X), (3, Player::O)] {
            assert!(!is_exposed_within(mistake, &mut Game::new(n).unwrap(), first, length - 1));
        }
    }
}

//! Our own notation: whatever is written reads back, and nothing else is taken for it.
#![cfg(all(feature = "paste", not(target_arch = "wasm32")))]

mod common;

use common::{games, seeded};
use proptest::prelude::*;
use tictactoe_viz::notation::{Moves, NotationError};
use tictactoe_viz::paste::{Content, Kind, ParseOptions, WrittenMove, parse};
use tictactoe_viz::{Board, Cell, Player};

#[test]
fn loose_text_is_refused() {
    for (text, number) in
        [("1", 1), ("0,0  1,1", 2), ("0,0 01,1", 2), ("-1,0", 1), ("0,0,3", 1), ("0,0,1,1", 1)]
    {
        assert_eq!(text.parse::<Moves>(), Err(NotationError::BadMove(number)), "{text}");
    }
    for text in ["", "xo/..", "X /..", "XO./..."] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_moves_read_back(
        cells in prop::collection::vec((0..23_usize, 0..23_usize, any::<bool>()), 1..4),
    ) {
        let player = |is_x| if is_x { Player::X } else { Player::O };
        let moves = cells.iter().map(|&(row, col, is_x)| Cell { row, col }.by(player(is_x)));
        let moves = Moves(moves.collect());
        prop_assert_eq!(&moves.to_string().parse::<Moves>()?, &moves);

        let options = ParseOptions { kind: Some(Kind::Moves), ..ParseOptions::default() };
        let Content::Moves(list) = parse(&moves.to_string(), options)?.content else { panic!() };
        prop_assert_eq!(list.moves, moves.0.into_iter().map(WrittenMove::from).collect::<Vec<_>>());
    }

    #[test]
    fn any_board_reads_back(game in games()) {
        let board = game.position().board();
        prop_assert_eq!(&board.to_string().parse::<Board>()?, board);
    }
}

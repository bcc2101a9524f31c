//! Playing a pasted move list, and comparing answers with the right ones.
#![cfg(all(feature = "paste", not(target_arch = "wasm32")))]

mod common;

use common::move_list;
use tictactoe_viz::mistakes::Mistake;
use tictactoe_viz::paste::{Difference, Replay};
use tictactoe_viz::{Player, Status};

fn replay(text: &str) -> Replay {
    Replay::of(&move_list(text))
}

#[test]
fn an_illegal_move_keeps_the_moves_before_it() {
    for (text, kept, code, looks_one_based) in [
        ("0,0 1,1 0,0 2,2", 2, "occupied", false),
        ("1,1 2,2 3,1", 2, "off-board", true),
        ("0,1 2,2 3,1", 2, "off-board", false),
        ("1,1 -1,0", 1, "off-board", false),
        ("n = 2; 0,0 0,1 1,0 1,1", 3, "game-over", false),
    ] {
        let replay = replay(text);
        let found = (replay.game.ply(), replay.illegal.unwrap().1.code(), replay.looks_one_based);
        assert_eq!(found, (kept, code, looks_one_based), "{text}");
    }
}

#[test]
fn a_repeated_turn_is_noted() {
    assert_eq!(replay("0,0,2 1,1,1 2,2,1").repeated_turn, Some(3));
    assert_eq!(replay("0,0,2 1,1,1 2,2,2").repeated_turn, None);
}

#[test]
fn the_first_wrong_answer_is_found() {
    let replay = replay("[[2],[0,1,2],[1,0,1],[1,1,2]]");
    assert_eq!(replay.first_difference(&[0, 0, 2]), None);
    assert_eq!(
        replay.first_difference(&[0, 1, 0]),
        Some(Difference { ply: 2, given: 1, right: None })
    );
    let missed = Difference { ply: 3, given: -1, right: Some(Player::O) };
    assert_eq!(replay.first_difference(&[0, 0, -1]), Some(missed));
}

#[test]
fn suspects_give_exactly_the_output() {
    use Mistake::*;
    for (text, output, suspects) in [
        ("0,2 0,1 2,0 2,1 1,1", &[0, 0, 0, 0, 0][..], &[ElseIf, AntiOffByOne][..]),
        ("n = 2; 0,1 1,1 1,0", &[0, 0, 0], &[AntiOffByOne]),
        ("n = 2; 0,1,2 1,0,1 1,1,2", &[0, 0, 0], &[NoAbs]),
        ("0,0 1,1 2,2", &[0, 0, 1], &[NoSign]),
        ("0,0 0,1 1,0 0,2 1,2 1,1 2,1 2,2 2,0", &[0; 9], &[DrawFirst]),
        ("1,0 2,0 1,1 2,1 1,2", &[0; 5], &[EmptyMatch]),
        ("0,0 1,1 2,2", &[2, 0, 0], &[]),
    ] {
        assert_eq!(replay(text).suspects(output), suspects, "{text}");
    }
    let last_cell_wins = replay("0,0 0,1 1,0 0,2 1,2 1,1 2,1 2,2 2,0");
    assert_eq!(last_cell_wins.suspects_of_outcome(Status::Draw), [DrawFirst]);
}

//! A game worth looking at, for a board of any size.

use crate::error::Error;
use crate::game::{Game, Status};
use crate::size::Size;

/// LeetCode's own example at n = 3, and a game like it at other sizes: X takes three corners, O
/// blocks and falls short, and X wins the bottom row.
///
/// ```
/// use tictactoe_viz::{Size, Status, example_game, print_moves};
///
/// let game = example_game(Size::CLASSIC)?;
/// assert_eq!(print_moves(game.moves()), "0,0 0,2 2,2 1,1 2,0 1,0 2,1");
/// for n in 1..=100 {
///     assert_eq!(example_game(Size::new(n)?)?.status(), Status::XWins);
/// }
/// # Ok::<(), tictactoe_viz::Error>(())
/// ```
pub fn example_game(size: Size) -> Result<Game, Error> {
    let last = size.get() - 1;
    let xs = [(0, 0), (last, last)].into_iter().chain((0..last).map(|col| (last, col)));
    let mut os = [(0, last)].into_iter().chain((0..last).rev().map(|col| (1, col)));
    let mut game = Game::of_size(size);
    for (row, col) in xs.flat_map(|x| [Some(x), os.next()]).flatten() {
        if game.status() == Status::InProgress {
            game.make_move(row, col)?;
        }
    }
    Ok(game)
}

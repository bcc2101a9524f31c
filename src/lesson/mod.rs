//! Games for teaching: a worked example to watch, and short games whose moves a learner predicts.
//!
//! [`example_game`] is LeetCode's example, at any size. [`practice_game`] makes a game from a seed.
//! [`near_misses()`] is a game on which to compare the strategies.

mod example;
#[cfg(target_arch = "wasm32")]
pub(crate) mod marking;
mod near_misses;
mod practice;

pub use example::example_game;
pub use near_misses::near_misses;
pub use practice::practice_game;

//! Well-known wrong solutions, which really run.

mod search;
mod solution;

pub use search::{Counterexample, counterexample};
pub use solution::{Mistake, WrongRun};

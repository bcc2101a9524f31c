//! What timings can show of how a move's cost grows. It is little, and nothing is said in doubt.

use serde::Serialize;

/// The time of one move, in any unit, on a board of side `n`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The side of the board.
    pub n: f64,
    /// The time.
    pub time: f64,
}

/// The shape of a series of timings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Growth {
    /// It does not rise. That is how O(1) looks, but so does a scan that these games let off early.
    Level,
    /// It rises steadily, and by more than noise or a cache could explain. That is not O(1).
    Rising,
    /// Neither is beyond doubt.
    Unclear,
}

impl Growth {
    /// `timings` go from the smallest board to the largest.
    pub fn of(timings: &[Timing]) -> Growth {
        let [first, .., third_last, second_last, last] = timings else { return Growth::Unclear };
        let fastest = timings.iter().map(|timing| timing.time).fold(f64::INFINITY, f64::min);
        let is_steady =
            second_last.time >= 1.2 * third_last.time && last.time >= 1.2 * second_last.time;
        if is_steady && last.time >= 4.0 * fastest {
            Growth::Rising
        } else if last.n >= 20.0 * first.n && last.time.max(second_last.time) <= 1.3 * fastest {
            Growth::Level
        } else {
            Growth::Unclear
        }
    }
}

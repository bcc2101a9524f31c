//! Fits exact counts of steps, as Python, JavaScript and Java give them.

use serde::Serialize;

use super::{FAMILIES, Shape, Unit};

const SIZES: usize = Unit::Steps.sizes();
/// How far two rises may differ, as a share of one of them, and still count as the same.
const TOLERANCE: f64 = 0.025;

/// What the counts of a solution show.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    /// The shape of the worst family.
    shape: Shape,
    /// The steps were seen to grow at least like this, even if `shape` is unclear.
    at_least: Shape,
    /// The indices of the samples of the family that grew fastest.
    samples: Vec<usize>,
}

impl Fit {
    /// For each sample that was counted, `steps` has the steps that are certain, and `most` has
    /// those and all that is in doubt. Nothing is level if something of unknown cost ran.
    pub fn of(steps: &[f64], most: &[f64], has_unknown: bool) -> Fit {
        let floors = steps.chunks_exact(SIZES).map(at_least).enumerate();
        let (family, at_least) =
            floors.rev().max_by_key(|&(_, shape)| shape).unwrap_or((0, Shape::Level));
        let is_whole = most.len() == SIZES * FAMILIES.len();
        let at_most = most.chunks_exact(SIZES).map(at_most).max().filter(|_| is_whole);
        let is_settled = at_most == Some(at_least) && !(has_unknown && at_least == Shape::Level);
        Fit {
            shape: if is_settled { at_least } else { Shape::Unclear },
            at_least,
            samples: (family * SIZES..steps.len()).take(SIZES).collect(),
        }
    }
}

/// The rises from each size to the next. They are the same for a straight line and grow evenly for
/// a parabola, however large a fixed cost is.
fn rises(counts: &[f64]) -> [f64; 3] {
    [0, 1, 2].map(|at| counts[at + 1] - counts[at])
}

fn is_within(value: f64, limit: f64) -> bool {
    value <= limit + TOLERANCE * limit.abs()
}

fn at_least(steps: &[f64]) -> Shape {
    let [first, second, third] = rises(steps);
    if first > 0.0 && !is_within(second, first) && is_within(second - first, third - second) {
        Shape::Quadratic
    } else if second > 0.0 && is_within(second, third) {
        Shape::Linear
    } else {
        Shape::Level
    }
}

fn at_most(most: &[f64]) -> Shape {
    let [first, second, third] = rises(most);
    if second <= 0.0 && third <= 0.0 {
        Shape::Level
    } else if is_within(third, second) {
        Shape::Linear
    } else if is_within(third - second, second - first) {
        Shape::Quadratic
    } else {
        Shape::Unclear
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::{Level, Linear, Quadratic, Unclear};
    use super::*;
    use crate::check::growth::samples;

    fn counts(steps: impl Fn(f64) -> f64) -> Vec<f64> {
        samples(Unit::Steps).iter().map(|sample| steps(sample.scripts[0].n.get() as f64)).collect()
    }

    fn shapes(steps: &[f64], most: &[f64], has_unknown: bool) -> (Shape, Shape) {
        let Fit { shape, at_least, .. } = Fit::of(steps, most, has_unknown);
        (shape, at_least)
    }

    fn shapes_of(steps: fn(f64) -> f64) -> (Shape, Shape) {
        shapes(&counts(steps), &counts(steps), false)
    }

    #[test]
    fn a_fixed_cost_hides_no_shape() {
        assert_eq!(shapes_of(|_| 9.0), (Level, Level));
        assert_eq!(shapes_of(|n| 500.0 + n), (Linear, Linear));
        assert_eq!(shapes_of(|n| n * n / 2.0 + 40.0 * n), (Quadratic, Quadratic));
    }

    #[test]
    fn any_other_curve_is_unclear() {
        assert_eq!(shapes_of(f64::log2), (Unclear, Level));
        assert_eq!(shapes_of(|n| n * n.log2()), (Unclear, Linear));
        assert_eq!(shapes_of(|n| n.powi(3)), (Unclear, Quadratic));
    }

    #[test]
    fn the_worst_family_is_named_and_charted() {
        let last_family = SIZES * (FAMILIES.len() - 1);
        let steps = [&counts(|n| n)[..last_family], &counts(|n| n * n)[last_family..]].concat();
        let fit = Fit::of(&steps, &steps, false);
        assert_eq!((fit.shape, fit.samples), (Quadratic, (last_family..steps.len()).collect()));
    }

    #[test]
    fn doubt_matters_only_if_it_could_change_the_shape() {
        let (level, linear) = (counts(|_| 9.0), counts(|n| 500.0 + n));
        assert_eq!(shapes(&level, &counts(|_| 12.0), false), (Level, Level));
        assert_eq!(shapes(&linear, &counts(|n| 500.0 + 2.0 * n), false), (Linear, Linear));
        assert_eq!(shapes(&level, &linear, false), (Unclear, Level));
        assert_eq!(shapes(&level, &level, true), (Unclear, Level));
    }

    #[test]
    fn no_shape_is_named_from_some_of_the_samples() {
        assert_eq!(shapes(&[9.0; 2 * SIZES], &[9.0; 2 * SIZES], false), (Unclear, Level));
    }
}

//! Fits the uneven counts of compiled code, as C++ and Rust give them.
//!
//! A hash table's probes vary from key to key, and a table or a vector that grows makes one move
//! many times dearer. So each counted move is followed by itself from size to size, and a shape is
//! named only on plain evidence. The limits below were set by measuring solutions of known cost.

use serde::Serialize;

use super::{FAMILIES, Shape, Unit};

const SIZES: usize = Unit::Blocks.sizes();
/// How much dearer the large boards may be than the small ones in a level solution. A hash table
/// stays under this, and a search tree does not.
const MOST_DRIFT: f64 = 1.12;
/// How far two rises may differ, as a share of one of them, and still count as the same.
const TOLERANCE: f64 = 0.1;

/// What the counts of a compiled solution show.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BlockFit {
    shape: Shape,
    /// The counts were seen to grow at least like this, even if `shape` is unclear.
    at_least: Shape,
    /// Some sizes of the family that grew fastest. There are none if counts are missing.
    bars: Vec<Bar>,
}

/// The costliest move at one size, apart from spikes.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bar {
    n: usize,
    steps: f64,
}

impl BlockFit {
    /// `cost` has the blocks and then the bytes of each counted move, for each sample. If some work
    /// was not counted, as `has_unknown` says, only the worst of the shapes can be named.
    pub fn of(cost: &[Vec<u32>], has_unknown: bool) -> BlockFit {
        if cost.len() != SIZES * FAMILIES.len() || cost.iter().any(|sample| sample.len() < 2) {
            return BlockFit { shape: Shape::Unclear, at_least: Shape::Level, bars: Vec::new() };
        }
        let family =
            |(samples, family): (_, &super::Family)| Counts::of(samples, family.is_crowded);
        let families: Vec<Counts> = cost.chunks(SIZES).zip(&FAMILIES).map(family).collect();
        let floors = families.iter().map(Counts::at_least).enumerate();
        let (worst, at_least) = floors.rev().max_by_key(|&(_, it)| it).unwrap_or((0, Shape::Level));
        let is_settled = match at_least {
            Shape::Level | Shape::Linear if has_unknown => false,
            Shape::Level => is_level(&families),
            Shape::Linear => !families.iter().any(Counts::outgrows_a_line),
            _ => !families.iter().any(Counts::outgrows_a_parabola),
        };
        let bar = |(at, n): (usize, crate::Size)| {
            let moves = families[worst].steps.iter().map(|series| without_spikes(series)[at]);
            Bar { n: n.get(), steps: moves.fold(0.0, f64::max) }
        };
        let bars = FAMILIES[worst].sizes(Unit::Blocks).enumerate().step_by(2).map(bar).collect();
        BlockFit { shape: if is_settled { at_least } else { Shape::Unclear }, at_least, bars }
    }
}

/// The counts of one move of one game, from the smallest board to the largest.
type Series = [f64; SIZES];

/// The counts of one family.
struct Counts {
    is_crowded: bool,
    /// The blocks and the bytes together.
    steps: Vec<Series>,
    bytes: Vec<Series>,
    /// The sum of all the moves' steps at each size, without spikes.
    totals: Vec<f64>,
}

impl Counts {
    fn of(samples: &[Vec<u32>], is_crowded: bool) -> Counts {
        let moves = 0..samples.iter().map(Vec::len).min().unwrap_or(0) / 2;
        let column = |at: usize| -> Series { std::array::from_fn(|size| samples[size][at].into()) };
        let bytes: Vec<_> = moves.clone().map(|at| column(2 * at + 1)).collect();
        let both = |at: usize| std::array::from_fn(|size| column(2 * at)[size] + bytes[at][size]);
        let steps: Vec<Series> = moves.map(both).collect();
        let total = |at: usize| steps.iter().map(|series| without_spikes(series)[at]).sum();
        Counts { is_crowded, totals: (0..SIZES - 1).map(total).collect(), steps, bytes }
    }

    fn at_least(&self) -> Shape {
        let count =
            |is_even: fn(&Series) -> bool| self.steps.iter().filter(|it| is_even(it)).count();
        let lines = count(is_straight);
        let parabolas = count(|series| mostly_agree(&rises(&rises(series))));
        let (upturns, gain, bend) = (self.upturns(), self.gain(), self.bend());
        if count(is_rising) < 2 {
            Shape::Level
        } else if (parabolas > 1 && upturns >= 4 && gain >= 1.5)
            || (upturns == 5 && bend >= 1.3 && gain >= 3.0)
            || self.copies_gain(2.5)
        {
            Shape::Quadratic
        } else if (2 * lines >= self.steps.len() && (0.8..1.25).contains(&bend))
            || ((gain >= 2.0 || lines == self.steps.len()) && bend >= 0.6)
        {
            Shape::Linear
        } else {
            Shape::Level
        }
    }

    /// At how many of the five inner sizes the totals turn upwards.
    fn upturns(&self) -> usize {
        rises(&rises(&self.totals)).iter().filter(|&&rise| rise > 0.0).count()
    }

    /// From the first total to the last, n grows 3 times on crowded boards and 7 times on the others.
    fn gain(&self) -> f64 {
        self.totals[6] / self.totals[0]
    }

    /// The totals' later rise, over their earlier one. It is 1 for a straight line.
    fn bend(&self) -> f64 {
        (self.totals[6] - self.totals[3]) / (self.totals[3] - self.totals[0])
    }

    /// Whether several moves copy at least a board's worth of bytes at n = 24, and this many `times`
    /// more at n = 42. Short strings and rounded allocations can hide that parabola in the totals.
    fn copies_gain(&self, times: f64) -> bool {
        let gains =
            |bytes: &&Series| bytes[3] >= 576.0 && without_spikes(bytes)[6] >= times * bytes[3];
        !self.is_crowded && self.bytes.iter().filter(gains).count() > 1
    }

    /// Whether the totals grow like n log n, or faster.
    fn outgrows_a_line(&self) -> bool {
        let most = if self.is_crowded { 3.2 } else { 8.5 };
        let is_curved = self.bend() > 1.1 || !self.steps.iter().any(is_straight);
        self.gain() > most
            || (self.gain() > 4.0 && is_curved)
            || (self.upturns() == 5 && self.bend() > 1.15)
    }

    fn outgrows_a_parabola(&self) -> bool {
        let (gain, bend) = if self.is_crowded { (9.0, 2.0) } else { (49.0, 2.5) };
        (self.gain() > gain && self.bend() > bend) || self.copies_gain(4.2)
    }
}

/// Whether next to no move grows dearer, and the large boards cost what the small ones do.
fn is_level(families: &[Counts]) -> bool {
    let all = || families.iter().flat_map(|family| &family.steps);
    let has_drift = |is_crowded: bool| {
        let alike =
            || families.iter().filter(|it| it.is_crowded == is_crowded).flat_map(|it| &it.steps);
        let total = |half: usize| alike().map(|it| median(&it[half * 4..][..4])).sum::<f64>();
        total(1) > MOST_DRIFT * total(0)
    };
    let count = |test: fn(&Series) -> bool| all().filter(|series| test(series)).count();
    // A heap's counts rise in stairs. A hash table's fall as often as they rise.
    let stairs = count(|series| series.is_sorted() && longest_climb(series) > 2);
    !all().any(is_rising)
        && 2 * stairs < all().count()
        && count(|series| longest_climb(series) == SIZES - 2) <= 2
        && !has_drift(false)
        && !has_drift(true)
}

/// A true cost never falls as n grows, so no count is taken for more than a later one. The last
/// count has no later one to show that it is a spike, so it is dropped.
fn without_spikes(series: &Series) -> Vec<f64> {
    (0..SIZES - 1).map(|at| series[at..].iter().copied().fold(f64::MAX, f64::min)).collect()
}

/// Whether every count but one is above those before it, which chance hardly ever gives.
fn is_rising(series: &Series) -> bool {
    longest_climb(series) >= SIZES - 1
}

fn is_straight(series: &Series) -> bool {
    is_rising(series) && mostly_agree(&rises(series))
}

/// The length of the longest strictly increasing subsequence.
fn longest_climb(series: &Series) -> usize {
    let mut tails: Vec<f64> = Vec::new();
    for &count in series {
        let at = tails.partition_point(|&tail| tail < count);
        tails.splice(at..tails.len().min(at + 1), [count]);
    }
    tails.len()
}

fn rises(counts: &[f64]) -> Vec<f64> {
    counts.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Whether at least four of the values are the same, and above 0.
fn mostly_agree(values: &[f64]) -> bool {
    let usual = median(values);
    usual > 0.0 && values.iter().filter(|&it| (it - usual).abs() <= TOLERANCE * usual).count() >= 4
}

/// Of two middle values, this is the lower.
fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2]
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::random::Random;

    /// The shape of four moves a sample. Each has up to `noise` more blocks, and now and then a spike.
    fn shape(blocks: fn(f64) -> f64, bytes: fn(f64) -> f64, noise: usize, seed: u32) -> Shape {
        let mut random = Random::new(seed);
        let mut count = |n: f64| {
            let spike = if noise > 0 && random.below(25) == 0 { 100.0 * n } else { 0.0 };
            [(blocks(n) + spike) as u32 + 30 * random.below(noise + 1) as u32, bytes(n) as u32]
        };
        let sizes = FAMILIES.iter().flat_map(|family| family.sizes(Unit::Blocks));
        let sample = |n: crate::Size| (0..4).flat_map(|_| count(n.get() as f64)).collect();
        BlockFit::of(&sizes.map(sample).collect::<Vec<_>>(), false).shape
    }

    #[test]
    fn even_counts_get_their_shape() {
        let of_blocks = |blocks| shape(blocks, |_| 0.0, 0, 1);
        assert_eq!(of_blocks(|_| 900.0), Shape::Level);
        assert_eq!(of_blocks(|n| 900.0 + n), Shape::Linear);
        assert_eq!(of_blocks(|n| 100.0 * n + n * n), Shape::Quadratic);
        for other in
            [|n: f64| 300.0 + 100.0 * n.log2(), |n: f64| 50.0 * n * n.log2(), |n| n * n * n]
        {
            assert_eq!(of_blocks(other), Shape::Unclear);
        }
    }

    #[test]
    fn probes_and_spikes_give_no_false_shape_and_seldom_hide_one() {
        let level: fn(f64) -> f64 = |_| 900.0;
        for (blocks, right) in [
            (level, Shape::Level),
            (|n| 900.0 + 200.0 * n, Shape::Linear),
            (|n| 20.0 * n * n, Shape::Quadratic),
        ] {
            let shapes: Vec<_> = (0..200).map(|seed| shape(blocks, |_| 0.0, 3, seed)).collect();
            assert!(shapes.iter().all(|it| [right, Shape::Unclear].contains(it)), "{right:?}");
            let named = shapes.iter().filter(|&&it| it == right).count();
            assert!(named >= 175, "{right:?}: {named}");
        }
    }

    #[test]
    fn copies_of_strings_get_their_shape_though_short_ones_are_free() {
        fn copied(n: f64) -> f64 {
            if n < 23.0 { 0.0 } else { n + 16.0 * ((n + 1.0) / 16.0).ceil() }
        }
        assert_eq!(shape(|n| 100.0 * n, |n| n * copied(n), 0, 1), Shape::Quadratic);
        assert_eq!(shape(|n| 100.0 * n, copied, 0, 1), Shape::Linear);
    }

    #[test]
    fn no_shape_is_named_from_some_of_the_samples() {
        let BlockFit { shape, bars, .. } = BlockFit::of(&vec![vec![9, 0]; SIZES], false);
        assert_eq!((shape, bars.len()), (Shape::Unclear, 0));
    }
}

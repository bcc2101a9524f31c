//! Searches for patterns that the wrong calls match and the right calls do not.
//!
//! A pattern is a few predicates that hold together, such as "by O" and "in a column". It is
//! *exact* if each call that matches it, and was made, is wrong. A set of calls is a bit set, indexed by call.

use fixedbitset::FixedBitSet;

use super::call_record::CallRecord;
use super::predicates::Predicate;

/// An exact pattern must match this many calls, or all the wrong ones, to rule out coincidence.
const MIN_CALLS: usize = 6;
/// The most exact patterns that are reported for one symptom.
const MAX_EXACT_PATTERNS: usize = 3;
/// How many of the lists of predicates, from the first, describe "a win". The remaining lists are
/// conditions that follow "when".
pub const WIN_LISTS: usize = 2;

/// A choice of at most one predicate from each list, and the calls that satisfy them all.
#[derive(Clone)]
pub struct Pattern<'a> {
    /// For each list, the phrase of the predicate that was chosen from it, if one was.
    pub phrases: Vec<Option<&'a str>>,
    /// The calls that match this pattern.
    pub calls: FixedBitSet,
}

impl Pattern<'_> {
    fn predicate_count(&self) -> usize {
        self.phrases.iter().flatten().count()
    }
}

/// Returns the set of the indices of the `calls` that pass `test`.
pub fn select(calls: &[&CallRecord], test: impl Fn(&CallRecord) -> bool) -> FixedBitSet {
    let mut selected = FixedBitSet::with_capacity(calls.len());
    selected.extend((0..calls.len()).filter(|&index| test(calls[index])));
    selected
}

/// Chooses a few patterns that describe the `wrong` calls, the most general first.
///
/// The first matches the call at index `shown`, if that is given. It is the broadest exact pattern
/// if the exact patterns explain nearly every wrong call. Otherwise it is the narrowest pattern
/// that contains all the wrong calls, and the exact patterns follow it.
pub fn describe<'a>(
    calls: &[&CallRecord],
    wrong: &FixedBitSet,
    lists: &'a [Vec<Predicate>],
    shown: Option<usize>,
) -> Vec<Pattern<'a>> {
    let candidates = candidate_patterns(calls, wrong, lists);
    let lost = select(calls, |call| call.is_lost);
    let wrong_or_lost = wrong | &lost;
    let always_wrong = |pattern: &&Pattern| {
        pattern.calls.is_subset(&wrong_or_lost)
            && pattern.calls.intersection_count(wrong) >= MIN_CALLS.min(wrong.count_ones(..))
    };
    let mut exact: Vec<&Pattern> = candidates.iter().filter(always_wrong).collect();
    // Of two that fit alike, the first is taken: the one that says least about calls never made.
    exact.sort_by_cached_key(|each| (each.calls.intersection_count(&lost), each.predicate_count()));
    // A few unexplained calls most likely come from the same bug, just outside a pattern. So do
    // wins on two lines at once, which a predicate on one line cannot match.
    let is_over_a_tenth = |left: &FixedBitSet| {
        10 * left.ones().filter(|&at| calls[at].won.len() < 2).count() > wrong.count_ones(..)
    };

    let (mut described, left) = cover(wrong, &exact);
    let is_explained = !is_over_a_tenth(&left);
    if !is_explained {
        // The predicates do not describe this bug, so a complex pattern fits it only by chance.
        exact.retain(|pattern| {
            pattern.predicate_count() <= 1
                || pattern.phrases[WIN_LISTS..].iter().all(Option::is_none)
        });
        (described, _) = cover(wrong, &exact);
    }
    let misses_shown = |pattern: &Pattern| shown.is_some_and(|at| !pattern.calls[at]);
    if !is_explained || described.first().is_none_or(misses_shown) {
        described.sort_by_key(misses_shown);
        described.splice(..0, narrowest_around(wrong, &candidates).cloned());
    }
    described
}

/// Greedy set cover: repeatedly takes the exact pattern that explains the most remaining wrong
/// calls. Returns the patterns taken, and the wrong calls that they leave unexplained.
fn cover<'a>(wrong: &FixedBitSet, exact: &[&Pattern<'a>]) -> (Vec<Pattern<'a>>, FixedBitSet) {
    let (mut taken, mut left) = (Vec::new(), wrong.clone());
    while !left.is_clear() && taken.len() < MAX_EXACT_PATTERNS {
        let still_left = |pattern: &Pattern| left.difference_count(&pattern.calls);
        let best = exact.iter().min_by_key(|pattern| still_left(pattern));
        // A pattern that explains under a quarter of the remaining calls would mislead.
        let Some(&pattern) =
            best.filter(|pattern| 4 * still_left(pattern) <= 3 * left.count_ones(..))
        else {
            break;
        };
        left.difference_with(&pattern.calls);
        taken.push(pattern.clone());
    }
    (taken, left)
}

/// The pattern that matches all the calls in `wrong`, and as few other calls as possible.
fn narrowest_around<'s, 'a>(
    wrong: &FixedBitSet,
    patterns: &'s [Pattern<'a>],
) -> Option<&'s Pattern<'a>> {
    let size = |pattern: &Pattern| pattern.calls.count_ones(..);
    // A predicate of the last list, such as "the board is full", reads as the cause of the bug. So
    // it is named only if at least a quarter of the pattern's calls are in `wrong`.
    let is_fair = |pattern: &Pattern| {
        matches!(pattern.phrases.last(), Some(None)) || 4 * wrong.count_ones(..) >= size(pattern)
    };
    let around =
        patterns.iter().filter(|pattern| wrong.is_subset(&pattern.calls) && is_fair(pattern));
    // Each predicate lengthens the sentence, so it must rule out a fifth of the calls to be used.
    around.min_by_key(|pattern| {
        (0..pattern.predicate_count()).fold(size(pattern), |size, _| size * 5 / 4)
    })
}

/// Every pattern that matches at least one wrong call. An exact pattern is not narrowed further.
fn candidate_patterns<'a>(
    calls: &[&CallRecord],
    wrong: &FixedBitSet,
    lists: &'a [Vec<Predicate>],
) -> Vec<Pattern<'a>> {
    let mut patterns =
        vec![Pattern { phrases: vec![None; lists.len()], calls: select(calls, |_| true) }];
    for (list_index, list) in lists.iter().enumerate() {
        let broader = patterns.len();
        for predicate in list {
            let having = select(calls, &predicate.holds);
            for index in 0..broader {
                let pattern = &patterns[index];
                let calls = &pattern.calls & &having;
                if !calls.is_disjoint(wrong)
                    && calls != pattern.calls
                    && !pattern.calls.is_subset(wrong)
                {
                    let mut phrases = pattern.phrases.clone();
                    phrases[list_index] = Some(&predicate.phrase);
                    patterns.push(Pattern { phrases, calls });
                }
            }
        }
    }
    patterns
}

//! Branch and bound with proved rules.
//!
//! To decide a result bit, split the inputs in two on an unknown bit, and leave each half in which
//! a proved rule shows that the result bit has the value already seen. Either no half is left, or
//! a member has the other value. A rule that gives best results leads straight to that member.

use std::cmp::Reverse;

use soundbits_corpus::PerInput;

use super::search::{MaskSearch, random_fill, unknown_bits};
use crate::Known;
use crate::rule::Runs;

/// A part with no more unknown bits than this is enumerated and not split.
const LEAF_BITS: u32 = 6;

/// Some of the inputs, and a bound on their results.
struct Part<N: Runs> {
    inputs: PerInput<Known<N>>,
    bound: Known<N>,
}

impl<N: Runs> MaskSearch<'_, N> {
    /// Decides what it can, and spends at most `splits` splits on bits that it fails to decide.
    pub(super) fn split(&mut self, mut splits: u32) {
        let mut tried = self.best.bound.ones().zero();
        loop {
            let untried = self.best.unsettled() & !tried;
            if untried.is_zero() || splits == 0 {
                return;
            }
            // The highest bit is mostly the easiest, and a hard one must leave splits for the rest.
            let (target, whole) = (untried.highest_one(), Part { inputs: self.inputs.clone(), bound: self.best.bound });
            let bound = self.decide(whole, target, &mut splits.div_ceil(2));
            self.best.bound = self.best.bound.meet(bound);
            if !(self.best.unsettled() & target).is_zero() {
                splits /= 2;
            }
            tried = tried | target;
        }
    }

    /// A bound on the results of `part`, which knows the `target` bit if that is fixed and the
    /// `splits` last.
    fn decide(&mut self, part: Part<N>, target: N, splits: &mut u32) -> Known<N> {
        if *splits == 0 || !self.may_change(part.bound, target) {
            return part.bound;
        }
        if unknown_bits(&part.inputs) <= LEAF_BITS {
            return self.try_every_member(&part.inputs);
        }
        self.try_corners(&part.inputs);
        self.try_filled(&part.inputs, |random, _| random_fill::<N>(random));
        if !self.may_change(part.bound, target) {
            return part.bound;
        }
        *splits -= 1;
        let [first, second] = self.best_halves(&part, target);
        self.decide(first, target, splits).join(self.decide(second, target, splits))
    }

    /// Whether a result within `bound` could be the first with its value at `target`.
    fn may_change(&self, bound: Known<N>, target: N) -> bool {
        let seen = self.best.seen;
        let new = seen.zeros() & !bound.zeros() | seen.ones() & !bound.ones();
        !bound.is_empty() && (seen.is_empty() || !(new & target).is_zero())
    }

    /// Tries the highest and the lowest unknown bit of each input, and keeps the split that tells
    /// most. The half of which less is known comes first, as the likelier to hold a new result.
    fn best_halves(&self, part: &Part<N>, target: N) -> [Part<N>; 2] {
        let known = |half: &Part<N>| half.bound.known().popcount();
        let open_inputs = || part.inputs.iter().enumerate().filter(|(_, input)| !input.is_constant());
        let highest = open_inputs().map(|(index, input)| (index, input.unknown().highest_one()));
        let lowest = open_inputs().map(|(index, input)| (index, input.unknown().lowest_one()));
        let mut choice = None;
        for (index, bit) in highest.chain(lowest) {
            let halves = [Known::with_zeros, Known::with_ones].map(|with| {
                let mut inputs = part.inputs.clone();
                inputs[index] = with(inputs[index], bit);
                Part { bound: self.bound_of(&inputs).meet(part.bound), inputs }
            });
            if halves.iter().any(|half| !self.may_change(half.bound, target)) {
                return halves;
            }
            let score = (known(&halves[0]) + known(&halves[1]), Reverse(depth(part.inputs[index], bit)));
            if choice.as_ref().is_none_or(|(best, _)| score > *best) {
                choice = Some((score, halves));
            }
        }
        let (_, mut halves) = choice.expect("a part that is split has an unknown bit");
        halves.sort_by_key(known);
        halves
    }
}

/// How far `bit` is below the top of the input's magnitude: the nearer, the more it scales it.
fn depth<N: Runs>(input: Known<N>, bit: N) -> u32 {
    let magnitude = if input.is_negative() { !input.min() } else { input.max() };
    bit.to_u128().leading_zeros() - magnitude.to_u128().leading_zeros()
}

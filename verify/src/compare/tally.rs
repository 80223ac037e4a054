//! Sorts cases into wins, ties and the rest, and keeps the smallest of the interesting ones.

use soundbits_corpus::{Case, Few};
use soundbits_domain::{Abstract, Bits, Word};

use super::Counts;
use crate::Known;
use crate::precision::Best;

/// How one case came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// For each rule, whether it rightly knows a bit that the other does not.
    Ahead([bool; 2]),
    /// For each rule, whether its result excludes a real value.
    Unsound([bool; 2]),
    Unsettled,
}

impl Standing {
    #[inline]
    pub fn of(results: [Known; 2], best: &Best) -> Self {
        let unsound = results.map(|result| !best.seen.is_within(result));
        let [a, b] = results;
        let disputed = a.zeros() ^ b.zeros() | a.ones() ^ b.ones();
        if unsound != [false; 2] {
            Self::Unsound(unsound)
        } else if !(disputed & best.bound.unknown()).is_zero() {
            Self::Unsettled
        } else {
            Self::Ahead([!b.is_within(a), !a.is_within(b)])
        }
    }
}

/// A case that is kept to be shown.
#[derive(Clone)]
pub struct Found {
    pub case: Case,
    /// Whether the other rule is ahead too, in some other bit.
    pub is_incomparable: bool,
}

/// Outright wins, then the fewest unknown bits, then the smallest members.
fn rank(operands: &[Known], is_incomparable: bool) -> (bool, u32, u128) {
    let unknown_bits = operands.iter().map(|operand| operand.unknown().unsigned().count_ones()).sum();
    (is_incomparable, unknown_bits, operands.iter().map(|&operand| u128::from(operand.max().unsigned())).sum())
}

/// Of two that rank alike, it keeps the earlier.
#[inline]
fn keep_smaller(
    kept: &mut Option<Found>,
    operands: &[Known],
    is_incomparable: bool,
    inputs: impl FnOnce() -> Few<Bits>,
) {
    if kept
        .as_ref()
        .is_none_or(|kept| rank(operands, is_incomparable) < rank(&kept.case.operands, kept.is_incomparable))
    {
        *kept = Some(Found {
            case: Case { operands: operands.iter().copied().collect(), inputs: inputs() },
            is_incomparable,
        });
    }
}

/// The cases so far, at one shape.
#[derive(Default)]
pub struct Tally {
    pub counts: Counts,
    /// For each rule, a case in which it is ahead.
    pub ahead: [Option<Found>; 2],
    /// For each rule, a case whose inputs refute it.
    pub unsound: [Option<Found>; 2],
}

impl Tally {
    /// `inputs_outside(result)` gives members of the operands whose defined result is not in `result`.
    #[inline]
    pub fn add(
        &mut self,
        operands: &[Known],
        results: [Known; 2],
        best: &Best,
        inputs_outside: impl Fn(Known) -> Few<Bits>,
    ) {
        let standing = Standing::of(results, best);
        *match standing {
            Standing::Ahead([false, false]) => &mut self.counts.ties,
            Standing::Ahead([true, true]) => &mut self.counts.incomparable,
            Standing::Ahead([_, second]) => &mut self.counts.wins[usize::from(second)],
            Standing::Unsound(_) => &mut self.counts.unsound,
            Standing::Unsettled => &mut self.counts.unsettled,
        } += 1;
        for side in 0..2 {
            match standing {
                Standing::Ahead(ahead) if ahead[side] => {
                    let any_member = || inputs_outside(Known::empty(results[side].width()));
                    keep_smaller(&mut self.ahead[side], operands, ahead[1 - side], any_member);
                }
                Standing::Unsound(unsound) if unsound[side] => {
                    keep_smaller(&mut self.unsound[side], operands, false, || inputs_outside(results[side]));
                }
                _ => {}
            }
        }
    }

    /// These cases, and then the `later` ones.
    pub fn merge(mut self, later: Self) -> Self {
        let Counts { wins, ties, incomparable, unsound, unsettled } = later.counts;
        self.counts.wins = [0, 1].map(|side| self.counts.wins[side] + wins[side]);
        self.counts.ties += ties;
        self.counts.incomparable += incomparable;
        self.counts.unsound += unsound;
        self.counts.unsettled += unsettled;
        let kept = self.ahead.iter_mut().chain(&mut self.unsound);
        for (kept, found) in kept.zip(later.ahead.into_iter().chain(later.unsound)) {
            if let Some(Found { case, is_incomparable }) = found {
                keep_smaller(kept, &case.operands, is_incomparable, || case.inputs);
            }
        }
        self
    }
}

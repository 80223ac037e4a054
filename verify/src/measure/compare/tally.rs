//! Sorts cases into wins, ties and the rest, and keeps the smallest of the interesting ones.

use std::cmp::Reverse;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits128, Word};

use super::outcome::Counts;
use crate::measure::precision::Draws;
use crate::{Trial, Value};

/// How one case came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// For each rule, whether it rightly knows something that the other does not.
    Ahead([bool; 2]),
    /// For each rule, whether its result excludes a real value.
    Unsound([bool; 2]),
    Unsettled,
}

impl Standing {
    /// Each result may be shown to be `unsound`, or be `borne_out` by a sound one that is as precise.
    pub fn of([a, b]: &[Value; 2], unsound: [bool; 2], borne_out: [bool; 2]) -> Self {
        Self::from_leads([!b.is_as_precise(a), !a.is_as_precise(b)], unsound, borne_out)
    }

    /// Likewise, from whether each result is `ahead`: it says something that the other does not.
    #[inline]
    pub fn from_leads(ahead: [bool; 2], unsound: [bool; 2], borne_out: [bool; 2]) -> Self {
        if unsound != [false; 2] {
            Self::Unsound(unsound)
        } else if (0..2).any(|side| ahead[side] && !borne_out[side]) {
            Self::Unsettled
        } else {
            Self::Ahead(ahead)
        }
    }
}

/// A case that is kept to be shown.
#[derive(Clone)]
pub struct Found {
    pub case: Trial,
    /// Whether the other rule is ahead too, in some other way.
    pub is_incomparable: bool,
    rank: Rank,
}

type Rank = (bool, Reverse<u32>, u128);

/// Outright wins, then the operands that say the most, then the smallest members.
fn rank(operands: &[Value], is_incomparable: bool) -> Rank {
    let last_member = |operand: &Value| operand.member(!Bits128::new(operand.width(), 0));
    let size = operands.iter().filter_map(last_member).map(|member| member.unsigned()).fold(0, u128::saturating_add);
    (is_incomparable, Reverse(operands.iter().map(Value::score).sum()), size)
}

/// Of two that rank alike, it keeps the earlier.
fn keep_smaller(
    kept: &mut Option<Found>,
    operands: &[Value],
    is_incomparable: bool,
    inputs: impl FnOnce() -> PerInput<Bits128>,
) {
    let rank = rank(operands, is_incomparable);
    if kept.as_ref().is_none_or(|kept| rank < kept.rank) {
        *kept = Some(Found { case: Trial { operands: operands.to_vec(), inputs: inputs() }, is_incomparable, rank });
    }
}

/// The cases so far, at one shape.
#[derive(Clone, Default)]
pub struct PairTally {
    pub counts: Counts,
    /// Outside a sweep, how far the first rule's score is above the second's, and the most that a score can be.
    pub leads: Draws,
    pub top_score: u32,
    /// For each rule, a case in which it is ahead.
    pub ahead: [Option<Found>; 2],
    /// For each rule, a case whose inputs refute it.
    pub unsound: [Option<Found>; 2],
}

impl PairTally {
    /// `inputs(side)` gives members of the operands with a defined result, which refute that rule if any do.
    pub fn add(&mut self, operands: &[Value], standing: Standing, inputs: impl Fn(usize) -> PerInput<Bits128>) {
        self.count(standing);
        for side in 0..2 {
            match standing {
                Standing::Ahead(ahead) if ahead[side] => {
                    keep_smaller(&mut self.ahead[side], operands, ahead[1 - side], || inputs(side));
                }
                Standing::Unsound(unsound) if unsound[side] => {
                    keep_smaller(&mut self.unsound[side], operands, false, || inputs(side));
                }
                _ => {}
            }
        }
    }

    /// As if each case had come `count` times.
    pub fn repeated(mut self, count: u64) -> Self {
        let Counts { wins: [first, second], ties, incomparable, unsound, unsettled } = &mut self.counts;
        [first, second, ties, incomparable, unsound, unsettled].into_iter().for_each(|sum| *sum *= count);
        self
    }

    /// Counts a case that is not to be kept.
    #[inline]
    pub fn count(&mut self, standing: Standing) {
        *match standing {
            Standing::Ahead([false, false]) => &mut self.counts.ties,
            Standing::Ahead([true, true]) => &mut self.counts.incomparable,
            Standing::Ahead([_, second]) => &mut self.counts.wins[usize::from(second)],
            Standing::Unsound(_) => &mut self.counts.unsound,
            Standing::Unsettled => &mut self.counts.unsettled,
        } += 1;
    }

    /// False if a case whose operands have this `score` in all surely ranks after those that are kept.
    #[inline]
    pub fn may_keep(&self, standing: Standing, score: impl Fn() -> u32) -> bool {
        let (kept, sides, is_incomparable) = match standing {
            Standing::Ahead(ahead) => (&self.ahead, ahead, ahead[0] && ahead[1]),
            Standing::Unsound(unsound) => (&self.unsound, unsound, false),
            Standing::Unsettled => return false,
        };
        let may_beat = |kept: &Found| (is_incomparable, Reverse(score())) <= (kept.rank.0, kept.rank.1);
        (0..2).any(|side| sides[side] && kept[side].as_ref().is_none_or(may_beat))
    }

    /// These cases, and then the `later` ones.
    pub fn merge(mut self, later: Self) -> Self {
        let Counts { wins, ties, incomparable, unsound, unsettled } = later.counts;
        self.counts.wins = [0, 1].map(|side| self.counts.wins[side] + wins[side]);
        self.leads.extend(&later.leads);
        self.top_score = self.top_score.max(later.top_score);
        self.counts.ties += ties;
        self.counts.incomparable += incomparable;
        self.counts.unsound += unsound;
        self.counts.unsettled += unsettled;
        let kept = self.ahead.iter_mut().chain(&mut self.unsound);
        for (kept, found) in kept.zip(later.ahead.into_iter().chain(later.unsound)) {
            if let Some(Found { case, is_incomparable, .. }) = found {
                keep_smaller(kept, &case.operands, is_incomparable, || case.inputs);
            }
        }
        self
    }
}

//! Turns a problem and the facts about its members into inequalities.

use arrayvec::ArrayVec;
use soundbits_domain::{Bits128, Word};
use soundbits_llvm::ir::Predicate;

use super::linear::{Form, Inequalities, Interval, Linear};
use super::steps::{self, Readings, SIGNED, UNSIGNED};
use super::{MOST_MEMBERS, MOST_RELATIONS, Member, Problem, Relation};
use crate::Fact;
use crate::engine::Scalar;

pub struct System {
    members: ArrayVec<Readings<Form>, MOST_MEMBERS>,
    known: Inequalities,
    /// Differences that are not zero.
    unequal: ArrayVec<Form, { 2 * MOST_RELATIONS }>,
    /// A reading of a member, a number that it is congruent to, and the range of that reading's words.
    congruences: Vec<(Form, Form, Interval)>,
}

impl System {
    pub fn new<'a>(
        problem: &Problem,
        facts: impl Iterator<Item = &'a Scalar>,
        relations: impl Iterator<Item = Relation>,
    ) -> Self {
        let mut system = Self {
            members: ArrayVec::new(),
            known: Inequalities::default(),
            unequal: ArrayVec::new(),
            congruences: Vec::new(),
        };
        for (at, (&member, fact)) in problem.members.iter().zip(facts).enumerate() {
            let open = system.congruences.len();
            system.add_member(member, fact);
            system.congruences.truncate(if at < problem.of_sides { usize::MAX } else { open });
        }
        relations.for_each(|relation| system.add_relation(relation));
        // The comparisons may show a sign that no fact has: `n` is not negative where `0 <= i < n`.
        for [unsigned, signed] in problem.sides.map(|side| system.members[usize::from(side)]) {
            if signed.interval[0] < 0 && signed.interval[1] >= 0 && system.known.refute(Form::exactly(-1) - signed) {
                system.add_equal(unsigned, signed);
            }
        }
        let one = Form::exactly(1);
        // What is never on one side of zero, and is not zero, is on the other.
        for difference in system.unequal.clone().into_iter().flat_map(|it| [it, Form::exactly(0) - it]) {
            if !system.known.sums.is_empty() && system.known.refute(Form::exactly(-1) - difference) {
                system.known.add(difference - one);
            }
        }
        // A sum that is shown to fit does not wrap: so `n - i` is exact where `i < n`.
        for (reading, number, [least, most]) in std::mem::take(&mut system.congruences) {
            if system.known.refute(number - Form::exactly(most + 1))
                && system.known.refute(Form::exactly(least - 1) - number)
            {
                system.add_equal(reading, number);
            }
        }
        system
    }

    /// Whether the first can be below, equal to, and above the second.
    pub fn orders(&self, sides: [u8; 2], is_signed: bool) -> [bool; 3] {
        let [a, b] = sides.map(|side| self.members[usize::from(side)][usize::from(is_signed)]);
        let [below, above] = [b - a, a - b].map(|gap| !self.known.refute(gap - Form::exactly(1)));
        let is_like = |other: &Form| (a - b).sum.zip(other.sum).is_some_and(|(ours, theirs)| ours.is_like(&theirs));
        let differs = self.unequal.iter().any(is_like)
            || !above && self.known.refute(a - b)
            || !below && self.known.refute(b - a);
        [below, !differs, above]
    }

    fn add_equal(&mut self, a: Form, b: Form) {
        self.known.add(a - b);
        self.known.add(b - a);
    }

    fn add_member(&mut self, Member { width, step }: Member, fact: &Scalar) {
        let (modulus, member) = (1i128 << width, |operand: u8| self.members.get(usize::from(operand)).copied());
        let words = [[0, modulus - 1], [-modulus / 2, modulus / 2 - 1]];
        let mut ranges = ranges(fact).unwrap_or(words);
        let step = step.and_then(|(step, flags, [x, y])| Some((step, flags, [member(x)?, member(y)?])));

        // A number that stays within one window of the modulus is the reading itself, but for a constant.
        let (mut exact, mut open) = ([None; 2], [None; 2]);
        for (at, is_signed) in [UNSIGNED, SIGNED].into_iter().enumerate() {
            let Some(found) =
                step.and_then(|(step, flags, operands)| steps::congruent(step, flags, is_signed, operands))
            else {
                continue;
            };
            let [first, last] = found.number.interval.map(|end| end.saturating_sub(words[at][0]) >> width);
            match (found.is_exact, first == last) {
                (true, _) => exact[at] = Some(found.number),
                (false, true) => exact[at] = Some(found.number - Form::exactly(first << width)),
                (false, false) => open[at] = Some(found.number).filter(|number| number.sum.is_some()),
            }
            ranges[at] = exact[at].map_or(ranges[at], |form| within(ranges[at], form.interval));
        }
        // Where the sign is known, the two readings differ by a constant.
        let gap = match ranges {
            [[_, most], [least, _]] if least >= 0 || most < modulus / 2 => Some(0),
            [[least, _], [_, most]] if most < 0 || least >= modulus / 2 => Some(modulus),
            _ => None,
        };
        if let Some(gap) = gap {
            let unsigned = within(ranges[0], ranges[1].map(|end| end + gap));
            ranges = [unsigned, unsigned.map(|end| end - gap)];
        }
        let mut readings = [0, 1].map(|at| Form { sum: exact[at].and_then(|form| form.sum), interval: ranges[at] });
        for at in [0, 1] {
            let by_other = gap.map(|gap| readings[1 - at] + Form::exactly(if at == 0 { gap } else { -gap }));
            let [least, most] = ranges[at].map(Form::exactly);
            if readings[at].sum.is_some() {
                self.known.add(readings[at] - least);
                self.known.add(most - readings[at]);
                by_other.into_iter().for_each(|other| self.add_equal(readings[at], other));
            }
            if ranges[at][0] == ranges[at][1] {
                readings[at] = least;
            }
            readings[at].sum = readings[at].sum.or(by_other.and_then(|other| other.sum)).or_else(|| {
                self.known.ranges.push(ranges[at]);
                Some(Linear::variable(self.known.ranges.len() as u8 - 1))
            });
            self.congruences.extend(open[at].map(|number| (readings[at], number, words[at])));
        }
        if let Some((step, flags, [x, y])) = step {
            steps::bounds(step, flags, [readings, x, y], |given, low, high| {
                if given.interval[0] >= 0 {
                    self.known.add(high - low);
                }
            });
        }
        self.members.push(readings);
    }

    fn add_relation(&mut self, Relation { predicate, sides }: Relation) {
        use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        let [a, b] = sides.map(|side| self.members[usize::from(side)]);
        let (at, least_gap) = (
            usize::from(matches!(predicate, Slt | Sle | Sgt | Sge)),
            i128::from(matches!(predicate, Ult | Ugt | Slt | Sgt)),
        );
        match predicate {
            Eq => [0, 1].into_iter().for_each(|at| self.add_equal(a[at], b[at])),
            Ne => self.unequal.extend([0, 1].map(|at| a[at] - b[at])),
            Ult | Ule | Slt | Sle => self.known.add(b[at] - a[at] - Form::exactly(least_gap)),
            Ugt | Uge | Sgt | Sge => self.known.add(a[at] - b[at] - Form::exactly(least_gap)),
        }
    }
}

/// The part of `range` that is in `other`. If there is none, no run gets here, and any range will do.
fn within(range: Interval, other: Interval) -> Interval {
    let both = [range[0].max(other[0]), range[1].min(other[1])];
    if both[0] <= both[1] { both } else { range }
}

fn ranges(fact: &Scalar) -> Option<Readings<Interval>> {
    let Fact::Integer(fact) = fact.expand() else { return None };
    let (range, bits) = (fact.range(), fact.bits());
    let unsigned = [range.min().umax(bits.min()), range.max().umin(bits.max())].map(|end| end.unsigned() as i128);
    let signed = [range.signed_min().smax(bits.signed_min()), range.signed_max().smin(bits.signed_max())];
    Some([unsigned, signed.map(Bits128::signed)]).filter(|both| both.iter().all(|[low, high]| low <= high))
}

//! Finds the parts of a goal that go round the circle of values, and the bounds that the code takes from them.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Bits128, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};

use crate::prove::goal::Goal;
use crate::prove::view::{View, is_bitwise, literal};
use crate::prove::witnesses::Runs;

/// Up to this width, a circuit copes with arcs.
const NARROW: u32 = 12;

/// That `value` is at most `size` past `base`.
#[derive(Clone, Copy)]
pub struct Target {
    pub value: Term,
    pub base: Term,
    pub size: Term,
}

pub struct Survey<'a> {
    runs: &'a Runs,
    premise: Prop,
    /// The terms that depend on no operand, and those that depend on an input.
    concrete: FxHashSet<Id>,
    of_inputs: FxHashSet<Id>,
    /// The concrete values that are said to be on an arc.
    witnesses: Vec<Term>,
    /// Those of which that is to be shown, each with its arc.
    pub targets: Vec<Target>,
    /// Bounds on a witness that come from an arc, as its least member does.
    pub ends: FxHashSet<Id>,
    /// The terms that compare a wrapping sum, other than within an end.
    on_arcs: FxHashSet<Id>,
    sums: FxHashSet<Id>,
}

impl<'a> Survey<'a> {
    /// `None` unless the `goal` says that some value is on an arc.
    pub fn of(goal: &Goal, inputs: &FxHashSet<Id>, runs: impl FnOnce() -> &'a Runs) -> Option<Self> {
        let (view, mut concrete) = (goal.view(), FxHashSet::default());
        for &term in view.terms() {
            if inputs.contains(&term) || term.node().op != Op::Var && term.arguments().all(|it| concrete.contains(&it))
            {
                concrete.insert(term);
            }
        }
        let of_inputs = view.depending_on(|term| inputs.contains(&term));
        let is_witness = |it: Id| concrete.contains(&it) && of_inputs.contains(&it) && it.node().width > NARROW;
        let target = |is_off: Id| {
            let [size, distance] = is_off.arguments().map(Term).collect_array()?;
            let distance =
                distance.0.arguments().next().filter(|_| distance.0.node().op == Op::ZExt).unwrap_or(distance.0);
            let [value, base] =
                distance.arguments().map(Term).collect_array().filter(|_| distance.node().op == Op::Sub)?;
            (is_witness(value.0) && !concrete.contains(&base.0)).then_some(Target { value, base, size })
        };
        let (premise, conclusion) = goal.sides();
        let witnesses = view.with_ops(&[Op::Ult]).filter_map(target).map(|it| it.value).unique().collect_vec();
        witnesses.first()?;
        let targets = View::new([conclusion], &goal.opaque).with_ops(&[Op::Ult]).filter_map(target).collect();
        let (ends, on_arcs, sums) = Default::default();
        let mut survey = Self { runs: runs(), premise, concrete, of_inputs, witnesses, targets, ends, on_arcs, sums };
        survey.find_ends(&view);
        Some(survey)
    }

    fn find_ends(&mut self, view: &View) {
        let guesses = view.terms().iter().flat_map(|&term| self.bounds_by(term).map(move |bound| (term, bound)));
        let bounds = FxHashSet::from_iter(self.likely(guesses.collect(), |it| it.1).into_iter().map(|it| it.0));
        for &term in view.terms().iter().filter(|&&term| !self.concrete.contains(&term) && !is_bitwise(term)) {
            let has_sum = term.arguments().any(|argument| self.sums.contains(&argument));
            let is_order =
                matches!(term.node().op, Op::Ult | Op::Slt) && term.arguments().all(|it| literal(it).is_none());
            let is_on_arcs = has_sum && is_order || term.arguments().any(|argument| self.on_arcs.contains(&argument));
            if is_on_arcs && bounds.contains(&term) {
                self.ends.insert(term);
                continue;
            }
            self.on_arcs.extend(is_on_arcs.then_some(term));
            self.sums.extend(match term.node().op {
                Op::Add | Op::Sub if term.arguments().last().and_then(literal).is_some() => has_sum.then_some(term),
                Op::Add | Op::Sub | Op::Not if term.node().width > NARROW => Some(term),
                Op::Ite | Op::ZExt | Op::Extract | Op::Result if has_sum => Some(term),
                _ => None,
            });
        }
    }

    pub fn is_on_arcs(&self, term: impl Into<Id>) -> bool {
        self.on_arcs.contains(&term.into())
    }

    /// As the size of an arc is.
    pub fn is_a_sum(&self, word: Term) -> bool {
        self.sums.contains(&word.0)
    }

    /// Whether the code computes it from the operands.
    pub fn is_abstract(&self, term: Id) -> bool {
        !self.concrete.contains(&term) && !self.of_inputs.contains(&term)
    }

    /// Those as wide as `term`.
    pub fn witnesses_for(&self, term: Id) -> impl Iterator<Item = Term> {
        self.witnesses.iter().copied().filter(move |witness| witness.width() == term.node().width)
    }

    /// Likewise, of the targets. A claim about a decision has none, and may need any witness.
    pub fn targets_for(&self, term: Id) -> impl Iterator<Item = Term> {
        self.witnesses_for(term)
            .filter(|&it| self.targets.is_empty() || self.targets.iter().any(|target| target.value == it))
    }

    /// How `term` would bound a witness if it were an end. Where its arc wraps, an end is the least or the greatest word.
    pub fn bounds_by(&self, term: Id) -> impl Iterator<Item = Prop> {
        let is_a_choice = term.node().op == Op::Ite && self.is_abstract(term);
        let arms = term.arguments().skip(1).filter(|_| is_a_choice).filter_map(literal).collect_vec();
        self.witnesses_for(term).cartesian_product(arms).filter_map(move |(value, arm)| {
            let (end, arm) = (Term(term), Bits128::from_u128(value.width(), arm));
            match [arm, !arm].map(|it| (it.is_zero(), it == it.sign_bit())) {
                [(true, _), _] => Some(end.ule(value)),
                [_, (true, _)] => Some(value.ule(end)),
                [(_, true), _] => Some(end.sle(value)),
                [_, (_, true)] => Some(value.sle(end)),
                _ => None,
            }
        })
    }

    /// The `guesses` whose `claim` no run breaks.
    pub fn likely<T>(&self, guesses: Vec<T>, claim: impl Fn(&T) -> Prop) -> Vec<T> {
        let counts = self.runs.counts(&guesses.iter().map(|guess| self.premise & !claim(guess)).collect_vec());
        guesses.into_iter().zip(counts).filter(|it| it.1 == 0).map(|it| it.0).collect()
    }
}

//! What it takes for a sound rule to be optimal.
//!
//! Let a *rival* be any result that admits every defined run. The rule's result must be as precise as each rival. That speaks of all
//! runs within a hypothesis, which the kernel cannot. But it is enough to show it from a few of them, whichever they are.

use soundbits_domain::{Boolean, KnownBits, KnownBitsDomain, Operand, Packed, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::rule::program::FIRST_CHOICE;
use crate::rule::value::{AnyDomain, domain};

/// A rule on the most general operands, and the most general rival.
pub struct Optimality<'a> {
    pub rule: &'a Rule,
    pub shape: Shape,
    pub operands: Vec<Packed<Term>>,
    inputs: Vec<Term>,
    pub result: Packed<Term>,
    pub rival: Packed<Term>,
}

/// What a proof goes by. Nothing in it is trusted.
#[derive(Default)]
pub struct Evidence {
    /// Inputs, in terms of the operands and the rival. Those that are no members, or have no defined result, say nothing.
    pub runs: Vec<Vec<Term>>,
    /// For a proof by induction: some bits of each operand to fix, if that is known bits.
    pub split: Option<Vec<Term>>,
}

pub fn is_known_bits(it: AnyDomain) -> bool {
    it.type_name() == domain::<KnownBitsDomain>().type_name()
}

impl<'a> Optimality<'a> {
    /// A black box has none.
    pub fn of(rule: &'a Rule, shape: Shape) -> Option<Self> {
        let (operands, inputs) = rule.variables(shape);
        let run = rule.terms(&operands, shape, FIRST_CHOICE)?;
        let mut numbers = FIRST_CHOICE + run.choices.len()..;
        let words = run.result.words.iter().map(|word| Term::variable(numbers.next().unwrap(), word.width()));
        let rival = Packed { words: words.collect(), width: run.result.width, witness: None };
        Some(Self { rule, shape, operands, inputs, result: run.result, rival })
    }

    /// Whether the rule is a function of all its operands' words, as an induction needs.
    pub fn allows_induction(&self) -> bool {
        !self.rule.is_interpreted() && self.rule.precondition.is_none()
    }

    /// If this holds for all values of its variables, a sound rule is optimal.
    ///
    /// An induction is on the number of unknown bits, and shows more: that the result is as precise as each rival even where no run is
    /// defined. A rival for these operands is one for those with fewer members too, so it is no better than the rule's results for them.
    pub fn statement(&self, Evidence { runs, split }: &Evidence) -> Prop {
        let is_defined = self.rule.operation.apply_symbolic(&self.inputs, self.shape).defined;
        let mut given = vec![self.are_members(&self.inputs)];
        given.extend(self.rule.assumption(&self.operands, &self.inputs));
        given.extend(runs.iter().map(|inputs| self.rival_admits(inputs)));
        match split.as_ref().filter(|_| self.allows_induction()) {
            Some(bits) => {
                given.extend([KnownBits::with_zeros, KnownBits::with_ones].map(|fix| self.holds_of_fewer(bits, fix)))
            }
            None => given.extend([is_defined, self.rival_admits(&self.inputs)]),
        }
        Prop::all(given).implies(self.rule.result.is_as_precise_symbolic(&self.result, &self.rival))
    }

    fn are_members(&self, inputs: &[Term]) -> Prop {
        let operands = self.rule.operands.iter().zip(&self.operands);
        Prop::all(operands.zip(inputs).map(|((domain, operand), &input)| domain.contains_symbolic(operand, input)))
    }

    fn rival_admits(&self, inputs: &[Term]) -> Prop {
        assert!(
            inputs.iter().map(|it| it.width()).eq(self.inputs.iter().map(|it| it.width())),
            "a run has other inputs"
        );
        let outcome = self.rule.operation.apply_symbolic(inputs, self.shape);
        (self.are_members(inputs) & outcome.defined).implies(self.rule.result.admits_symbolic(
            &self.rival,
            inputs,
            outcome.value,
        ))
    }

    /// The claim for the operands with some unknown `bits` fixed, if any are.
    fn holds_of_fewer(&self, bits: &[Term], fix: fn(KnownBits<Term>, Term) -> KnownBits<Term>) -> Prop {
        let (mut fewer, mut has_fewer) = (self.operands.clone(), Prop::constant(false));
        for ((operand, &bits), _) in
            fewer.iter_mut().zip(bits).zip(&self.rule.operands).filter(|(_, it)| is_known_bits(**it))
        {
            let known = KnownBits::unpack(operand);
            *operand = fix(known, bits & known.unknown()).pack();
            has_fewer = has_fewer | !(bits & known.unknown()).is_zero();
        }
        let run = self.rule.terms(&fewer, self.shape, FIRST_CHOICE).expect("it has terms");
        has_fewer.implies(self.rule.result.is_as_precise_symbolic(&run.result, &self.rival))
    }
}

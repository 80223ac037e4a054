//! The best result of one case.

use soundbits_corpus::Few;
use soundbits_domain::{Abstract, Bits, Run, Word};
use soundbits_transfer::{Shape, Signature};

use super::Bracket;
use super::proofs::Proofs;
use super::search::{Effort, Search, with_choice};
use super::survey::{Extent, Survey};
use crate::kernel::Cache;
use crate::{Known, Operation, Rule, Value};

/// For one case that someone is waiting for.
const THOROUGH: Effort = Effort { splits: 20_000, enumerated_bits: 22, budget: 10_000_000 };

/// The best known bits, or bounds on them: the best result contains `seen`, and is within `bound`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The join of the witnesses' values. Each of its unknown bits does vary.
    pub seen: Known,
    /// Contains every defined result. Each of its known bits is fixed.
    pub bound: Known,
    /// A few concrete runs, whose values join to `seen`.
    pub witnesses: Vec<Witness>,
}

/// A concrete run with a defined result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// A member of each operand that is read, and then the signature's choices.
    pub inputs: Few<Bits>,
    /// The operation's result.
    pub value: Bits,
}

impl Witness {
    /// The same run.
    pub fn run(&self) -> Run<'_> {
        Run { inputs: &self.inputs, value: self.value }
    }
}

impl Best {
    /// The best result, if the bounds meet.
    pub fn exact(&self) -> Option<Known> {
        (self.seen == self.bound).then_some(self.bound)
    }

    /// The bits that were shown neither to be fixed nor to vary. While it is not known whether
    /// there is any defined result, that is all of them.
    pub fn unsettled(&self) -> Bits {
        match (self.bound.is_empty(), self.seen.is_empty()) {
            (true, _) => self.bound.ones().zero(),
            (_, true) => self.bound.ones().all_ones(),
            _ => self.bound.unknown() & self.seen.known(),
        }
    }

    /// Keeps a defined run if it shows something new.
    #[inline]
    pub(super) fn note(&mut self, inputs: &[Bits], value: Bits) {
        if !self.seen.contains(value) {
            self.seen = self.seen.join(Known::constant(value));
            self.witnesses.push(Witness { inputs: inputs.iter().copied().collect(), value });
        }
    }
}

/// The best result for `operands`, which are as for [`Rule::eval`]. The witnesses of an operation
/// that folds are runs of its two-operand step, on a member of one operand.
///
/// With a `cache`, a case that is too large to enumerate first has the operation's shipped rule
/// proved at this width, or finds the proof there, and is then searched with that rule's help.
pub fn best(operation: &Operation, operands: &[Known], shape: Shape, cache: Option<Cache>) -> Best {
    let alone = settle(operation, operands, shape, &[], Effort { budget: 0, ..THOROUGH });
    if alone.exact().is_some() {
        return alone;
    }
    let mut shipped = Rule::known_bits().into_iter();
    let rule = shipped
        .find(|it| (it.operation.name, it.operation.signature) == (operation.name, operation.signature.general()));
    let proved = rule.map_or(Vec::new(), |rule| proved_default(&rule, shape, cache));
    settle(operation, operands, shape, &Vec::from_iter(&proved), THOROUGH)
}

/// [`best`] in the domains of any rule. The rule itself is not believed, and if its result is wrong,
/// a run that shows so is looked for.
pub fn bracket(rule: &Rule, operands: &[Value], shape: Shape, cache: Option<Cache>) -> Bracket {
    bracket_within(rule, operands, shape, cache, Extent::THOROUGH)
}

/// [`bracket`] with few queries, for one of a report's many counterexamples. A result that they do
/// not settle is mostly a range that each further query would only widen a little.
pub fn brief_bracket(rule: &Rule, operands: &[Value], shape: Shape) -> Bracket {
    bracket_within(rule, operands, shape, None, Extent::QUICK)
}

fn bracket_within(rule: &Rule, operands: &[Value], shape: Shape, cache: Option<Cache>, queries: Extent) -> Bracket {
    if let Some(operands) = rule.known_operands(operands) {
        return best(&rule.operation, &operands, shape, cache).into();
    }
    let mut alone = Survey::new(rule, shape, &[], operands);
    if alone.try_every_member(Extent::THOROUGH) && alone.found.is_settled() {
        return alone.found;
    }
    let mut survey = Survey::new(rule, shape, &Vec::from_iter(&proved_default(rule, shape, cache)), operands);
    survey.settle(Extent::THOROUGH);
    let claimed = rule.eval_values(operands, shape);
    if survey.found.bound.as_ref() != Some(&claimed)
        && survey.found.excluded_by(&claimed).is_none()
        && survey.has_run_outside(Some(&claimed), THOROUGH.budget) == Some(false)
        && survey.found.bound.as_ref().is_none_or(|bound| claimed.is_as_precise(bound))
    {
        survey.found.bound = Some(claimed);
    }
    survey.ask_solver(queries, THOROUGH.budget);
    survey.found
}

/// The shipped rule that `rule` is or stands for, if there is a `cache` and it is proved at `shape`.
fn proved_default(rule: &Rule, shape: Shape, cache: Option<Cache>) -> Vec<Rule> {
    let proofs = cache.map(|cache| Proofs::for_default(rule, shape, cache));
    proofs.iter().flat_map(|proofs| proofs.proved(rule, None, shape)).cloned().collect()
}

fn settle(operation: &Operation, operands: &[Known], shape: Shape, proved: &[&Rule], effort: Effort) -> Best {
    let none = Known::empty(operation.signature.result.at(shape));
    let mut best = Best { seen: none, bound: none, witnesses: Vec::new() };
    for inputs in parts(operation.signature, operands, shape) {
        let mut search = Search::new(operation, shape, proved, inputs);
        search.settle(effort);
        let part = search.finish();
        best.bound = best.bound.join(part.bound);
        part.witnesses.into_iter().for_each(|witness| best.note(&witness.inputs, witness.value));
    }
    best
}

/// Sets of inputs, none of them empty, that together give every result.
fn parts(signature: Signature, operands: &[Known], shape: Shape) -> Vec<Few<Known>> {
    let bit = |value| Known::constant(Bits::new(1, value));
    let unread = Known::constant(Bits::new(shape.width, 0));
    let mut parts = match (signature.selector, operands) {
        _ if signature.folds => operands.iter().map(|&taken| Few::from_iter([taken, unread, bit(1)])).collect(),
        (Some(_), &[condition, then, otherwise]) => {
            vec![
                Few::from_iter([condition.meet(bit(1)), then, unread]),
                Few::from_iter([condition.meet(bit(0)), unread, otherwise]),
            ]
        }
        _ => vec![with_choice(signature, operands, shape)],
    };
    parts.retain(|inputs: &Few<Known>| !inputs.iter().any(|input| input.is_empty()));
    parts
}

//! Closes in on the best result of one case in any domain.
//!
//! The cover of some runs is at least as precise as the best result, which is at least as precise
//! as any sound one. A result is sound if a proved rule gave it, if it admits the run of every
//! member, or if the solver finds no run outside it.

use rand::SeedableRng;
use rustc_hash::FxHashSet;
use soundbits_corpus::{PerInput, Random};
use soundbits_domain::{Bits128, Boolean, Outcome, Packed, Run, Word};
use soundbits_transfer::Shape;

use super::ANY_DOMAIN;
use super::members::{Input, SCANNED_BITS, combination, combinations, draw};
use crate::measure::best::{Bracket, Case, CaseSearch, Effort, Search, Witness};
use crate::{Rule, Value};
use soundbits_kernel::term::{self, Formula, Prop, Term};

/// The solver's allowance for finding a defined result that no tried member has.
const BUDGET_FOR_ANY_RUN: u32 = 1_000_000;
const MOST_CORNERS: usize = 128;
/// So many runs are sooner kept than sifted.
const FEW_RUNS: usize = 64;
/// The runs in a round of random ones, and two more for each bit of the choices.
const ROUND: u32 = 48;

/// How hard to try.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// Every member is run if no input is wider than this, and there are no more runs than that.
    scanned_bits: u32,
    enumerated_runs: usize,
    /// Of those runs, the most that can be kept.
    kept_runs: usize,
    /// The most rounds of random runs, and how many in a row may show nothing new.
    pub rounds: u32,
    patience: u32,
    /// The most splits of the operands, and how far apart the bounds' scores may be for it to stop at a quarter of those.
    pub splits: u32,
    pub tolerance: u32,
    /// The most queries.
    queries: u32,
}

impl Extent {
    /// For one of many samples.
    const QUICK: Self = Self {
        scanned_bits: 8,
        enumerated_runs: 1 << 17,
        kept_runs: 1 << 10,
        rounds: 4,
        patience: 1,
        splits: 128,
        tolerance: 30,
        queries: 8,
    };
    /// For one case that someone is waiting for.
    const THOROUGH: Self = Self {
        scanned_bits: SCANNED_BITS,
        enumerated_runs: 1 << 22,
        kept_runs: 1 << 18,
        rounds: 64,
        patience: 16,
        splits: 1024,
        tolerance: 0,
        queries: 64,
    };
    /// For a sweep, whose size was checked beforehand.
    pub const EVERY_MEMBER: Self =
        Self { scanned_bits: u32::MAX, enumerated_runs: usize::MAX, kept_runs: usize::MAX, ..Self::QUICK };
}

pub(super) struct ValueSearch<'a> {
    /// Gives the operation and the domains. It is not believed.
    pub rule: &'a Rule,
    pub operands: &'a [Value],
    pub shape: Shape,
    pub proved: &'a [&'a Rule],
    pub explore: fn(&mut ValueSearch, Extent),
    /// Sets of inputs that together give every run: one, unless the operation folds.
    pub parts: Vec<PerInput<Input<'a>>>,
    pub found: Bracket,
}

impl<'a> ValueSearch<'a> {
    pub fn new(Case { rule, shape, operands, proved }: Case<'a>) -> Self {
        let signature = rule.operation.signature;
        let part = |operands: &'a [Value]| {
            let operands = operands.iter().cycle().take(signature.operands.len()).map(Some);
            let inputs = signature.inputs().zip(operands.chain(std::iter::repeat(None)));
            inputs.map(|(size, operand)| Input { width: size.at(shape), operand }).collect()
        };
        let bound = bound_of(proved, operands, shape);
        let found = Bracket { is_vacuous: bound.as_ref().is_some_and(Value::is_empty), bound, ..Bracket::default() };
        let parts = operands.chunks(signature.operands.len()).map(part).collect();
        Self { rule, operands, shape, proved, explore: ANY_DOMAIN.explore, parts, found }
    }

    /// Splits the operands if their domain can, runs every member if there are few, and else random ones.
    pub fn try_members(&mut self, extent: Extent) {
        let has_split = self.split(extent);
        if !self.found.is_settled() && !self.try_every_member(extent) && !has_split {
            self.try_random_members(extent);
        }
    }

    /// Keeps the run on `member`, if that is one of this part's and has a defined result, and says whether it did.
    pub fn try_member(&mut self, part: usize, member: PerInput<Bits128>) -> bool {
        let operation = &self.rule.operation;
        let is_member = |(index, input): (usize, &Input)| {
            input.operand.is_none_or(|it| it.contains(member[index]) || !operation.signature.reads(index, &member))
        };
        let outcome = operation.apply(&member, self.shape);
        let is_run = outcome.defined && self.parts[part].iter().enumerate().all(is_member);
        if is_run {
            self.found.witnesses.push(Witness { inputs: member, value: outcome.value });
        }
        is_run
    }

    /// Brings `seen` up to date with the runs, and says whether that made it less precise.
    pub fn cover(&mut self) -> bool {
        let runs: Vec<Run> = self.found.witnesses.iter().map(Witness::run).collect();
        let seen = (!runs.is_empty()).then(|| self.rule.result.cover(&runs));
        let before = std::mem::replace(&mut self.found.seen, seen);
        self.found.seen.as_ref().is_some_and(|seen| before.is_none_or(|before| !seen.is_as_precise(&before)))
    }

    /// Runs combinations of the members at the edges.
    fn try_corners(&mut self) {
        for (part, edges) in self.lists(Input::edges).iter().enumerate() {
            let corners = combinations(edges);
            for number in (0..corners).step_by(corners.div_ceil(MOST_CORNERS) | 1) {
                self.try_member(part, combination(edges, number));
            }
        }
    }

    /// Runs every member if there are few enough, and says whether there were.
    pub fn try_every_member(&mut self, extent: Extent) -> bool {
        if self.parts.iter().flatten().any(|input| input.width > extent.scanned_bits) {
            return false;
        }
        let members = self.lists(Input::all);
        let runs = members.iter().map(|members| combinations(members)).fold(0, usize::saturating_add);
        if runs <= FEW_RUNS || runs <= extent.kept_runs && !self.goes_by_values() {
            self.found.witnesses.clear();
            for (part, members) in members.iter().enumerate() {
                (0..combinations(members)).for_each(|number| _ = self.try_member(part, combination(members, number)));
            }
        } else if runs <= extent.enumerated_runs && self.goes_by_values() {
            self.try_for_new_values(&members);
        } else {
            return false;
        }
        self.cover();
        if self.seen_admits_its_runs() {
            self.accept_seen();
        }
        true
    }

    /// Whether a result is right or wrong for a run by its value alone.
    fn goes_by_values(&self) -> bool {
        let zeros: PerInput<Bits128> = self.parts[0].iter().map(|input| Bits128::new(input.width, 0)).collect();
        let value = self.rule.operation.apply(&zeros, self.shape).value;
        let like = self.rule.result.cover(&[Run { inputs: &zeros, value }]).packed;
        term::scope(|| {
            let mut numbers = 0..;
            let mut variable = |like: &Bits128| Term::variable(numbers.next().unwrap(), like.width());
            let result =
                Packed { words: like.words.iter().map(&mut variable).collect(), width: like.width, witness: None };
            let (value, inputs): (_, PerInput<Term>) = (variable(&value), zeros.iter().map(variable).collect());
            self.rule.result.admits_symbolic(&result, &inputs, value)
                == self.rule.result.contains_symbolic(&result, value)
        })
    }

    /// Runs all combinations of each part's `members`, and keeps one run for each value.
    fn try_for_new_values(&mut self, members: &[Vec<Vec<Bits128>>]) {
        let (operation, mut values) = (&self.rule.operation, FxHashSet::default());
        self.found.witnesses.retain(|witness| values.insert(witness.value.unsigned()));
        for (part, (lasts, others)) in members.iter().filter_map(|members| members.split_last()).enumerate() {
            for number in 0..combinations(others) {
                let mut inputs = combination(others, number);
                inputs.push(lasts[0]);
                for &last in lasts {
                    inputs[others.len()] = last;
                    let Outcome { value, defined } = operation.apply(&inputs, self.shape);
                    if defined && !values.contains(&value.unsigned()) && self.try_member(part, inputs.clone()) {
                        values.insert(value.unsigned());
                    }
                }
                if values.len().checked_ilog2() == Some(operation.signature.result.at(self.shape)) {
                    return;
                }
            }
        }
    }

    fn try_random_members(&mut self, extent: Extent) {
        let edges = self.lists(Input::edges);
        let choice_bits: u32 = self.rule.operation.signature.choices.iter().map(|size| size.at(self.shape)).sum();
        let (random, mut in_vain) = (&mut Random::seed_from_u64(0), 0);
        for _ in 0..extent.rounds {
            for (part, edges) in edges.iter().enumerate() {
                for number in 0..ROUND + 2 * choice_bits {
                    let lone_bit = (number < 2 * choice_bits).then_some(number / 2);
                    self.try_member(part, draw(&self.parts[part], edges, lone_bit, random));
                }
            }
            in_vain = if self.cover() { 0 } else { in_vain + 1 };
            if in_vain >= extent.patience || self.found.is_settled() {
                return;
            }
        }
    }

    /// A cover that was too hard to find does not.
    fn seen_admits_its_runs(&self) -> bool {
        self.found.seen.as_ref().is_none_or(|seen| self.found.excluded_by(seen).is_none())
    }

    /// Notes that no run is outside `seen`.
    pub fn accept_seen(&mut self) {
        self.found.is_vacuous = self.found.seen.is_none();
        self.found.bound.clone_from(&self.found.seen);
    }

    /// A list of words for each input of each part.
    fn lists(&self, list: fn(Input<'a>) -> Vec<Bits128>) -> Vec<Vec<Vec<Bits128>>> {
        self.parts.iter().map(|part| part.iter().copied().map(list).collect()).collect()
    }
}

impl Search for ValueSearch<'_> {
    /// With none, there is no run at all.
    type Claim = Option<Value>;

    fn next_claim(&self) -> Option<Self::Claim> {
        (!self.found.is_settled() && self.seen_admits_its_runs()).then(|| self.found.seen.clone())
    }

    fn parts(&self) -> usize {
        self.parts.len()
    }

    /// Variable `n` is input `n`.
    fn escape(&self, part: usize, claim: &Self::Claim) -> Formula {
        let (operation, part) = (&self.rule.operation, &self.parts[part]);
        term::scope(|| {
            let inputs: PerInput<Term> = part.iter().enumerate().map(|(at, it)| Term::variable(at, it.width)).collect();
            let memberships = part.iter().enumerate().filter_map(|(index, input)| {
                let is_member = input.operand?.domain.contains_symbolic(&input.operand?.as_terms(), inputs[index]);
                Some(operation.signature.reads(index, &inputs).implies(is_member))
            });
            let outcome = operation.apply_symbolic(&inputs, self.shape);
            let is_outside =
                claim.as_ref().map(|it| !it.domain.admits_symbolic(&it.as_terms(), &inputs, outcome.value));
            Formula::of(Prop::all(memberships.chain([outcome.defined]).chain(is_outside)))
        })
    }

    fn replay(&mut self, part: usize, value: &dyn Fn(usize) -> u128, claim: &Self::Claim) -> bool {
        let member = self.parts[part].iter().enumerate().map(|(index, it)| Bits128::from_u128(it.width, value(index)));
        let before = self.found.witnesses.len();
        self.try_member(part, member.collect());
        self.cover();
        self.found.witnesses.get(before).is_some_and(|run| claim.as_ref().is_none_or(|it| !it.admits(run.run())))
    }

    fn accept(&mut self, claim: Self::Claim) {
        match claim {
            _ if claim == self.found.seen => self.accept_seen(),
            Some(claim) if self.found.bound.as_ref().is_none_or(|bound| claim.is_as_precise(bound)) => {
                self.found.bound = Some(claim);
            }
            _ => {}
        }
    }
}

impl CaseSearch for ValueSearch<'_> {
    fn start_from(&mut self, inputs: &[Bits128]) {
        self.try_member(0, inputs.iter().copied().collect());
        self.cover();
    }

    fn explore(&mut self, effort: Effort) {
        let extent = if effort == Effort::Quick { Extent::QUICK } else { Extent::THOROUGH };
        self.try_corners();
        self.cover();
        if !self.found.is_settled() {
            (self.explore)(self, extent);
        }
    }

    /// Covers may creep towards the best result, so for a case that is shown, the rule's own is asked about first.
    fn ask_solver(&mut self, effort: Effort, budget: u32) {
        let is_open = effort != Effort::Quick && !self.found.is_settled();
        if let Some(claimed) = is_open.then(|| self.rule.eval(self.operands, self.shape))
            && self.found.bound.as_ref() != Some(&claimed)
            && self.found.excluded_by(&claimed).is_none()
        {
            self.ask(Some(claimed), budget);
        }
        self.close_in(if effort == Effort::Thorough { Extent::THOROUGH } else { Extent::QUICK }.queries, budget);
    }

    fn is_settled(&self) -> bool {
        self.found.is_settled()
    }

    fn bears_out(&self, result: &Value) -> bool {
        self.found.bears_out(result)
    }

    fn finish(self: Box<Self>) -> Bracket {
        self.found
    }
}

/// The most precise of the `proved` rules' results.
pub fn bound_of(proved: &[&Rule], operands: &[Value], shape: Shape) -> Option<Value> {
    let results = proved.iter().filter(|proved| proved.takes(operands)).map(|proved| proved.eval(operands, shape));
    results.reduce(|a, b| if b.is_as_precise(&a) || b.score() > a.score() { b } else { a })
}

/// Members of the operands that have a defined result, if any are found.
pub fn defined_inputs(rule: &Rule, shape: Shape, operands: &[Value]) -> Option<PerInput<Bits128>> {
    let mut search = ValueSearch::new(Case { rule, shape, operands, proved: &[] });
    search.try_corners();
    if search.found.witnesses.is_empty() {
        search.explore(Effort::Quick);
    }
    if search.found.witnesses.is_empty() && !search.found.is_vacuous {
        search.ask(None, BUDGET_FOR_ANY_RUN);
    }
    search.found.witnesses.into_iter().next().map(|witness| witness.inputs)
}

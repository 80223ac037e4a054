//! Closes in on the best result of one case in any domain.
//!
//! The cover of some runs is at least as precise as the best result, which is at least as precise
//! as any sound one. A result is sound if a proved rule gave it, if it admits the run of every
//! member, or if the solver finds no run outside it.

use rand::SeedableRng;
use soundbits_corpus::{Few, Random};
use soundbits_domain::{Bits, Boolean, Packed, Run, Word};
use soundbits_transfer::Shape;

use super::members::{Input, SCANNED_BITS, combination, combinations, draw};
use super::{Bracket, Witness};
use crate::kernel::{Answer, Method, Query};
use crate::term::{self, Formula, Prop, Term};
use crate::{Rule, Value};

const MOST_CORNERS: usize = 128;
/// The runs in a round of random ones, and two more for each bit of the choices.
const ROUND: u32 = 48;

/// How hard to try.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// Every member is run if no input is wider than this, and there are no more runs than that.
    scanned_bits: u32,
    enumerated_runs: usize,
    /// The most rounds of random runs, and how many in a row may show nothing new.
    rounds: u32,
    patience: u32,
    /// The most queries.
    queries: u32,
}

impl Extent {
    /// For one of many samples.
    pub const QUICK: Self = Self { scanned_bits: 8, enumerated_runs: 1 << 10, rounds: 4, patience: 1, queries: 8 };
    /// For one case that someone is waiting for.
    pub const THOROUGH: Self =
        Self { scanned_bits: SCANNED_BITS, enumerated_runs: 1 << 18, rounds: 64, patience: 16, queries: 64 };
    /// For a sweep, whose size was checked beforehand.
    pub const EVERY_MEMBER: Self = Self { scanned_bits: u32::MAX, enumerated_runs: usize::MAX, ..Self::QUICK };
}

pub(super) struct Survey<'a> {
    /// Gives the operation and the domains. Its results are not used.
    rule: &'a Rule,
    shape: Shape,
    /// Sets of inputs that together give every run: one, unless the operation folds.
    parts: Vec<Few<Input<'a>>>,
    pub found: Bracket,
}

impl<'a> Survey<'a> {
    /// `operands` are as for [`Rule::eval_values`], and the `proved` rules are proved at `shape`.
    pub fn new(rule: &'a Rule, shape: Shape, proved: &[&Rule], operands: &'a [Value]) -> Self {
        let signature = rule.operation.signature;
        let part = |operands: &'a [Value]| {
            let operands = operands.iter().cycle().take(signature.operands.len()).map(Some);
            let inputs = signature.inputs().zip(operands.chain(std::iter::repeat(None)));
            inputs.map(|(size, operand)| Input { width: size.at(shape), operand }).collect()
        };
        let results = proved.iter().map(|proved| proved.eval_values(operands, shape));
        let bound = results.reduce(|a, b| if b.is_as_precise(&a) || b.score() > a.score() { b } else { a });
        let found = Bracket { is_vacuous: bound.as_ref().is_some_and(Value::is_empty), bound, ..Bracket::default() };
        Self { rule, shape, parts: operands.chunks(signature.operands.len()).map(part).collect(), found }
    }

    /// Keeps the run on `member`, if that is one of this part's and has a defined result.
    pub fn try_member(&mut self, part: usize, member: Few<Bits>) {
        let operation = &self.rule.operation;
        let is_member = |(index, input): (usize, &Input)| {
            input.operand.is_none_or(|it| it.contains(member[index]) || !operation.signature.reads(index, &member))
        };
        let outcome = operation.apply(&member, self.shape);
        if outcome.defined && self.parts[part].iter().enumerate().all(is_member) {
            self.found.witnesses.push(Witness { inputs: member, value: outcome.value });
        }
    }

    /// Brings `seen` up to date with the runs, and says whether that made it less precise.
    pub fn cover(&mut self) -> bool {
        let runs: Vec<Run> = self.found.witnesses.iter().map(Witness::run).collect();
        let seen = (!runs.is_empty()).then(|| self.rule.result.cover(&runs));
        let before = std::mem::replace(&mut self.found.seen, seen);
        self.found.seen.as_ref().is_some_and(|seen| before.is_none_or(|before| !seen.is_as_precise(&before)))
    }

    /// Takes each means but the solver in turn, cheapest first, until the best result is known.
    pub fn settle(&mut self, extent: Extent) {
        let edges = self.try_corners();
        self.cover();
        if !self.found.is_settled() && !self.try_every_member(extent) {
            self.try_random_members(&edges, extent);
        }
    }

    /// Runs combinations of the members at the edges, and gives those members.
    pub fn try_corners(&mut self) -> Vec<Vec<Vec<Bits>>> {
        let edges = self.lists(Input::edges);
        for (part, edges) in edges.iter().enumerate() {
            let corners = combinations(edges);
            let numbers = (0..corners).step_by(corners.div_ceil(MOST_CORNERS) | 1);
            numbers.for_each(|number| self.try_member(part, combination(edges, number)));
        }
        edges
    }

    /// Runs every member if there are few enough, and says whether there were.
    pub fn try_every_member(&mut self, extent: Extent) -> bool {
        if self.parts.iter().flatten().any(|input| input.width > extent.scanned_bits) {
            return false;
        }
        let members = self.lists(Input::all);
        if members.iter().map(|members| combinations(members)).fold(0, usize::saturating_add) > extent.enumerated_runs {
            return false;
        }
        self.found.witnesses.clear();
        for (part, members) in members.iter().enumerate() {
            (0..combinations(members)).for_each(|number| self.try_member(part, combination(members, number)));
        }
        self.cover();
        if self.seen_admits_its_runs() {
            self.accept_seen();
        }
        true
    }

    fn try_random_members(&mut self, edges: &[Vec<Vec<Bits>>], extent: Extent) {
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

    /// Asks for runs outside `seen` until there is none, or a query runs out of `budget`.
    pub fn ask_solver(&mut self, extent: Extent, budget: u32) {
        for _ in 0..extent.queries {
            if budget == 0 || self.found.is_settled() || !self.seen_admits_its_runs() {
                return;
            }
            match self.has_run_outside(self.found.seen.clone().as_ref(), budget) {
                Some(true) => {}
                Some(false) => self.accept_seen(),
                None => return,
            }
        }
    }

    /// Whether there is a run that `result` does not admit, if the solver can tell. It is kept.
    pub fn has_run_outside(&mut self, result: Option<&Value>, budget: u32) -> Option<bool> {
        for part in 0..self.parts.len() {
            let values = match Query::new(&self.run_outside(part, result), Method::BitBlast).solve(budget) {
                Answer::Unsat => continue,
                Answer::Unknown(_) => return None,
                Answer::Sat(values) => values,
            };
            let value = |index| values.get(index).map_or(0, |&value: &u128| value as u64);
            let member = self.parts[part].iter().enumerate().map(|(index, it)| Bits::new(it.width, value(index)));
            let before = self.found.witnesses.len();
            self.try_member(part, member.collect());
            let is_outside = |run: &Witness| result.is_none_or(|result| !result.admits(run.run()));
            let replays = self.found.witnesses.get(before).is_some_and(is_outside);
            assert!(replays, "{} differs natively and in Z3", self.rule.operation.name);
            self.cover();
            return Some(true);
        }
        Some(false)
    }

    /// Variable `n` is input `n`.
    fn run_outside(&self, part: usize, result: Option<&Value>) -> Formula {
        let (operation, part) = (&self.rule.operation, &self.parts[part]);
        term::scope(|| {
            let constant = |value: &Value| Packed {
                words: value.packed.words.iter().map(|word| Term::new(word.width(), word.unsigned())).collect(),
                width: value.width(),
                witness: None,
            };
            let inputs: Few<Term> = part.iter().enumerate().map(|(at, it)| Term::variable(at, it.width)).collect();
            let memberships = part.iter().enumerate().filter_map(|(index, input)| {
                let is_member = input.operand?.domain.contains_symbolic(&constant(input.operand?), inputs[index]);
                Some(operation.signature.reads(index, &inputs).implies(is_member))
            });
            let outcome = operation.apply_symbolic(&inputs, self.shape);
            let is_outside = result.map(|it| !it.domain.admits_symbolic(&constant(it), &inputs, outcome.value));
            Formula::of(Prop::all(memberships.chain([outcome.defined]).chain(is_outside)))
        })
    }

    /// A cover that was too hard to find does not.
    fn seen_admits_its_runs(&self) -> bool {
        self.found.seen.as_ref().is_none_or(|seen| self.found.excluded_by(seen).is_none())
    }

    /// Notes that no run is outside `seen`.
    fn accept_seen(&mut self) {
        self.found.is_vacuous = self.found.seen.is_none();
        self.found.bound.clone_from(&self.found.seen);
    }

    /// A list of words for each input of each part.
    fn lists(&self, list: fn(Input<'a>) -> Vec<Bits>) -> Vec<Vec<Vec<Bits>>> {
        self.parts.iter().map(|part| part.iter().copied().map(list).collect()).collect()
    }
}

//! Looks for the runs from which a rule's optimality follows.
//!
//! The solver finds a rival that beats the rule and that the runs so far let pass. Some other run must rule it out, or else the rule is
//! not optimal. That is done at a narrow shape first, where it is quick, and what is learnt there mostly serves all others.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, OnceLock};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use soundbits_domain::{Run, Word};
use soundbits_kernel::term::{self, Term};
use soundbits_kernel::{Method, Theorem};
use soundbits_transfer::Shape;

use super::claim::{Evidence, Optimality, is_known_bits};
use super::lapses;
use super::seeds::{Pick, Seeds, split};
use crate::prove::Lapse;
use crate::prove::goal::{Goal, Stuck, or_else};
use crate::prove::monotone::in_model;
use crate::prove::prover::Prover;
use crate::{Rule, Trial, Value};

/// With no more bits of input than this, every run can be named.
const FEW_BITS: u32 = 8;
/// Lessons are learnt at these widths in turn.
const NARROW_WIDTHS: [u32; 2] = [4, 6];
const NARROW_ROUNDS: usize = 200;
const WIDE_ROUNDS: usize = 8;

pub enum Stopped {
    Lapse(Box<Lapse>),
    Open(String),
}

/// What has been learnt of one way to prove a rule.
#[derive(Clone)]
struct Lesson {
    is_inductive: bool,
    /// For each rival so far, the positions of the picks that rule it out.
    rivals: Vec<Vec<usize>>,
    chosen: Vec<Pick>,
}

/// By a rule's name. With none, no way was found at the narrow shapes.
#[derive(Default)]
pub struct Lessons(Mutex<FxHashMap<String, Arc<OnceLock<Option<Lesson>>>>>);

pub fn prove(prover: &Prover, claim: &Optimality) -> Result<(Evidence, Theorem), Stopped> {
    let &Optimality { rule, shape, .. } = claim;
    let widths = Vec::from_iter(rule.operation.signature.inputs().map(|size| size.at(shape)));
    if widths.iter().sum::<u32>() <= FEW_BITS {
        let words = widths.iter().map(|&width| (0..1 << width).map(move |value| Term::new(width, value)));
        let evidence = Evidence { runs: words.multi_cartesian_product().collect(), split: None };
        return match prover.by(Method::BitBlast, &goal(claim, &evidence)) {
            Ok(theorem) => Ok((evidence, theorem)),
            Err(Stuck::False(model)) => Err(without_a_run(claim, &model)),
            Err(Stuck::Open(reason)) => Err(Stopped::Open(reason)),
        };
    }
    let slot = Arc::clone(prover.lessons.0.lock().unwrap().entry(rule.name.clone()).or_default());
    match slot.get_or_init(|| learn(prover, rule)).clone() {
        Some(mut lesson) => lesson.prove(prover, claim, WIDE_ROUNDS),
        // It may be optimal at this shape alone, or a program that has no other.
        None => Lesson::new(false).prove(
            prover,
            claim,
            if shape.widest() <= 8 || rule.only_shape.is_some() { NARROW_ROUNDS } else { WIDE_ROUNDS },
        ),
    }
}

fn learn(prover: &Prover, rule: &Rule) -> Option<Lesson> {
    let middle = |from: u32| {
        let shapes = (from..=FEW_BITS * 2).map(|width| Vec::from_iter(rule.shapes(width))).find(|it| !it.is_empty())?;
        Some(shapes[shapes.len() / 2])
    };
    let shapes: Vec<Shape> = NARROW_WIDTHS.into_iter().filter_map(middle).dedup().collect();
    let can_split = rule.operands.iter().any(|&domain| is_known_bits(domain));
    [false, true].into_iter().filter(|&is_inductive| !shapes.is_empty() && (can_split || !is_inductive)).find_map(
        |is_inductive| {
            let mut lesson = Lesson::new(is_inductive);
            let mut at = |&shape: &Shape| {
                term::scope(|| {
                    Optimality::of(rule, shape).is_some_and(|it| lesson.prove(prover, &it, NARROW_ROUNDS).is_ok())
                })
            };
            shapes.iter().all(&mut at).then_some(lesson)
        },
    )
}

fn goal(claim: &Optimality, evidence: &Evidence) -> Goal {
    Goal::new(&format!("{} is optimal", claim.rule.name), claim.statement(evidence))
}

/// For a model whose rival no pick rules out.
fn without_a_run(&Optimality { rule, shape, .. }: &Optimality, model: &[u128]) -> Stopped {
    let operands = Trial::from_variables(rule, shape, model).operands;
    let reason =
        || format!("no members were found that show its result to be the best for {}", operands.iter().join(" "));
    lapses::by_solver(rule, shape, &operands).map_or_else(|| Stopped::Open(reason()), Stopped::Lapse)
}

impl Lesson {
    fn new(is_inductive: bool) -> Self {
        Self { is_inductive, rivals: Vec::new(), chosen: Vec::new() }
    }

    fn prove(&mut self, prover: &Prover, claim: &Optimality, rounds: usize) -> Result<(Evidence, Theorem), Stopped> {
        let &Optimality { rule, shape, .. } = claim;
        let seeds = Seeds::new(rule, shape, &claim.operands, [&claim.result, &claim.rival]);
        for _ in 0..rounds {
            let runs = self.chosen.iter().map(|pick| seeds.inputs(pick)).collect();
            let evidence = Evidence { runs, split: self.is_inductive.then(|| split(rule, &claim.operands)) };
            let goal = goal(claim, &evidence);
            let is_for_integers = shape.widest() > NARROW_WIDTHS[0] && goal.view().is_arithmetic();
            let by_integers = is_for_integers
                .then(|| {
                    or_else(prover.by(Method::IntegersAtAnyWidth(goal.view().widest()), &goal), || {
                        prover.by(Method::Integers, &goal)
                    })
                })
                .filter(|it| !matches!(it, Err(Stuck::Open(_))));
            match by_integers.unwrap_or_else(|| prover.by(Method::BitBlast, &goal)) {
                Ok(theorem) => return Ok((evidence, theorem)),
                Err(Stuck::Open(reason)) => return Err(Stopped::Open(reason)),
                Err(Stuck::False(model)) if self.rules_out(claim, &model) => {}
                Err(Stuck::False(model)) => return Err(without_a_run(claim, &model)),
            }
        }
        Err(Stopped::Open(format!("{rounds} rounds did not find the members that show its results to be the best")))
    }

    /// Chooses picks that rule out this model's rival too, if there are any.
    fn rules_out(&mut self, &Optimality { rule, shape, ref rival, .. }: &Optimality, model: &[u128]) -> bool {
        let (operands, rival) = (Trial::from_variables(rule, shape, model).operands, in_model(rival, model));
        let (packed, result) =
            (Vec::from_iter(operands.iter().map(|it| it.packed.clone())), rule.apply::<Value>(&operands, shape));
        let seeds = Seeds::new(rule, shape, &packed, [&result.packed, &rival]);
        let picks = seeds.picks();
        let rules_out = |pick: &Pick| {
            let inputs = seeds.inputs(pick);
            let outcome = rule.operation.apply(&inputs, shape);
            let are_members = || operands.iter().zip(&inputs).all(|(operand, &input)| operand.contains(input));
            outcome.defined
                && are_members()
                && !rule.result.admits(&rival, Run { inputs: &inputs, value: outcome.value })
        };
        let useful = Vec::from_iter(picks.iter().positions(rules_out));
        if useful.is_empty() {
            return false;
        }
        self.rivals.push(useful);
        let mut left = Vec::from_iter(&self.rivals);
        self.chosen.clear();
        while let Some((best, _)) =
            left.iter().copied().flatten().counts().into_iter().max_by_key(|&(at, count)| (count, Reverse(at)))
        {
            self.chosen.push(picks[*best].clone());
            left.retain(|useful| useful.binary_search(best).is_err());
        }
        true
    }
}

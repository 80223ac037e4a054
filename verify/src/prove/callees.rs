//! Proves a program's result from the contracts of the functions that it calls, a call at a time.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Theorem;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};

use super::claim::Claim;
use super::facts::{Facts, Summary};
use super::goal::{Goal, Proof, Stuck, as_it_stands};
use super::liveness::Liveness;
use super::obligation::{Obligation, Property};
use super::prover::Prover;
use super::view::COUNT_WIDTH;
use super::witnesses::Witnesses;
use crate::rule::program::{Callee, FIRST_CHOICE};

/// Proves `goal`, which says that the claim's result is right.
pub fn prove(prover: &Prover, claim: &Claim, callees: &[Callee], goal: &Goal) -> Proof {
    let (value, (premise, conclusion)) = (claim.obligation.outcome.value, goal.sides());
    let is_a_decision = value.width() == 1 && claim.input_width > COUNT_WIDTH;
    if !is_a_decision || callees.is_empty() && goal.view().nonlinear().next().is_some() {
        return in_case(prover, claim, callees, goal, None);
    }
    // Code that decides a branch may try either way, and only the way that is taken has the inputs for members.
    let prove_case = |case: Prop| {
        let goal = Goal::new(&goal.name, (premise & case).implies(conclusion));
        in_case(prover, claim, callees, &goal, Some(case))
    };
    prover.combine(goal.clone(), &[prove_case(value.bit(0))?, prove_case(!value.bit(0))?])
}

fn in_case(prover: &Prover, claim: &Claim, callees: &[Callee], goal: &Goal, case: Option<Prop>) -> Proof {
    let (mut facts, (premise, conclusion)) = (Facts::new(prover, claim), goal.sides());
    let (mut witnesses, mut doubt) = (None, None);
    for (callee, matters) in live_calls(callees, conclusion) {
        let contract = match Contract::of(prover, callee) {
            Ok(contract) => contract,
            Err(stuck) => return facts.refuted_or(goal, stuck),
        };
        let witnesses = witnesses.get_or_insert_with(|| Witnesses::of(claim));
        let mut summary =
            Summary { results: own_results(callee), facts: Vec::new(), is_reached: matters, is_certain: false };
        let fit = |inputs: &[Term]| Prop(contract.at(contract.obligation.hypothesis.0, inputs));
        let is_made = case.map_or(matters, |case| case & matters);
        let guesses = witnesses.guess(facts.runs(), &contract.input_widths, is_made, fit);
        for guess in guesses.into_iter().filter(|guess| guess.is_sure || case.is_none()) {
            let (instance, is_reached) = (contract.theorem.at(contract.values(&guess.inputs)), premise & matters);
            witnesses.add(Term(contract.at(contract.obligation.outcome.value.0, &guess.inputs)));
            match guess.is_sure.then(|| facts.prove(is_reached, fit(&guess.inputs))) {
                Some(Ok(fits)) => {
                    let holds = is_reached.implies(Prop(contract.at(contract.obligation.conclusion.0, &guess.inputs)));
                    let holds = prover.combine(Goal::new("a callee's result", holds).given([instance]), &[fits])?;
                    (summary.facts, summary.is_certain) = (vec![as_it_stands(&holds)], true);
                    break;
                }
                Some(Err(refuted @ Stuck::False(_))) => return Err(refuted),
                Some(Err(open)) => _ = doubt.get_or_insert(open),
                None => {}
            }
            summary.facts.push(instance);
        }
        facts.summaries.push(summary);
    }
    let decided = case.and_then(|_| facts.by_comparisons(premise, conclusion));
    decided.map_or_else(|| facts.prove(premise, conclusion), Ok).map_err(|stuck| match stuck {
        Stuck::Open(_) => doubt.unwrap_or(stuck),
        refuted => refuted,
    })
}

/// That a callee is sound, over variables of its own.
struct Contract<'a> {
    callee: &'a Callee,
    obligation: Obligation,
    input_widths: Vec<u32>,
    /// That the hypothesis implies the conclusion.
    theorem: Theorem,
}

impl<'a> Contract<'a> {
    fn of(prover: &Prover, callee: &'a Callee) -> Result<Self, Stuck> {
        let (rule, shape) = (&*callee.rule, callee.rule.only_shape.expect("a program has one shape"));
        let obligation = Obligation::of(rule, Property::Sound, shape).expect("a program has terms");
        let is_sound = obligation.hypothesis.implies(obligation.conclusion);
        let prove = || prover.establish(&Claim::of(rule, Property::Sound, shape, obligation.clone()));
        let theorem = match obligation.safety {
            Some(_) => prover.once(is_sound, || prover.combine(Goal::new(&rule.name, is_sound), &[prove()?])),
            None => prove(),
        };
        let theorem = theorem.map_err(|stuck| {
            let verdict = if let Stuck::False(_) = stuck { "refuted" } else { "undecided" };
            Stuck::Open(format!("it uses the contract of {}, which is {verdict}", rule.name))
        })?;
        let input_widths = rule.operation.signature.inputs().map(|size| size.at(shape)).collect();
        Ok(Self { callee, obligation, input_widths, theorem })
    }

    /// What its variables are in this call.
    fn values(&self, inputs: &[Term]) -> Vec<Id> {
        let mut values = self.callee.operands.iter().chain(inputs).map(|word| word.0).collect_vec();
        values.resize(values.len().max(self.theorem.statement().variable_count()), inputs[0].0);
        for node in self.theorem.statement().nodes().iter().filter(|node| node.op == Op::Var) {
            if let Some(choice) = (node.immediate as usize).checked_sub(FIRST_CHOICE) {
                values[node.immediate as usize] = Term::variable(self.callee.first_choice + choice, node.width).0;
            }
        }
        values
    }

    /// A part of its theorem, in this call.
    fn at(&self, term: Id, inputs: &[Term]) -> Id {
        Formula::of(term).substitute(&self.values(inputs))
    }
}

/// The calls that the `conclusion` depends on, each with the condition under which it does. Where a call's result is
/// thrown away, its operands need not stand for anything.
fn live_calls(callees: &[Callee], conclusion: Prop) -> Vec<(&Callee, Prop)> {
    let (hidden, mut roots) = (callees.iter().flat_map(own_results).collect_vec(), vec![conclusion.0]);
    let mut live = Vec::new();
    for callee in callees.iter().rev() {
        let Some(turns) = Liveness::of(&roots, &hidden).common_turns(&own_results(callee)) else { continue };
        // A contract needs all of its operands, whichever of them the code reads.
        let on_the_way = |&word: &Term| turns.iter().fold(word, |word, turn| turn.select(word, word.zero())).0;
        roots.extend(callee.operands.iter().map(on_the_way));
        live.push((callee, turns.into_iter().fold(callee.is_reached, |all, turn| all & turn)));
    }
    live.into_iter().rev().collect()
}

/// The words that the call computes.
fn own_results(callee: &Callee) -> Vec<Id> {
    let unmarked = callee.results.iter().flat_map(|word| word.0.arguments());
    unmarked.filter(|word| word.node().op != Op::Const && !callee.operands.contains(&Term(*word))).collect()
}

//! Tests a rule that has no proof on many more cases.

use soundbits_transfer::Shape;

use soundbits_kernel::Method;
use soundbits_kernel::term::{Formula, Prop};

use super::counterexample::Counterexample;
use super::finding::Verdict;
use super::goal::{Goal, Stuck};
use super::obligation::{Obligation, Property};
use super::prover::Prover;
use crate::rule::program::{FIRST_CHOICE, Halt, Terms};
use crate::{Rule, Trial};

pub const NEVER_DEFINED: &str = "no operands with a defined result were found, so a pass would be vacuous";

const CASES: usize = 20_000;
/// A cast has thousands of shapes, and little to get wrong in each.
const CAST_CASES: usize = 1_000;
/// The most cases that an interpreter is asked about.
const SLOW_CASES: usize = 16;

/// Either refuted, or tested on so many cases with a defined result.
pub fn test(rule: &Rule, shape: Shape, seed: u64) -> Verdict {
    let mut passed = 0;
    for case in Trial::all(rule, shape, seed).take(shape.from_width.map_or(CASES, |_| CAST_CASES)) {
        if let Some(found) = Counterexample::replay(rule, shape, &case) {
            return Verdict::Refuted(found);
        }
        passed += 1;
    }
    match passed {
        0 => Verdict::Undecided(NEVER_DEFINED.into()),
        _ => Verdict::Tested(passed),
    }
}

/// The same for a rule that is undecided for this `reason`. A program is tried by its term, where that holds.
pub fn test_undecided(rule: &Rule, shape: Shape, seed: u64, reason: String) -> Verdict {
    let Some((terms, obligation)) =
        program_terms(rule, shape).and_then(|it| Some((it, Obligation::of(rule, Property::Sound, shape)?)))
    else {
        return Some(test(rule, shape, seed))
            .filter(|it| matches!(it, Verdict::Refuted(_)))
            .unwrap_or(Verdict::Undecided(reason));
    };
    let (passes, mut passed, mut slow, mut unfinished) = (holds(obligation.statement(), &terms), 0, 0, None);
    for trial in Trial::all(rule, shape, seed).take(CASES) {
        if passes(&trial) {
            passed += 1;
        } else if slow < SLOW_CASES {
            slow += 1;
            if let Some(found) = Counterexample::replay(rule, shape, &trial) {
                return Verdict::Refuted(found);
            }
            match rule.halt(&trial.operands) {
                Some(Halt::Unfinished(why)) => unfinished = Some(why),
                _ => passed += 1,
            }
        }
    }
    let unfinished = unfinished.map(|why| format!("; {why}")).unwrap_or_default();
    Verdict::Undecided(format!("{reason}; it passed {passed} concrete cases{unfinished}"))
}

/// A case of the rule's `hypothesis` from the solver, for assumptions that no sample meets.
pub fn solved_case(prover: &Prover, rule: &Rule, shape: Shape, hypothesis: Prop) -> Option<Trial> {
    let goal = Goal::new("that it has no case", !hypothesis);
    let Err(Stuck::False(model)) = prover.by(Method::BitBlast, &goal) else { return None };
    Some(Trial::from_variables(rule, shape, &model))
}

/// Drops the trials for which a program's term is cut off, and means nothing.
pub fn keep_bounded(rule: &Rule, shape: Shape, trials: &mut Vec<Trial>) {
    if let Some(terms) = program_terms(rule, shape) {
        trials.retain(holds(terms.ends(), &terms));
    }
}

fn program_terms(rule: &Rule, shape: Shape) -> Option<Terms> {
    rule.is_interpreted().then(|| rule.terms(&rule.variables(shape).0, shape, FIRST_CHOICE))?
}

/// Evaluates a truth value about a rule's operands and inputs, with zero for each arbitrary value.
fn holds(truth: Prop, terms: &Terms) -> impl Fn(&Trial) -> bool + use<> {
    let (formula, count) = (Formula::of(truth), FIRST_CHOICE + terms.choices.len());
    move |trial| formula.eval(&trial.variables().chain(std::iter::repeat(0)).take(count).collect::<Vec<_>>()) == 1
}

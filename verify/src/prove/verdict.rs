//! Decides one rule at one shape. This is the only place that says "proved".

use soundbits_corpus::Case;
use soundbits_domain::{Abstract, Bits, Word};
use soundbits_transfer::Shape;

use super::cases::{cases, from_values, values};
use super::counterexample::Counterexample;
use super::search::{Prover, Stuck};
use super::trace::Claim;
use super::{Options, hunt};
use crate::Rule;
use crate::kernel::{Obligation, Theorem};
use crate::term::{Formula, Prop, Term};

/// Cases that every run tries, with a proof in the cache or without.
const FIRST_CASES: usize = 64;
/// A large term is checked on fewer of them: about this many nodes are evaluated.
const NODES_TO_CHECK: usize = 100_000;
const FEWEST_CHECKS: usize = 8;

/// The answer for one rule at one shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Z3 showed it sound for all operands.
    Proved,
    /// It is unsound.
    Refuted(Counterexample),
    /// Neither could be shown, for this reason.
    Undecided(String),
    /// A black box that passed this many cases. It is not proved.
    Tested(u64),
}

/// The verdict, and the theorem behind it if that was proved just now.
pub fn decide(prover: &Prover, rule: &Rule, shape: Shape, options: &Options) -> (Verdict, Option<Theorem>) {
    let Some(obligation) = Obligation::of(rule, shape) else {
        return (hunt::test(rule, shape, options.seed), None);
    };
    let cases: Vec<Case> = cases(&rule.operation, shape, options.seed).take(FIRST_CASES).collect();
    if let Some(found) = cases.iter().find_map(|case| Counterexample::replay(rule, shape, case)) {
        return (Verdict::Refuted(found), None);
    }
    let undecided = |reason: String| match hunt::test(rule, shape, options.seed) {
        refuted @ Verdict::Refuted(_) => (refuted, None),
        _ => (Verdict::Undecided(reason), None),
    };
    if let Err(reason) = check_agreement(rule, shape, &obligation, &cases) {
        return undecided(reason);
    }

    let statement = Formula::of(obligation.statement());
    if options.emit_smt.is_none() && prover.kernel.recalls(&statement) {
        return (Verdict::Proved, None);
    }
    match prover.establish(&Claim::of(rule, shape, obligation)) {
        Ok(theorem) => {
            assert!(*theorem.statement() == statement, "the search proved something else");
            prover.kernel.remember(&theorem);
            (Verdict::Proved, Some(theorem))
        }
        Err(Stuck::False(model)) => {
            match Counterexample::replay(rule, shape, &from_values(&rule.operation, shape, &model)) {
                Some(found) => (Verdict::Refuted(found), None),
                None => undecided("the rule's term has a counterexample that its native run does not".into()),
            }
        }
        Err(Stuck::Open(reason)) => undecided(reason),
    }
}

/// Generic code can tell a native run from a symbolic one if it tries to, and then a proof about
/// the term says nothing about the code. The same cases show that the hypothesis is satisfiable.
fn check_agreement(rule: &Rule, shape: Shape, obligation: &Obligation, cases: &[Case]) -> Result<(), String> {
    if cases.is_empty() {
        return Err("no operands with a defined result were found, so a proof would be vacuous".into());
    }
    let first_free = 2 * rule.operation.signature.operands.len() + rule.operation.signature.inputs().count();
    let symbolic = obligation.result.iter().copied().chain([obligation.value, Term::from_bool(obligation.hypothesis)]);
    let equations = symbolic.zip(first_free..).map(|(term, number)| term.equals(Term::variable(number, term.width())));
    let agrees = Formula::of(Prop::all(equations));
    for case in cases.iter().take(FEWEST_CHECKS.max(NODES_TO_CHECK / agrees.nodes().len())) {
        let (result, outcome) = (rule.apply(&case.operands, shape), rule.operation.apply(&case.inputs, shape));
        let native = [result.zeros(), result.ones(), outcome.value, Bits::from_bool(true)];
        let variables = [values(case), native.map(|word| word.unsigned().into()).into()].concat();
        if result.width() != obligation.value.width() || agrees.eval(&variables) == 0 {
            return Err(format!("the native and the symbolic run differ on {:?}", case.operands));
        }
    }
    Ok(())
}

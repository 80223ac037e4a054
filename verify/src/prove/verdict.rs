//! Decides one rule at one shape. This is the only place that says "proved".

use soundbits_domain::{Bits, MAX_WIDTH, Word};
use soundbits_transfer::Shape;

use super::counterexample::Counterexample;
use super::search::{Prover, Stuck};
use super::trace::Claim;
use super::{Options, hunt};
use crate::kernel::{Obligation, Theorem};
use crate::term::{Formula, Prop, Term};
use crate::{Rule, Trial};

/// Cases that every run tries, with a proof in the cache or without.
const FIRST_CASES: usize = 64;
/// A large term is checked on fewer of them: about this many nodes are evaluated.
const NODES_TO_CHECK: usize = 100_000;
const FEWEST_CHECKS: usize = 8;

/// The answer for one rule at one shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one for each query at most, and a query costs far more")]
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
    let trials: Vec<Trial> = Trial::all(rule, shape, options.seed).take(FIRST_CASES).collect();
    if let Some(found) = trials.iter().find_map(|trial| Counterexample::replay(rule, shape, trial)) {
        return (Verdict::Refuted(found), None);
    }
    let undecided = |reason: String| match hunt::test(rule, shape, options.seed) {
        refuted @ Verdict::Refuted(_) => (refuted, None),
        _ => (Verdict::Undecided(reason), None),
    };
    if let Err(reason) = check_agreement(rule, shape, &obligation, &trials) {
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
            match Counterexample::replay(rule, shape, &Trial::from_variables(rule, shape, &model)) {
                Some(found) => (Verdict::Refuted(found), None),
                None => undecided("the rule's term has a counterexample that its native run does not".into()),
            }
        }
        Err(Stuck::Open(reason)) => undecided(reason),
    }
}

/// Generic code can tell a native run from a symbolic one if it tries to, and then a proof about
/// the term says nothing about the code. The same cases show that the hypothesis is satisfiable.
fn check_agreement(rule: &Rule, shape: Shape, obligation: &Obligation, trials: &[Trial]) -> Result<(), String> {
    let first_free = trials.first().ok_or(hunt::NEVER_DEFINED)?.variables().count();
    let truths = [obligation.hypothesis, obligation.conclusion].map(Term::from_bool);
    let symbolic: Vec<Term> =
        obligation.result.iter().copied().chain([obligation.outcome.value]).chain(truths).collect();
    let equations =
        symbolic.iter().zip(first_free..).map(|(term, number)| term.equals(Term::variable(number, term.width())));
    let agrees = Formula::of(Prop::all(equations));
    if agrees.nodes().iter().any(|node| node.width > MAX_WIDTH) {
        return Err(format!("the rule uses a word of more than {MAX_WIDTH} bits, which has no native form"));
    }
    for trial in trials.iter().take(FEWEST_CHECKS.max(NODES_TO_CHECK / agrees.nodes().len())) {
        let (result, outcome) = (rule.apply_values(&trial.operands, shape), rule.operation.apply(&trial.inputs, shape));
        let native = result.packed.words.iter().copied().chain([outcome.value]).chain([Bits::from_bool(true); 2]);
        let variables: Vec<u128> = trial.variables().chain(native.clone().map(|word| word.unsigned().into())).collect();
        if !native.map(Bits::width).eq(symbolic.iter().map(|term| term.width())) || agrees.eval(&variables) == 0 {
            return Err(format!("the native and the symbolic run differ on {:?}", trial.operands));
        }
    }
    Ok(())
}

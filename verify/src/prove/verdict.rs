//! Decides one rule at one shape. This is the only place that says "proved".

use soundbits_domain::{Bits, MAX_WIDTH, Word};
use soundbits_transfer::Shape;

use super::counterexample::Counterexample;
use super::search::{Prover, Stuck};
use super::trace::Claim;
use super::{Options, compiled, hunt};
use crate::kernel::{Obligation, Theorem};
use crate::term::{self, Formula, Prop, Term};
use crate::{Rule, Trial};

/// Cases that are tried before any proof.
const FIRST_CASES: usize = 64;
/// Those of them that are run natively even if the verdict is in the cache. A cast has many shapes.
const REPEATED_CASES: usize = 16;
const REPEATED_CAST_CASES: usize = 4;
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
    let cache = prover.kernel.cache();
    let key = cache.key("verdict", &behaviour(rule, shape, &obligation, options.seed));
    if options.emit_smt.is_none() && cache.contains(&key) {
        return (Verdict::Proved, None);
    }
    let decided = decide_afresh(prover, rule, shape, obligation, options);
    if decided.0 == Verdict::Proved {
        cache.insert(key);
    }
    decided
}

/// All that a cached verdict depends on: the terms, and what the native code gives for a few cases.
fn behaviour(rule: &Rule, shape: Shape, obligation: &Obligation, seed: u64) -> Vec<u8> {
    let roots = [obligation.hypothesis.0, obligation.conclusion.0, obligation.outcome.value.0];
    let roots =
        roots.into_iter().chain(obligation.safety.into_iter().flat_map(|(takes, is_safe)| [takes.0, is_safe.0]));
    let mut bytes = term::encode_graph(&Vec::from_iter(obligation.result.iter().map(|word| word.0).chain(roots)));
    let terms_end = bytes.len();
    let count = shape.from_width.map_or(REPEATED_CASES, |_| REPEATED_CAST_CASES);
    let mut trials = Vec::from_iter(Trial::all(rule, shape, seed).take(count));
    compiled::keep_bounded(rule, shape, &mut trials);
    for trial in trials {
        bytes.extend(trial.variables().flat_map(|value| (value as u64).to_le_bytes()));
        for word in native_words(rule, shape, &trial) {
            bytes.push(word.width() as u8);
            bytes.extend(word.unsigned().to_le_bytes());
        }
    }
    bytes.extend(terms_end.to_le_bytes());
    bytes
}

/// The words of the rule's result, and then the operation's.
fn native_words(rule: &Rule, shape: Shape, trial: &Trial) -> impl Iterator<Item = Bits> + Clone {
    let result = rule.apply_values(&trial.operands, shape);
    result.packed.words.into_iter().chain([rule.operation.apply(&trial.inputs, shape).value])
}

fn decide_afresh(
    prover: &Prover,
    rule: &Rule,
    shape: Shape,
    obligation: Obligation,
    options: &Options,
) -> (Verdict, Option<Theorem>) {
    let mut trials: Vec<Trial> = Trial::all(rule, shape, options.seed).take(FIRST_CASES).collect();
    if let Some(found) = trials.iter().find_map(|trial| Counterexample::replay(rule, shape, trial)) {
        return (Verdict::Refuted(found), None);
    }
    let undecided = |reason: String| match compiled::test(rule, shape, options.seed, &reason) {
        Some(verdict) => (verdict, None),
        None => match hunt::test(rule, shape, options.seed) {
            refuted @ Verdict::Refuted(_) => (refuted, None),
            _ => (Verdict::Undecided(reason), None),
        },
    };
    compiled::keep_bounded(rule, shape, &mut trials);
    if let Err(reason) = check_agreement(rule, shape, &obligation, &trials) {
        return undecided(reason);
    }

    let statement = Formula::of(obligation.statement());
    if options.emit_smt.is_none() && prover.kernel.recalls(&statement) {
        return (Verdict::Proved, None);
    }
    let claim = Claim::of(rule, shape, obligation);
    let proof =
        if rule.is_compiled() { prover.establish_compiled(rule, shape, &claim) } else { prover.establish(&claim) };
    match proof {
        Ok(theorem) => {
            assert!(*theorem.statement() == statement, "the search proved something else");
            prover.kernel.remember(&theorem);
            (Verdict::Proved, Some(theorem))
        }
        Err(Stuck::False(model)) => match Counterexample::of_model(rule, shape, &model) {
            Some(found) => (Verdict::Refuted(found), None),
            None => undecided("the rule's term has a counterexample that its native run does not".into()),
        },
        Err(Stuck::Open(reason)) => undecided(reason),
    }
}

/// Generic code can tell a native run from a symbolic one if it tries to, and then a proof about
/// the term says nothing about the code. The same cases show that the hypothesis is satisfiable.
fn check_agreement(rule: &Rule, shape: Shape, obligation: &Obligation, trials: &[Trial]) -> Result<(), String> {
    let first_free = trials.first().ok_or(hunt::NEVER_DEFINED)?.variables().count();
    let truths = [obligation.hypothesis, obligation.statement()].map(Term::from_bool);
    let symbolic: Vec<Term> =
        obligation.result.iter().copied().chain([obligation.outcome.value]).chain(truths).collect();
    let equations =
        symbolic.iter().zip(first_free..).map(|(term, number)| term.equals(Term::variable(number, term.width())));
    let agrees = Formula::of(Prop::all(equations));
    if agrees.nodes().iter().any(|node| node.width > MAX_WIDTH) {
        return Err(format!("the rule uses a word of more than {MAX_WIDTH} bits, which has no native form"));
    }
    for trial in trials.iter().take(FEWEST_CHECKS.max(NODES_TO_CHECK / agrees.nodes().len())) {
        let native = native_words(rule, shape, trial).chain([Bits::from_bool(true); 2]);
        let mut variables: Vec<u128> =
            trial.variables().chain(native.clone().map(|word| word.unsigned().into())).collect();
        // A native run takes zero for each of a compiled rule's arbitrary values.
        variables.resize(agrees.variable_count(), 0);
        if !native.map(Bits::width).eq(symbolic.iter().map(|term| term.width())) || agrees.eval(&variables) == 0 {
            return Err(format!("the native and the symbolic run differ on {:?}", trial.operands));
        }
    }
    Ok(())
}

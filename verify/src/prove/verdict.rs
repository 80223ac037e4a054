//! Decides one claim at one shape. Only this file, `optimal/mod.rs` and `monotone.rs` say "proved".

use std::array;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use soundbits_domain::{Bits128, Word};
use soundbits_transfer::Shape;

use super::claim::Claim;
use super::counterexample::Counterexample;
use super::finding::{Finding, Verdict};
use super::goal::Stuck;
use super::obligation::{Obligation, Property};
use super::options::{Options, Quality};
use super::prover::Prover;
use super::{monotone, optimal, testing};
use crate::{Rule, Trial, Value};
use soundbits_kernel::term::{Formula, Prop, Term};
use soundbits_kernel::{Cache, Theorem};

/// Cases that are tried before any proof.
pub const FIRST_CASES: usize = 64;
/// Those of them that are run natively even if the verdict is in the cache. A cast has many shapes.
const REPEATED_CASES: usize = 16;
const REPEATED_CAST_CASES: usize = 4;
/// A large term is checked on fewer of them: about this many nodes are evaluated.
const NODES_TO_CHECK: usize = 100_000;
/// They are evaluated so many at a time.
const BATCH: usize = 8;

impl Prover {
    /// Proves the `obligation` that `rule` has the property. There is no theorem if it was proved in an earlier run,
    /// which counts unless the proof is wanted `afresh`.
    pub fn prove(
        &self,
        (rule, property, shape): (&Rule, Property, Shape),
        obligation: Obligation,
        afresh: bool,
    ) -> Result<Option<Theorem>, Stuck> {
        let statement = Formula::of(obligation.statement());
        if !afresh && self.kernel.recalls(&statement) {
            return Ok(None);
        }
        let theorem = self.establish(&Claim::of(rule, property, shape, obligation))?;
        assert!(*theorem.statement() == statement, "the search proved something else");
        self.kernel.remember(&theorem);
        Ok(Some(theorem))
    }
}

/// A verdict, and the theorems behind it that were proved just now. Each has what sets its name apart from that of soundness.
pub type Decided = (Verdict, Vec<(&'static str, Theorem)>);

/// Whether the rule has the property that the `options` ask for.
pub fn decide(prover: &Prover, rule: &Rule, shape: Shape, options: &Options) -> Decided {
    match options.property {
        Quality::Sound => decide_soundness(prover, rule, shape, options),
        Quality::Optimal => optimal::decide(prover, rule, shape, options),
        Quality::Monotone => monotone::decide(prover, rule, shape, options),
    }
}

pub fn decide_soundness(prover: &Prover, rule: &Rule, shape: Shape, options: &Options) -> Decided {
    let Some(obligation) = Obligation::of(rule, Property::Sound, shape) else {
        return (testing::test(rule, shape, options.seed), Vec::new());
    };
    let beside = [obligation.hypothesis.0, obligation.outcome.value.0].into_iter();
    let beside = Vec::from_iter(beside.chain(obligation.result.iter().map(|word| word.0)));
    let alias = prover.kernel.alias(obligation.statement(), &beside, &behaviour(rule, shape, options.seed));
    if options.emit_smt.is_none() && prover.kernel.recalls_as(&alias) {
        return (Verdict::Proved, Vec::new());
    }
    let (verdict, theorem) = decide_afresh(prover, rule, shape, obligation, options);
    if verdict == Verdict::Proved {
        prover.kernel.remember_as(&alias);
    }
    (verdict, theorem.into_iter().map(|theorem| ("", theorem)).collect())
}

/// That a rule whose code is fixed by this program has a property at some shapes. Recalling it builds no term.
pub struct WholeRule {
    note: Vec<u8>,
    shapes: Vec<Shape>,
}

impl WholeRule {
    /// `None` if only the rule's terms can say what it is.
    pub fn of(rule: &Rule, shapes: impl Iterator<Item = Shape>, options: &Options) -> Option<Self> {
        let (mut note, shapes) = (rule.identity()?, Vec::from_iter(shapes));
        note.extend(options.seed.to_le_bytes().into_iter().chain([options.property as u8]));
        let widths =
            shapes.iter().flat_map(|&Shape { width, from_width }| [width, from_width.map_or(0, |from| from + 1)]);
        note.extend(widths.flat_map(u32::to_le_bytes));
        Some(Self { note, shapes })
    }

    /// The verdict at each of the shapes, if an earlier run of this program proved them all.
    pub fn recall(&self, cache: &Cache) -> Option<Verdict> {
        cache.has_note(&self.note).then_some(Verdict::Proved)
    }

    /// Takes the rule's findings, which must have a proof at each of the shapes.
    pub fn remember(&self, cache: &Cache, findings: &[Finding]) {
        let proved = findings.iter().filter(|finding| finding.verdict == Verdict::Proved);
        let proved = BTreeSet::from_iter(proved.map(|finding| finding.shape));
        if self.shapes.iter().all(|shape| proved.contains(shape)) {
            cache.note(&self.note);
        }
    }
}

/// What a cached verdict depends on besides the terms: this file, and what the native code gives for a few cases. A
/// program has no code but what its terms were made of.
fn behaviour(rule: &Rule, shape: Shape, seed: u64) -> Vec<u8> {
    static CHECKS: LazyLock<blake3::Hash> = LazyLock::new(|| blake3::hash(include_bytes!("verdict.rs")));
    let mut bytes = CHECKS.as_bytes().to_vec();
    let count = shape.from_width.map_or(REPEATED_CASES, |_| REPEATED_CAST_CASES);
    for trial in Trial::all(rule, shape, seed).take(if rule.is_interpreted() { 0 } else { count }) {
        bytes.extend(trial.variables().flat_map(|value| value.to_le_bytes()));
        for word in native_words(rule, shape, &trial, None) {
            bytes.push(word.width() as u8);
            bytes.extend(word.unsigned().to_le_bytes());
        }
    }
    bytes
}

/// The words of the rule's result, unless that was `replayed` already, and then the operation's.
fn native_words(
    rule: &Rule,
    shape: Shape,
    trial: &Trial,
    replayed: Option<Value>,
) -> impl Iterator<Item = Bits128> + Clone {
    let result = replayed.unwrap_or_else(|| rule.apply_without_terms(&trial.operands, shape));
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
    if trials.is_empty() {
        trials.extend(testing::solved_case(prover, rule, shape, obligation.hypothesis));
    }
    if let Some(found) = trials.iter().find_map(|trial| Counterexample::replay(rule, shape, trial)) {
        return (Verdict::Refuted(found), None);
    }
    let undecided = |reason: String| (testing::test_undecided(rule, shape, options.seed, reason), None);
    testing::keep_bounded(rule, shape, &mut trials);
    if let Err(reason) = check_agreement(rule, shape, &obligation, &trials) {
        return undecided(reason);
    }

    match prover.prove((rule, Property::Sound, shape), obligation, options.emit_smt.is_some()) {
        Ok(theorem) => (Verdict::Proved, theorem),
        Err(Stuck::False(model)) => match Counterexample::of_model(rule, shape, &model) {
            Some(found) => (Verdict::Refuted(found), None),
            None => undecided("the rule's term has a counterexample that its native run does not".into()),
        },
        Err(Stuck::Open(reason)) => undecided(reason),
    }
}

/// Generic code can tell a native run from a symbolic one if it tries to, and then a proof about
/// the term says nothing about the code. The same cases show that the hypothesis is satisfiable.
pub fn check_agreement(rule: &Rule, shape: Shape, obligation: &Obligation, trials: &[Trial]) -> Result<(), String> {
    let first_free = trials.first().ok_or(testing::NEVER_DEFINED)?.variables().count();
    let truths = [obligation.hypothesis, obligation.statement()].map(Term::from_bool);
    let symbolic: Vec<Term> =
        obligation.result.iter().copied().chain([obligation.outcome.value]).chain(truths).collect();
    let equations =
        symbolic.iter().zip(first_free..).map(|(term, number)| term.equals(Term::variable(number, term.width())));
    let agrees = Formula::of(Prop::all(equations));
    let room = rule.word_room(shape);
    if agrees.nodes().iter().any(|node| node.width > room) {
        return Err(format!("the rule uses a word of more than {room} bits, which has no native form at this width"));
    }
    let differ = |trial: &Trial| format!("the native and the symbolic run differ on {:?}", trial.operands);
    let variable_count = agrees.variable_count();
    let replayed = rule.replay(trials.iter().map(|trial| &trial.operands[..])).transpose();
    let mut replayed =
        replayed.map_err(|ending| format!("its machine code {ending}, and its IR does not"))?.into_iter().flatten();
    let mut values = |trial: &Trial| {
        let native = native_words(rule, shape, trial, replayed.next()).chain([Bits128::from_bool(true); 2]);
        let mut values = Vec::from_iter(trial.variables().chain(native.clone().map(|word| word.unsigned())));
        // A native run takes zero for each of a compiled rule's arbitrary values.
        values.resize(variable_count, 0);
        native
            .map(Bits128::width)
            .eq(symbolic.iter().map(|term| term.width()))
            .then_some(values)
            .ok_or_else(|| differ(trial))
    };
    for batch in trials.chunks(BATCH).take(NODES_TO_CHECK.div_ceil(BATCH * agrees.nodes().len())) {
        let values = batch.iter().map(&mut values).collect::<Result<Vec<_>, _>>()?;
        let truths = agrees.eval_each::<BATCH>(array::from_fn(|lane| &values[lane % batch.len()][..]));
        if let Some((trial, _)) = batch.iter().zip(truths).find(|&(_, truth)| truth == 0) {
            return Err(differ(trial));
        }
    }
    Ok(())
}

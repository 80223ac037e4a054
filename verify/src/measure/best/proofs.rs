//! Which rules may be relied on, and at which shapes.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::measure::has_cheap_cases;
use crate::prove::{self, Counterexample, Finding, Quality, Verdict};
use crate::rule::fault::Fault;
use soundbits_kernel::Cache;

/// The prover's verdicts on the measured rules, and on the default rules of their operations.
#[derive(Default)]
pub(crate) struct Proofs {
    rules: Vec<Rule>,
    /// From a measured rule's position in the caller's list to that in `rules`. A name would not
    /// do: two rules can share one, and the proof of one says nothing of the other.
    measured: FxHashMap<usize, usize>,
    /// The positions of the default rules.
    defaults: Vec<usize>,
    /// By an operation's name and its result's domain, that of an optimal rule for another operation that means the same.
    synonyms: FxHashMap<(&'static str, &'static str), usize>,
    findings: FxHashMap<(usize, Shape), Finding>,
    optimal: FxHashSet<(usize, Shape)>,
}

impl Proofs {
    /// For each rule's position and shape in `tasks`, and the default rule of each that `needs_default`.
    /// `progress` gets the number of proofs, after each one.
    pub fn for_tasks(
        rules: &[Rule],
        tasks: &[(usize, Shape)],
        needs_default: fn(&Rule) -> bool,
        cache: Cache,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Self {
        let mut proofs = Self::default();
        let measured = BTreeSet::from_iter(tasks.iter().map(|task| task.0));
        for &index in measured.iter().filter(|&&index| !rules[index].is_black_box()) {
            let at = proofs.add(&rules[index]);
            proofs.measured.insert(index, at);
        }
        proofs.add_defaults(measured.iter().map(|&index| &rules[index]).filter(|rule| needs_default(rule)));
        let checks = tasks.iter().flat_map(|&(rule, shape)| {
            let candidates = proofs.candidates(&rules[rule], Some(rule));
            candidates.into_iter().map(move |at| (at, shape.widest(), shape))
        });
        let checks: Vec<_> = BTreeSet::from_iter(checks).into_iter().map(|(at, _, shape)| (at, shape)).collect();
        proofs.prove(&checks, cache, progress)
    }

    /// For the default rule that `rule` stands for, alone.
    pub fn for_default(rule: &Rule, shape: Shape, cache: Cache) -> Self {
        let mut proofs = Self::default();
        proofs.add_defaults([rule].into_iter());
        let checks: Vec<_> = proofs.defaults.iter().map(|&at| (at, shape)).collect();
        proofs.prove(&checks, cache, &|_| ())
    }

    /// Also tries to prove optimal those of the sound rules that are said to be. A domain with cheap cases does as well without.
    pub fn with_optimality(mut self, cache: Cache, progress: &(dyn Fn(usize) + Sync)) -> Self {
        let is_wanted = |rule: &Rule| rule.claims_optimal && !has_cheap_cases(rule);
        let sound =
            self.findings.values().filter(|it| it.verdict == Verdict::Proved && is_wanted(&self.rules[it.rule]));
        let checks = BTreeSet::from_iter(sound.map(|it| (it.rule, it.shape.widest(), it.shape)));
        let checks = Vec::from_iter(checks.into_iter().map(|(at, _, shape)| (at, shape)));
        if !checks.is_empty() {
            let (options, total) =
                (prove::Options { property: Quality::Optimal, ..Default::default() }, self.findings.len());
            let findings =
                prove::prove_checks(&self.rules, &checks, cache, &options, &|_| progress(total + checks.len()));
            let proved = findings.into_iter().flatten().filter(|it| it.verdict == Verdict::Proved);
            self.optimal = proved.map(|it| (it.rule, it.shape)).collect();
        }
        self
    }

    fn add(&mut self, rule: &Rule) -> usize {
        if rule.is_default() {
            self.defaults.push(self.rules.len());
        }
        self.rules.push(rule.clone());
        self.rules.len() - 1
    }

    fn add_defaults<'a>(&mut self, rules: impl Iterator<Item = &'a Rule>) {
        let shipped = LazyCell::new(Rule::shipped);
        for rule in rules.unique_by(|rule| &rule.name) {
            if let Some(default) = self.default_for(rule).is_none().then(|| rule.default_among(&shipped)).flatten() {
                self.add(&default);
            }
            let is_optimal = self.default_for(rule).is_some_and(|&at| self.rules[at].claims_optimal);
            let is_synonym = |it: &&Rule| {
                it.claims_optimal && it.has_types_of(rule) && it.operation.is_written_like(&rule.operation)
            };
            if let Some(synonym) =
                (!is_optimal && !has_cheap_cases(rule)).then(|| shipped.iter().find(is_synonym)).flatten()
            {
                let at = self.add(synonym);
                self.synonyms.insert((rule.operation.name, rule.result.name()), at);
            }
        }
    }

    fn default_for(&self, rule: &Rule) -> Option<&usize> {
        self.defaults.iter().find(|&&at| self.rules[at].is_alternative_to(rule))
    }

    fn prove(mut self, checks: &[(usize, Shape)], cache: Cache, progress: &(dyn Fn(usize) + Sync)) -> Self {
        if !checks.is_empty() {
            let (options, advance) = (prove::Options::default(), |_: &_| progress(checks.len()));
            let wholes = Vec::from_iter(self.rules.iter().map(|rule| rule.whole.as_deref().unwrap_or(rule).clone()));
            let findings = prove::prove_checks(&wholes, checks, cache, &options, &advance);
            self.findings = findings.into_iter().flatten().map(|it| ((it.rule, it.shape), it)).collect();
            for Finding { rule, shape, .. } in self.findings.values().filter(|it| it.verdict == Verdict::Proved) {
                if self.rules[*rule].only_shape == Some(*shape) {
                    self.rules[*rule] = self.rules[*rule].known_safe();
                }
            }
        }
        self
    }

    /// Those of the default rule that `rule` stands for and the `measured` one that are proved at `shape`.
    pub fn proved(&self, rule: &Rule, measured: Option<usize>, shape: Shape) -> Vec<&Rule> {
        let is_proved = |&at: &usize| self.findings.get(&(at, shape)).is_some_and(|it| it.verdict == Verdict::Proved);
        self.usable(rule, self.candidates(rule, measured).into_iter().filter(is_proved), shape)
    }

    /// Likewise, those that are proved optimal.
    pub fn optimal(&self, rule: &Rule, measured: Option<usize>, shape: Shape) -> Vec<&Rule> {
        let candidates = self.candidates(rule, measured).into_iter();
        self.usable(rule, candidates.filter(|&at| self.optimal.contains(&(at, shape))), shape)
    }

    /// An operation of another name may mean the same at some widths alone.
    fn usable(&self, rule: &Rule, candidates: impl Iterator<Item = usize>, shape: Shape) -> Vec<&Rule> {
        let ours = &rule.operation;
        let means_it = |it: &&Rule| it.operation.name == ours.name || it.operation.is_written_like_at(ours, shape);
        candidates.map(|at| &self.rules[at]).filter(means_it).collect()
    }

    /// Whether the `measured` one is.
    pub fn is_optimal(&self, measured: usize, shape: Shape) -> bool {
        self.measured.get(&measured).is_some_and(|&at| self.optimal.contains(&(at, shape)))
    }

    fn candidates(&self, rule: &Rule, measured: Option<usize>) -> BTreeSet<usize> {
        let synonym = self.synonyms.get(&(rule.operation.name, rule.result.name()));
        let synonym = synonym.filter(|&&at| self.rules[at].has_types_of(rule));
        let candidates = [self.default_for(rule), synonym, measured.and_then(|index| self.measured.get(&index))];
        candidates.into_iter().flatten().copied().collect()
    }

    /// A `measured` rule, in the quickest form that its proofs allow.
    pub fn runnable(&self, measured: usize) -> Option<&Rule> {
        Some(&self.rules[*self.measured.get(&measured)?])
    }

    /// The verdict on a `measured` rule, if a proof was tried.
    pub fn verdict(&self, measured: usize, shape: Shape) -> Option<&Verdict> {
        Some(&self.finding(measured, shape)?.verdict)
    }

    /// The panic or the limit that ended that proof, if one did.
    pub fn fault(&self, measured: usize, shape: Shape) -> Option<Fault> {
        self.finding(measured, shape)?.fault.clone()
    }

    fn finding(&self, measured: usize, shape: Shape) -> Option<&Finding> {
        self.findings.get(&(*self.measured.get(&measured)?, shape))
    }

    /// The prover's counterexample to a `measured` rule.
    pub fn refutation(&self, measured: usize, shape: Shape) -> Option<&Counterexample> {
        match self.verdict(measured, shape)? {
            Verdict::Refuted(counterexample) => Some(counterexample),
            _ => None,
        }
    }
}

//! Which rules may be relied on, and at which shapes.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use soundbits_transfer::Shape;

use crate::Rule;
use crate::prove::{self, Counterexample, Finding, Verdict};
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
    findings: FxHashMap<(usize, Shape), Finding>,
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

    fn add(&mut self, rule: &Rule) -> usize {
        if is_default(rule) {
            self.defaults.push(self.rules.len());
        }
        self.rules.push(rule.clone());
        self.rules.len() - 1
    }

    fn add_defaults<'a>(&mut self, rules: impl Iterator<Item = &'a Rule>) {
        let lacking: Vec<_> = rules.filter(|rule| self.default_for(rule).is_none()).collect();
        let is_lacking =
            |shipped: &&Rule| is_default(shipped) && lacking.iter().any(|it| it.is_alternative_to(shipped));
        for rule in Rule::shipped().iter().filter(is_lacking) {
            self.add(rule);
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
        self.candidates(rule, measured).into_iter().filter(is_proved).map(|at| &self.rules[at]).collect()
    }

    fn candidates(&self, rule: &Rule, measured: Option<usize>) -> BTreeSet<usize> {
        let candidates = [self.default_for(rule), measured.and_then(|index| self.measured.get(&index))];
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

fn is_default(rule: &Rule) -> bool {
    rule.parsed_name().variant.is_none() && !rule.is_known_wrong
}

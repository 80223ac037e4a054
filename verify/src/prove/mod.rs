//! Finds proofs and counterexamples.

mod compiled;
mod counterexample;
mod export;
mod hunt;
mod lemmas;
mod refine;
mod schedule;
mod search;
mod strategy;
pub(crate) mod trace;
mod verdict;
pub(crate) mod view;
mod widening;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub use counterexample::Counterexample;
use cpu_time::ThreadTime;
use export::Exporter;
use search::Prover;
use soundbits_transfer::Shape;
pub use verdict::Verdict;

use crate::fault::{self, Fault};
use crate::kernel::{Cache, Kernel};
use crate::{Rule, term};

/// The solver's allowance for one query, in Z3's resource units.
pub const DEFAULT_BUDGET: u32 = 100_000_000;

/// With this many checks for each rule, it pays to let widths share queries.
const MANY_WIDTHS: usize = 12;

/// How to prove.
#[derive(Clone, Debug)]
pub struct Options {
    /// The solver's allowance for one query, in Z3's resource units.
    pub budget: u32,
    /// Chooses the concrete cases that are tried first.
    pub seed: u64,
    /// An existing folder that gets every query that a proof rests on.
    pub emit_smt: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self { budget: DEFAULT_BUDGET, seed: 0, emit_smt: None }
    }
}

/// The result for one rule at one shape.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// What was found.
    pub verdict: Verdict,
    /// The panic or the limit that left it undecided, if one did.
    pub fault: Option<Fault>,
    /// Whether the proof came from the cache.
    pub cached: bool,
    /// The processor time that it took, with any lemmas that it was the first to need.
    pub time: Duration,
}

/// Decides each rule at each of its shapes whose [widest](Shape::widest) width is in `widths`, on
/// the current rayon pool. `progress` sees each finding as it is made. They come back sorted by
/// rule, widest width and shape, so a rule's first refutation is its smallest.
///
/// # Errors
/// If the queries cannot be written to `options.emit_smt`.
pub fn prove(
    rules: &[Rule],
    widths: &[u32],
    cache: Cache,
    options: &Options,
    progress: &(dyn Fn(&Finding) + Sync),
) -> io::Result<Vec<Finding>> {
    prove_checks(rules, &checks(rules, widths), cache, options, progress)
}

/// Each rule's position, with each of its shapes whose widest width is in `widths`.
pub fn checks(rules: &[Rule], widths: &[u32]) -> Vec<(usize, Shape)> {
    let checks = rules.iter().enumerate().flat_map(|(index, rule)| {
        let shapes = widths.iter().flat_map(|&widest| rule.operation.signature.shapes(widest));
        shapes.map(move |shape| (index, shape))
    });
    checks.collect()
}

/// Does what [`prove`] does, for any of the [`checks`].
///
/// # Errors
/// If the queries cannot be written to `options.emit_smt`.
pub fn prove_checks(
    rules: &[Rule],
    checks: &[(usize, Shape)],
    cache: Cache,
    options: &Options,
    progress: &(dyn Fn(&Finding) + Sync),
) -> io::Result<Vec<Finding>> {
    crate::heap::keep_freed_memory();
    let mut prover = Prover::new(Kernel::new(cache).keeping_proofs(options.emit_smt.is_some()), options.budget);
    // Exported queries are to be the same on every run, and to be about their own width.
    prover.widens_early = options.emit_smt.is_none() && checks.len() >= MANY_WIDTHS * rules.len();
    let exporter = options.emit_smt.as_deref().map(Exporter::new).transpose()?;
    let run = |(rule, shape): (usize, Shape)| {
        let started = ThreadTime::now();
        let decide = || term::scope(|| verdict::decide(&prover, &rules[rule], shape, options));
        let ((verdict, theorem), fault) = match fault::contain(&rules[rule], decide) {
            Ok(decided) => (decided, None),
            Err(fault) => ((Verdict::Undecided(fault.to_string()), None), Some(fault)),
        };
        if let (Some(exporter), Some(theorem)) = (&exporter, &theorem) {
            let from = shape.from_width.map(|from| format!("{from}-to-")).unwrap_or_default();
            exporter.export(&format!("{}-{from}{}", rules[rule].name, shape.width), theorem)?;
        }
        let cached = verdict == Verdict::Proved && theorem.is_none();
        let finding = Finding { rule, shape, verdict, fault, cached, time: started.elapsed() };
        progress(&finding);
        Ok(finding)
    };
    let mut findings: Vec<Finding> = schedule::run_all::<_, io::Error>(checks, run)?;
    findings.sort_by_key(|finding| (finding.rule, finding.shape.widest(), finding.shape));
    Ok(findings)
}

//! Finds proofs and counterexamples.

mod arcs;
mod arithmetic;
mod blame;
mod callees;
mod claim;
mod comparisons;
mod compiled;
mod counterexample;
mod explain;
mod export;
mod facts;
mod finding;
mod goal;
mod lemmas;
mod liveness;
mod monotone;
mod obligation;
mod optimal;
mod options;
mod patience;
mod prover;
mod refine;
mod rounds;
mod schedule;
mod sharing;
mod stages;
mod strategy;
mod testing;
mod verdict;
mod view;
mod witnesses;

use std::io;
use std::time::Duration;

use claim::Claim;
pub use counterexample::Counterexample;
use cpu_time::ThreadTime;
use export::Exporter;
pub use finding::{Finding, Lapse, Verdict};
pub(crate) use goal::Stuck;
use itertools::Itertools;
pub use obligation::{Obligation, Property};
pub use options::{DEFAULT_BUDGET, Options, Quality};
pub(crate) use prover::Prover;
use soundbits_domain::contract::Hint;
use soundbits_transfer::Shape;
use verdict::WholeRule;

use crate::Rule;
use crate::rule::fault;
use soundbits_kernel::Cache;
use soundbits_kernel::term;

/// With fewer checks, building their terms is quicker than hashing the program.
const MANY_CHECKS: usize = 1_000;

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
        let shapes = widths.iter().flat_map(|&widest| rule.shapes(widest));
        shapes.map(move |shape| (index, shape))
    });
    checks.collect()
}

/// Whether the proof of `rule` has a lemma for each column of a product, which serves every wider width too.
pub fn rests_on_columns(rule: &Rule) -> bool {
    let at = |shape| Some(Claim::of(rule, Property::Sound, shape, Obligation::of(rule, Property::Sound, shape)?));
    let rests = || rule.shapes(2).filter_map(at).any(|claim| claim.rests_on(Hint::ProductSign));
    fault::contain(rule, || term::scope(rests)).unwrap_or(false)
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
    soundbits_kernel::keep_freed_memory();
    // A project has a rule for each shape, and they share a name.
    let names = rules.chunk_by(|a, b| a.name == b.name).count();
    let prover = Prover::new(cache.clone(), options.emit_smt.is_some(), options.budget, checks.len() / names.max(1));
    let exporter = options.emit_smt.as_deref().map(Exporter::new).transpose()?;
    let run = |(rule, shape): (usize, Shape)| {
        let started = ThreadTime::now();
        let decide = || term::scope(|| verdict::decide(&prover, &rules[rule], shape, options));
        let ((verdict, theorems), fault) = match fault::contain(&rules[rule], decide) {
            Ok(decided) => (decided, None),
            Err(fault) => ((Verdict::Undecided(fault.to_string()), Vec::new()), Some(fault)),
        };
        for (exporter, (part, theorem)) in exporter.iter().cartesian_product(&theorems) {
            let from = shape.from_width.map(|from| format!("{from}-to-")).unwrap_or_default();
            exporter.export(&format!("{}-{from}{}{part}", rules[rule].name, shape.width), theorem)?;
        }
        let cached = verdict == Verdict::Proved && theorems.is_empty();
        let finding = Finding { rule, shape, verdict, fault, cached, time: started.elapsed() };
        progress(&finding);
        Ok(finding)
    };

    let (mut findings, mut open, mut wholes) = (Vec::with_capacity(checks.len()), Vec::new(), Vec::new());
    for of_rule in checks.chunk_by(|a, b| a.0 == b.0) {
        let (rule, shapes) = (of_rule[0].0, of_rule.iter().map(|&(_, shape)| shape));
        let takes_wholes = checks.len() >= MANY_CHECKS && exporter.is_none();
        let whole = takes_wholes.then(|| WholeRule::of(&rules[rule], shapes.clone(), options)).flatten();
        if let Some(verdict) = whole.as_ref().and_then(|whole| whole.recall(&cache)) {
            let time = Duration::ZERO;
            let recalled = |shape| Finding { rule, shape, verdict: verdict.clone(), fault: None, cached: true, time };
            findings.extend(shapes.map(recalled).inspect(progress));
        } else {
            open.extend(of_rule);
            wholes.extend(whole.map(|whole| (rule, whole)));
        }
    }
    // Which width solves a shared query depends on their order, and exported queries are to be the same on every run.
    findings.extend(match exporter.is_some() && prover.shares_early {
        true => open.into_iter().map(run).collect::<io::Result<_>>()?,
        false => schedule::run_all(&open, run)?,
    });
    findings.sort_by_key(|finding| (finding.rule, finding.shape.widest(), finding.shape));
    for (rule, whole) in wholes {
        let [start, end] = [rule, rule + 1].map(|rule| findings.partition_point(|finding| finding.rule < rule));
        whole.remember(&cache, &findings[start..end]);
    }
    Ok(findings)
}

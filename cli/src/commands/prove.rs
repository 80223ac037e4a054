//! `soundbits prove`

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use soundbits_reports::prove::{Proof, Verdict};
use soundbits_reports::{Options, Status, Stored};
use soundbits_verify::Rule;
use soundbits_verify::prove::{self, DEFAULT_BUDGET, Finding};

use super::Context;
use super::baseline::MissingOption;
use super::inputs::read_baseline;
use super::options::{CacheOptions, Jobs, seconds};
use super::outputs::OutputOptions;
use crate::describe;
use crate::destination::prepare_folder;
use crate::fingerprint::Fingerprints;
use crate::import::ImportOptions;
use crate::progress::Progress;
use crate::shard::{Job, ShardOptions};
use crate::widths::Widths;

#[derive(clap::Args)]
pub struct Prove {
    /// Names, globs, a domain, `core` or `past-bugs` [default: this program's own rules]
    #[arg(value_name = "RULE")]
    rules: Vec<String>,
    /// As in 1-8,32,64. A cast goes by the wider of its two [default: 1-64]
    #[arg(long, short, value_name = "LIST")]
    widths: Option<Widths>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    cache: CacheOptions,
    /// Write every query that a proof rests on into DIR, as SMT-LIB
    #[arg(long, value_name = "DIR")]
    emit_smt: Option<PathBuf>,
    /// The solver's allowance for one query, in Z3's resource units
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET, value_parser = clap::value_parser!(u32).range(1..))]
    budget: u32,
    /// Chooses the concrete cases that are tried before the solver
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Show which verdicts differ from those of this report, and fail if a rule of it is gone
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    missing: MissingOption,
    #[command(flatten)]
    shard: ShardOptions,
    #[command(flatten)]
    pub(super) outputs: OutputOptions,
    #[command(flatten)]
    import: ImportOptions,
}

impl Prove {
    pub fn run(mut self, mut context: Context) -> Result<Status> {
        let outputs = self.outputs.open("prove", self.baseline.as_ref(), &self.import.ir)?;
        let (mut widths, are_asked) = (self.widths.clone().unwrap_or_else(Widths::all), self.widths.is_some());
        let options = Options { budget: Some(self.budget), ..Options::default() };
        let rules = match self.import.select_at(&mut context.catalog, &mut self.rules, &mut widths, are_asked) {
            Ok(rules) => rules,
            Err(error) => return context.refuse(error, self.seed, options, outputs, Stored::Prove),
        };
        let mut baseline = self.baseline.as_deref().map(|path| read_baseline(path, context.input)).transpose()?;
        self.emit_smt.as_deref().map(prepare_folder).transpose()?;
        let cache = self.cache.open();

        let options = Options { rules: self.rules, widths: widths.0.clone(), ..options };
        let mut checks = prove::checks(&rules, &widths.to_vec());
        let plan = checks.iter().map(|&(rule, shape)| (rules[rule].name.as_str(), describe::shape(shape)));
        if let Some(baseline) = &mut baseline {
            self.missing.expect(baseline, plan, &options, Some(&mut context.catalog))?;
        }
        let fingerprints = Fingerprints::new(&context.catalog, &rules)?;
        let job = |&(rule, shape): &_| Job { rule, shape, proves: true };
        let (shard, _) = self.jobs.run(|| self.shard.keep_own(&rules, &fingerprints, &mut checks, job))?;
        let own_rules = || checks.chunk_by(|a, b| a.0 == b.0).map(|same_rule| &rules[same_rule[0].0]);

        let settings = prove::Options { budget: self.budget, seed: self.seed, emit_smt: self.emit_smt };
        let (findings, mut timings) = self.jobs.run(|| {
            let progress = Progress::start("proving", own_rules().count(), checks.len());
            let advance = |finding: &Finding| progress.advance(&rules[finding.rule].name);
            prove::prove_checks(&rules, &checks, cache, &settings, &advance)
        })?;
        let findings = findings.context("cannot write the queries")?;

        timings.cache_hits = Some(findings.iter().filter(|finding| finding.cached).count() as u64);
        let mut proofs = Vec::with_capacity(findings.len());
        for findings in findings.chunk_by(|a, b| a.rule == b.rule) {
            let rule = &rules[findings[0].rule];
            timings
                .seconds_by_rule
                .insert(rule.name.clone(), seconds(findings.iter().map(|finding| finding.time).sum()));
            proofs.extend(findings.iter().map(|finding| proof(&context, rule, finding)));
        }
        let mut report = context.report(self.seed, options, proofs, Some(timings))?;
        report.sources = describe::sources(own_rules());
        report.fingerprints = self.jobs.run(|| fingerprints.by_rule(own_rules()))?.0;
        report.set_shard(shard);
        baseline.into_iter().for_each(|baseline| baseline.annotate(&mut report));
        outputs.deliver(&[Stored::Prove(report)], context.output)
    }
}

fn proof(context: &Context, rule: &Rule, finding: &Finding) -> Proof {
    let bare = |verdict| Proof {
        rule: rule.name.clone(),
        shape: describe::shape(finding.shape),
        verdict,
        reason: None,
        tested_cases: None,
        counterexample: None,
        baseline: None,
    };
    match &finding.verdict {
        prove::Verdict::Proved => bare(Verdict::Proved),
        prove::Verdict::Tested(cases) => Proof { tested_cases: Some(*cases), ..bare(Verdict::Tested) },
        prove::Verdict::Undecided(reason) => Proof { reason: Some(reason.clone()), ..bare(Verdict::Undecided) },
        prove::Verdict::Refuted(found) => {
            Proof { counterexample: Some(context.counterexample(rule, found)), ..bare(Verdict::Refuted) }
        }
    }
}

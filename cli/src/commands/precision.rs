//! `soundbits precision`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use soundbits_reports::precision::{Interval, Measurement, Miss, Totals, Witness};
use soundbits_reports::{Baseline, Options, Status, Stored, Timings, ranges};
use soundbits_transfer::Shape;
use soundbits_verify::measure::precision::{self, Method, Sampler, Task};
use soundbits_verify::measure::timing::nanoseconds_per_call;
use soundbits_verify::measure::{best, has_cheap_cases};
use soundbits_verify::rule::fault::contain;
use soundbits_verify::{Rule, Trial};

use super::Context;
use super::baseline::MissingOption;
use super::harvest::HarvestOption;
use super::inputs::{read_baseline, unusable_baseline};
use super::options::{CacheOptions, Jobs, parse_samples, seconds};
use super::outputs::OutputOptions;
use crate::describe::{self, texts};
use crate::fingerprint::Fingerprints;
use crate::import::ImportOptions;
use crate::progress::Progress;
use crate::shard::{Job, ShardOptions};
use crate::widths::Widths;

/// Outside known bits, each case takes many concrete runs.
const FEWER_SAMPLES: u64 = 100;
/// Calls are timed at these widths, and at the widest that a rule is measured at.
const TIMED_WIDTHS: [u32; 4] = [8, 16, 32, 64];
const TIMED_CASES: u64 = 250;

#[derive(clap::Args)]
pub struct Precision {
    /// Names, globs, a domain, `core` or `past-bugs` [default: this program's own rules]
    #[arg(value_name = "RULE")]
    rules: Vec<String>,
    /// As in 1-8,32,64. A cast goes by the wider of its two [default: 1-64]
    #[arg(long, short, value_name = "LIST")]
    widths: Option<Widths>,
    /// Try every case at every width, and not only where that is quick
    #[arg(long)]
    exhaustive: bool,
    #[arg(long, value_name = "NAME", value_parser = sampler_parser(), conflicts_with = "harvest")]
    #[arg(help = with_default("The distribution of sampled cases", defaults().sampler.name()))]
    sampler: Option<Sampler>,
    #[arg(long, value_name = "N", value_parser = parse_samples)]
    #[arg(help = with_default("The number of cases at each sampled width", default_samples()))]
    samples: Option<u64>,
    #[arg(long, value_name = "N", help = with_default("Chooses the samples", defaults().seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    #[arg(help = with_default("The solver's allowance for one query about a best result", defaults().budget))]
    budget: Option<u32>,
    #[arg(long, value_name = "N")]
    #[arg(help = with_default("The most cases in each thousand that go to the solver", defaults().solver_cases))]
    solver_cases: Option<u32>,
    /// Fail if precision is below that of this report, whose widths and sampling become the defaults
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    missing: MissingOption,
    /// Leave out timings, intervals and worst cases, as suits a baseline
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    cases: HarvestOption,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    cache: CacheOptions,
    #[command(flatten)]
    shard: ShardOptions,
    #[command(flatten)]
    pub(super) outputs: OutputOptions,
    #[command(flatten)]
    import: ImportOptions,
}

fn defaults() -> precision::Options {
    precision::Options::default()
}

fn default_samples() -> String {
    format!("{}, or {FEWER_SAMPLES} if any rule is not on known bits", defaults().samples)
}

/// These options have no default that clap knows of, since a baseline may supply it.
fn with_default(help: &str, default: impl std::fmt::Display) -> String {
    format!("{help} [default: {default}]")
}

fn sampler_named(name: &str) -> Result<Sampler> {
    Sampler::ALL.into_iter().find(|sampler| sampler.name() == name).ok_or_else(|| anyhow!("{name:?} is not a sampler"))
}

fn sampler_parser() -> impl TypedValueParser<Value = Sampler> {
    PossibleValuesParser::new(Sampler::ALL.map(Sampler::name)).try_map(|name| sampler_named(&name))
}

impl Precision {
    pub fn run(mut self, mut context: Context) -> Result<Status> {
        let unusable = || unusable_baseline(self.baseline.as_deref().unwrap_or(Path::new("")));
        let mut baseline = self.baseline.as_deref().map(|path| read_baseline(path, context.input)).transpose()?;
        let (mut widths, mut settings) = self.settings(baseline.as_ref()).with_context(unusable)?;
        let inputs = self.cases.harvest.iter().chain(&self.import.ir);
        let outputs = self.outputs.open("precision", self.baseline.as_ref(), inputs)?;
        let harvest = self.cases.load(context.input)?;
        let digest = harvest.as_ref().map(|harvest| harvest.digest.clone());
        let options = |settings: &precision::Options| Options {
            budget: Some(settings.budget),
            exhaustive: digest.is_none().then_some(settings.exhaustive),
            sampler: digest.is_none().then(|| settings.sampler.name().into()),
            samples: digest.is_none().then_some(settings.samples),
            solver_cases: Some(settings.solver_cases),
            harvest: digest.clone(),
            ..Options::default()
        };
        let are_asked = self.widths.is_some();
        let mut rules = match self.import.select_at(&mut context.catalog, &mut self.rules, &mut widths, are_asked) {
            Ok(rules) => rules,
            Err(error) => return context.refuse(error, settings.seed, options(&settings), outputs, Stored::Precision),
        };
        if let Some(harvest) = &harvest {
            (rules, settings.harvest) = (harvest.served(rules, &widths)?, Some(harvest.cases.clone()));
        }
        if self.samples.is_none() && baseline.is_none() && !rules.iter().all(has_cheap_cases) {
            settings.samples = FEWER_SAMPLES;
        }
        let mut plan = precision::plan(&rules, &widths.to_vec(), &settings)?;
        let options = Options { rules: self.rules.clone(), widths: widths.0.clone(), ..options(&settings) };
        let planned =
            |task: &Task| (rules[task.rule].name.as_str(), describe::shape(task.shape), describe::method(task.method));
        if let Some(baseline) = &mut baseline {
            let plan = Vec::from_iter(plan.iter().map(planned));
            let places = plan.iter().map(|&(rule, shape, _)| (rule, shape));
            self.missing.expect(baseline, places, &options, Some(&mut context.catalog))?;
            baseline.admit(&plan, &options, &settings.seed.to_string()).with_context(unusable)?;
        }
        let cache = self.cache.open();
        // The time of an interpreter says nothing of the code that it runs.
        let timed = if self.brief || rules[0].is_interpreted() { BTreeSet::new() } else { timed_tasks(&plan) };
        let job = |&Task { rule, shape, method }: &Task| Job { rule, shape, proves: method != Method::Exhaustive };
        let fingerprints = Fingerprints::new(&context.catalog, &rules)?;
        let (shard, _) = self.jobs.run(|| self.shard.keep_own(&rules, &fingerprints, &mut plan, job))?;
        let own_rules = Vec::from_iter(plan.chunk_by(|a, b| a.rule == b.rule).map(|tasks| &rules[tasks[0].rule]));

        let (measured, mut timings) = self.jobs.run(|| {
            let progress = Progress::start("measuring", own_rules.len(), plan.len());
            precision::measure_tasks(&rules, plan, cache, &settings, &|step| match step {
                precision::Progress::Proving { total } => progress.prepare(total),
                precision::Progress::Measured(measurement) => progress.advance(&rules[measurement.rule].name),
            })
        })?;
        let measured = measured?;
        for same_rule in measured.chunk_by(|a, b| a.rule == b.rule) {
            let time = same_rule.iter().map(|measurement| measurement.time).sum();
            timings.seconds_by_rule.insert(rules[same_rule[0].rule].name.clone(), seconds(time));
        }
        for measured in measured.iter().filter(|it| timed.contains(&(it.rule, it.shape)) && !it.is_vacuous()) {
            time_calls(&rules[measured.rule], measured.shape, &settings, &mut timings);
        }
        let results = measured.iter().map(|measured| measurement(&context, &rules[measured.rule], measured));
        let mut report = context.report(settings.seed, options, results.collect(), Some(timings))?;
        report.sources = describe::sources(own_rules.iter().copied());
        report.fingerprints = self.jobs.run(|| fingerprints.by_rule(own_rules.into_iter()))?.0;
        report.set_shard(shard);
        baseline.into_iter().for_each(|baseline| baseline.annotate(&mut report));
        if self.brief {
            report.keep_counts_only();
        }
        outputs.deliver(&[Stored::Precision(report)], context.output)
    }

    /// What the command line leaves open is as in the baseline, or else the default.
    fn settings(&self, baseline: Option<&Baseline<Measurement>>) -> Result<(Widths, precision::Options)> {
        let (mut widths, mut open) = (Widths::all(), defaults());
        if let Some(baseline @ Baseline { options, seed, .. }) = baseline {
            widths = ranges(baseline.widths()).parse()?;
            open = precision::Options {
                // Other widths may be too wide to sweep.
                exhaustive: self.widths.is_none() && options.exhaustive == Some(true),
                sampler: options.sampler.as_deref().map_or(Ok(open.sampler), sampler_named)?,
                samples: options.samples.map_or(Ok(open.samples), |count| parse_samples(&count.to_string()))?,
                seed: seed.parse().with_context(|| format!("{seed:?} is not a seed"))?,
                budget: options.budget.unwrap_or(open.budget),
                solver_cases: options.solver_cases.unwrap_or(open.solver_cases),
                harvest: None,
            };
        }
        let settings = precision::Options {
            exhaustive: self.exhaustive || open.exhaustive,
            sampler: self.sampler.unwrap_or(open.sampler),
            samples: self.samples.unwrap_or(open.samples),
            seed: self.seed.unwrap_or(open.seed),
            budget: self.budget.unwrap_or(open.budget),
            solver_cases: self.solver_cases.unwrap_or(open.solver_cases),
            harvest: None,
        };
        Ok((self.widths.clone().unwrap_or(widths), settings))
    }
}

/// The rules and shapes at which calls are timed. A cast's pairs of widths differ little, so one stands for them.
fn timed_tasks(plan: &[Task]) -> BTreeSet<(usize, Shape)> {
    let timed = plan.chunk_by(|a, b| a.rule == b.rule).flat_map(|tasks| {
        let widest = tasks[tasks.len() - 1].shape.widest();
        let by_width = tasks.chunk_by(|a, b| a.shape.widest() == b.shape.widest()).map(|pairs| pairs[pairs.len() / 2]);
        by_width.filter(move |task| task.shape.widest() == widest || TIMED_WIDTHS.contains(&task.shape.widest()))
    });
    timed.map(|task| (task.rule, task.shape)).collect()
}

/// On one thread, once the others are done.
fn time_calls(rule: &Rule, shape: Shape, settings: &precision::Options, timings: &mut Timings) {
    let draw = |index| Trial::draw(rule, shape, settings.sampler, settings.seed, index);
    let cases = || match &settings.harvest {
        Some(harvest) => harvest.in_proportion(rule, shape, TIMED_CASES),
        None => Vec::from_iter((0..settings.samples.min(TIMED_CASES)).filter_map(draw)),
    };
    if let Ok(Some([nanoseconds])) = contain(rule, || nanoseconds_per_call([rule], shape, &cases())) {
        timings.add_call(&rule.name, describe::shape(shape), nanoseconds);
    }
}

fn measurement(context: &Context, rule: &Rule, measured: &precision::Measurement) -> Measurement {
    let precision::Totals { cases, exact_cases, unsound_cases, best_bits, missed_bits, unsettled_bits } =
        measured.totals;
    // Rounded outwards, to as many digits as read back exactly.
    let interval =
        |it: precision::Interval| Interval { low: (it.low * 1e6).floor() / 1e6, high: (it.high * 1e6).ceil() / 1e6 };
    let witness = |run: &best::Witness| Witness { inputs: texts(&run.inputs), value: run.value.to_string() };
    let miss = |miss: &precision::Miss| Miss {
        operands: texts(&miss.operands),
        result: miss.result.to_string(),
        best: miss.best.to_string(),
        missed_bits: miss.missed_bits,
        witnesses: miss.best.witnesses.iter().map(witness).collect(),
        replay: context.replay(rule, &miss.operands, measured.shape),
    };
    Measurement {
        rule: rule.name.clone(),
        shape: describe::shape(measured.shape),
        method: describe::method(measured.method),
        sampler: match measured.method {
            Method::Exhaustive | Method::Harvested => None,
            Method::Sampled(sampler) => Some(sampler.name().into()),
        },
        unit: Some(rule.result.unit().into()),
        totals: Totals { cases, exact_cases, best_bits, missed_bits, unsettled_bits, unsound_cases },
        exact_share: measured.exact_share.map(interval),
        missed_per_case: measured.missed_per_case.map(interval),
        worst: measured.worst.iter().map(miss).collect(),
        counterexample: measured.unsound.as_ref().map(|found| context.counterexample(rule, found)),
        fault: measured.fault.as_ref().map(ToString::to_string),
        baseline: None,
    }
}

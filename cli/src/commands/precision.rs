//! `soundbits precision`

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use soundbits_reports::precision::Measurement;
use soundbits_reports::{Baseline, Options, Report, Status, Stored, ranges};
use soundbits_verify::measure::has_cheap_cases;
use soundbits_verify::measure::precision::{self, Sampler, Task};

use super::baseline::MissingOption;
use super::context::Context;
use super::harvest::HarvestOption;
use super::import::ImportOptions;
use super::inputs::{read_baseline, unusable_baseline};
use super::options::{CacheOptions, Jobs, ShardOptions, by_name, parse_samples};
use super::outputs::OutputOptions;
use super::project::{ProjectOption, Selected};
use crate::library::widths::Widths;
use crate::library::{self, describe, setup::Setup};

/// Outside known bits, each case takes many concrete runs.
const FEWER_SAMPLES: u64 = 100;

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
    #[arg(long, value_name = "NAME", value_parser = by_name(Sampler::ALL, Sampler::name), conflicts_with = "harvest")]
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
    /// List every case in the JSON, and give it a row of the CSV
    #[arg(long, conflicts_with = "brief")]
    each_case: bool,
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
    #[command(flatten)]
    project: ProjectOption,
}

fn defaults() -> precision::Options {
    precision::Options::default()
}

fn default_samples() -> String {
    format!("{}, or {FEWER_SAMPLES} for a rule outside known bits", defaults().samples)
}

/// These options have no default that clap knows of, since a baseline may supply it.
fn with_default(help: &str, default: impl std::fmt::Display) -> String {
    format!("{help} [default: {default}]")
}

fn sampler_named(name: &str) -> Result<Sampler> {
    Sampler::ALL.into_iter().find(|sampler| sampler.name() == name).ok_or_else(|| anyhow!("{name:?} is not a sampler"))
}

impl Precision {
    pub fn run(mut self, mut context: Context) -> Result<Status> {
        let unusable = || unusable_baseline(self.baseline.as_deref().unwrap_or(Path::new("")));
        let mut baseline = self.baseline.as_deref().map(|path| read_baseline(path, context.input)).transpose()?;
        let (mut widths, mut settings) = self.settings(baseline.as_ref()).with_context(unusable)?;
        let manifest = self.project.manifest();
        let inputs = self.cases.harvest.iter().chain(&self.import.ir).chain(&manifest);
        let outputs = self.outputs.open("precision", self.baseline.as_ref(), inputs)?;
        let source = self.cases.read(context.input)?;
        let are_asked = self.widths.is_some();
        let selected = match self.project.open(&mut context, &self.cache)? {
            Some(project) => project.select_parts(&self.rules, &widths, &self.jobs),
            None => {
                self.import.select_at(&mut context.catalog, &mut self.rules, &mut widths, are_asked).map(Selected::from)
            }
        };
        let Selected { mut rules, refused } = match selected {
            Ok(selected) => selected,
            Err(error) => {
                return context.refuse(
                    error,
                    settings.seed,
                    library::measure::recorded(&settings),
                    outputs,
                    Stored::Precision,
                );
            }
        };
        let harvest = source.map(|source| source.load(&rules)).transpose()?;
        if let Some(harvest) = &harvest {
            (rules, settings.harvest) = (harvest.served(rules, &widths)?, Some(harvest.cases.clone()));
        }
        if self.samples.is_none() && baseline.is_none() && !rules.iter().all(has_cheap_cases) {
            match rules.iter().any(has_cheap_cases) {
                true => settings.costly_samples = Some(FEWER_SAMPLES),
                false => settings.samples = FEWER_SAMPLES,
            }
        }
        let options = Options {
            rules: self.rules.clone(),
            widths: widths.0.clone(),
            harvest: harvest.map(|it| it.digest),
            ..library::measure::recorded(&settings)
        };
        let planned =
            |task: &Task| (rules[task.rule].name.as_str(), describe::shape(task.shape), describe::method(task.method));
        if let Some(baseline) = &mut baseline {
            let plan = Vec::from_iter(precision::plan(&rules, &widths.to_vec(), &settings)?.iter().map(planned));
            let places = plan.iter().map(|&(rule, shape, _)| (rule, shape));
            self.missing.expect(baseline, places, &options, Some(&mut context.catalog))?;
            baseline.admit(&plan, &options, &settings.seed.to_string()).with_context(unusable)?;
        }
        let setup = context.setup(widths, &self.jobs, &self.cache);
        let setup = Setup { part: self.shard.part(), times_calls: !self.brief, ..setup };
        let report = if rules.is_empty() {
            setup.no_results(settings.seed)
        } else {
            library::measure::measure(&rules, &settings, &setup)?
        };
        let mut report = Report { options, refused, ..report };
        context.catalog.check_peers()?;
        baseline.into_iter().for_each(|baseline| baseline.annotate(&mut report));
        if self.brief {
            report.keep_counts_only();
        }
        outputs.deliver(&[Stored::Precision(report)], context.output)
    }

    /// What the command line leaves open is as in the baseline, or else the default.
    fn settings(&self, baseline: Option<&Baseline<Measurement>>) -> Result<(Widths, precision::Options)> {
        let (mut widths, mut open) = (Widths::default(), defaults());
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
                costly_samples: options.costly_samples.map(|count| parse_samples(&count.to_string())).transpose()?,
                ..open
            };
        }
        let settings = precision::Options {
            exhaustive: self.exhaustive || open.exhaustive,
            sampler: self.sampler.unwrap_or(open.sampler),
            samples: self.samples.unwrap_or(open.samples),
            seed: self.seed.unwrap_or(open.seed),
            budget: self.budget.unwrap_or(open.budget),
            solver_cases: self.solver_cases.unwrap_or(open.solver_cases),
            costly_samples: open.costly_samples.filter(|_| self.samples.is_none()),
            each_case: self.each_case,
            harvest: None,
        };
        Ok((self.widths.clone().unwrap_or(widths), settings))
    }
}

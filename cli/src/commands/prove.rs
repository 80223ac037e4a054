//! `soundbits prove`

use std::path::PathBuf;

use anyhow::Result;
use soundbits_reports::{Options, Report, Status, Stored};
use soundbits_verify::prove::{DEFAULT_BUDGET, Options as ProveOptions, Quality};

use super::baseline::MissingOption;
use super::context::Context;
use super::destination::prepare_folder;
use super::import::ImportOptions;
use super::inputs::read_baseline;
use super::options::{CacheOptions, Jobs, ShardOptions, by_name};
use super::outputs::OutputOptions;
use super::project::{ProjectOption, Selected};
use crate::library::widths::Widths;
use crate::library::{self, describe, setup::Setup};

#[derive(clap::Args)]
pub struct Prove {
    /// Names, globs, a domain, `core` or `past-bugs` [default: this program's own rules]
    #[arg(value_name = "RULE")]
    rules: Vec<String>,
    /// As in 1-8,32,64. A cast goes by the wider of its two [default: 1-64]
    #[arg(long, short, value_name = "LIST")]
    widths: Option<Widths>,
    /// What to prove. With no selection, `optimal` takes the rules that are said to be
    #[arg(long, value_name = "NAME", default_value = "sound", value_parser = by_name(Quality::ALL, Quality::name))]
    property: Quality,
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
    #[command(flatten)]
    project: ProjectOption,
}

impl Prove {
    pub fn run(mut self, mut context: Context) -> Result<Status> {
        let outputs = self.outputs.open(
            "prove",
            self.baseline.as_ref(),
            self.import.ir.iter().chain(&self.project.manifest()),
        )?;
        let (mut widths, are_asked) = (self.widths.clone().unwrap_or_default(), self.widths.is_some());
        let settings =
            ProveOptions { property: self.property, budget: self.budget, seed: self.seed, emit_smt: self.emit_smt };
        let options = library::prove::recorded(&settings);
        let selected = match self.project.open(&mut context, &self.cache)? {
            Some(project) if self.property != Quality::Sound => project.select_parts(&self.rules, &widths, &self.jobs),
            Some(project) => project.select(&self.rules, &widths, &self.jobs).map(Selected::whole),
            None => {
                self.import.select_at(&mut context.catalog, &mut self.rules, &mut widths, are_asked).map(Selected::from)
            }
        };
        let Selected { mut rules, refused } = match selected {
            Ok(selected) => selected,
            Err(error) => return context.refuse(error, self.seed, options, outputs, Stored::Prove),
        };
        if self.property == Quality::Optimal && self.rules.is_empty() && rules.iter().any(|rule| rule.claims_optimal) {
            rules.retain(|rule| rule.claims_optimal);
        }
        let mut baseline = self.baseline.as_deref().map(|path| read_baseline(path, context.input)).transpose()?;
        settings.emit_smt.as_deref().map(prepare_folder).transpose()?;
        let options = Options { rules: self.rules, widths: widths.0.clone(), ..options };
        if let Some(baseline) = &mut baseline {
            let plan = rules.iter().flat_map(|rule| widths.shapes(rule).map(|it| (&*rule.name, describe::shape(it))));
            self.missing.expect(baseline, plan, &options, Some(&mut context.catalog))?;
        }
        let setup = Setup { part: self.shard.part(), ..context.setup(widths, &self.jobs, &self.cache) };
        let report = if rules.is_empty() {
            setup.no_results(self.seed)
        } else {
            library::prove::prove(&rules, &settings, &setup)?
        };
        let mut report = Report { options, refused, ..report };
        context.catalog.check_peers()?;
        baseline.into_iter().for_each(|baseline| baseline.annotate(&mut report));
        outputs.deliver(&[Stored::Prove(report)], context.output)
    }
}

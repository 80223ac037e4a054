//! `soundbits compare`

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context as _, Result, ensure};
use soundbits_reports::{Options, Report, Status, Stored};
use soundbits_verify::Rule;
use soundbits_verify::measure::compare;
use soundbits_verify::measure::precision::Sampler;

use super::catalog::Catalog;
use super::context::Context;
use super::harvest::{HarvestOption, Loaded};
use super::import::{ImportOptions, own_width};
use super::options::{CacheOptions, Jobs, by_name, parse_samples};
use super::outputs::OutputOptions;
use super::patch::{self, EARLIER, Pairs};
use super::project::{Opened, ProjectOption};
use crate::library;
use crate::library::widths::Widths;

const USUAL_WIDTHS: &str = "1-8,16,32,64";

#[derive(clap::Args)]
pub struct Compare {
    /// A rule. With --ir, the one to compare the imported rule with [default there: that of --as]
    #[arg(value_name = "A", required_unless_present_any = ["ir", "against"])]
    first: Option<String>,
    /// Another rule for the same operation
    #[arg(value_name = "B", required_unless_present_any = ["ir", "against"])]
    second: Option<String>,
    /// An earlier version of the --project or the --ir file, whose rules are B. It implies --fail-on-loss. For a
    /// project, A and B then select among its rules, and --harvest gives the real operands
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    /// Fail if A knows less than B on any input, and be undecided unless it is shown that it never does
    #[arg(long)]
    fail_on_loss: bool,
    /// As in 1-8,32,64. A cast goes by the wider of its two [default: 1-8,16,32,64, or all with a harvest or for a project
    /// that has few]
    #[arg(long, short, value_name = "LIST")]
    widths: Option<Widths>,
    /// Try every case at every width, and not only where that is quick
    #[arg(long)]
    exhaustive: bool,
    /// The number of cases at each sampled width
    #[arg(long, value_name = "N", value_parser = parse_samples, default_value_t = compare::Options::default().samples)]
    samples: u64,
    /// Their distribution [default: uniform, varied and edges in turn]
    #[arg(long, value_name = "NAME", value_parser = by_name(Sampler::ALL, Sampler::name), conflicts_with = "harvest")]
    sampler: Option<Sampler>,
    /// Chooses the samples
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The solver's allowance for one proof that a rule is never worse. 0 tries none
    #[arg(long, value_name = "N", default_value_t = compare::Options::default().budget)]
    budget: u32,
    /// Do not time the rules
    #[arg(long)]
    no_timing: bool,
    #[command(flatten)]
    cases: HarvestOption,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    cache: CacheOptions,
    #[command(flatten)]
    pub(super) outputs: OutputOptions,
    #[command(flatten)]
    import: ImportOptions,
    #[command(flatten)]
    project: ProjectOption,
}

impl Compare {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let Self { exhaustive, samples, sampler, seed, budget, .. } = self;
        let manifest = self.project.manifest();
        let inputs = self.cases.harvest.iter().chain(&self.import.ir).chain(&self.against).chain(&manifest);
        let outputs = self.outputs.open("compare", None, inputs)?;
        let source = self.cases.read(context.input)?;
        let settings = compare::Options {
            exhaustive,
            samples,
            sampler,
            seed,
            budget,
            timed: !self.no_timing,
            harvest: None,
            review: None,
        };
        let (names, pairs, widths) = match self.pairs(&mut context) {
            Ok(selected) => selected,
            Err(error) => {
                return context.refuse(error, seed, library::compare::recorded(&settings), outputs, Stored::Compare);
            }
        };
        let firsts = Vec::from_iter(pairs.rules.iter().map(|pair| pair[0].clone()));
        let mut loaded = source.map(|source| source.load(&firsts)).transpose()?;
        let is_review = manifest.is_some() && self.against.is_some();
        let real = is_review.then(|| loaded.take().map_or_else(Loaded::built_in, Ok)).transpose()?;
        loaded.iter().try_for_each(|it| it.served(firsts.clone(), &widths).map(drop))?;
        let [harvest, review] = [&loaded, &real].map(|it| it.as_ref().map(|it| it.cases.clone()));
        let settings = compare::Options { harvest, review, ..settings };
        let harvest = loaded.or(real).map(|it| it.digest);
        let options =
            Options { rules: names, widths: widths.0.clone(), harvest, ..library::compare::recorded(&settings) };
        let setup = context.setup(widths, &self.jobs, &self.cache);
        let mut report = Report { options, ..pairs.compare(&settings, setup)? };
        context.catalog.check_peers()?;
        report.results.iter_mut().for_each(|row| row.fails_on_loss = self.fail_on_loss || self.against.is_some());
        outputs.deliver(&[Stored::Compare(report)], context.output)
    }

    /// The selection as it is written, what it selects, and the widths.
    fn pairs(&self, context: &mut Context) -> Result<(Vec<String>, Pairs, Widths)> {
        let terms = Vec::from_iter(self.first.iter().chain(&self.second).cloned());
        let Some(project) = self.project.open(context, &self.cache)? else {
            let is_of_ir = self.import.stands_for().is_some() && terms.is_empty();
            ensure!(self.against.is_none() || is_of_ir, "--against needs --project, or else --ir and no rule");
            let (names, rules, widths) = self.select(context)?;
            return Ok((names.into(), Pairs { rules: vec![rules], ..Pairs::default() }, widths));
        };
        let widths = self.widths.clone().map_or_else(|| usual_widths(&project), Ok)?;
        let pairs = match &self.against {
            Some(path) => {
                let earlier = Opened::new(path, EARLIER, context, &self.cache)?;
                patch::between([&project, &earlier], &terms, &widths, &self.jobs)?
            }
            None => patch::named(&project, &mut context.catalog, [&terms[0], &terms[1]], &widths, &self.jobs)?,
        };
        Ok((terms, pairs, widths))
    }

    /// The two rules, as they are named and as they are, and the widths.
    fn select(&self, Context { catalog, .. }: &mut Context) -> Result<([String; 2], [Rule; 2], Widths)> {
        ensure!(
            self.import.stands_for().is_none() || self.second.is_none(),
            "--ir gives one of the two rules, so name one at most"
        );
        let earlier = self.against.as_deref().map(|file| self.earlier_build(file, catalog)).transpose()?;
        let Some(imported) = self.import.load(catalog)? else {
            let names = [&self.first, &self.second].map(|name| name.clone().unwrap_or_default());
            let rules = [catalog.find(&names[0])?, catalog.find(&names[1])?];
            let default = if self.cases.harvest.is_some() { "1-128" } else { USUAL_WIDTHS };
            return Ok((names, rules, self.widths.clone().map_or_else(|| default.parse(), Ok)?));
        };
        let widths = own_width(&imported, self.widths.as_ref())?;
        if let Some(earlier) = earlier {
            let [now, before] = [&imported, &earlier].map(Rule::restriction);
            let calls = Vec::from_iter(catalog.origins.imports.iter().rev().map(|import| import.description.as_str()));
            ensure!(now == before, "the two builds take different operands: one is {}", calls.join("; the other is "));
            return Ok(([imported.name.clone(), earlier.name.clone()], [imported, earlier], widths));
        }
        let name = self.first.as_deref().or(self.import.stands_for()).context("there is no other rule")?;
        Ok(([imported.name.clone(), name.into()], [imported, catalog.find(name)?], widths))
    }

    /// The function of `--ir`, as `file` has it.
    fn earlier_build(&self, file: &Path, catalog: &mut Catalog) -> Result<Rule> {
        let mut options = self.import.clone();
        options.ir = Some(file.into());
        let mut rule = options.load(catalog)?.context("--against needs --ir")?;
        rule.name += EARLIER;
        catalog.origins.imports.iter_mut().for_each(|import| import.rule.clone_from(&rule.name));
        Ok(rule)
    }
}

/// All of a project's widths if it has few, and else the usual ones with each rule's widest.
fn usual_widths(Opened { project, .. }: &Opened) -> Result<Widths> {
    let (mut usual, all) =
        (Widths::from_str(USUAL_WIDTHS)?, BTreeSet::from_iter(project.checks().map(|it| it.1.widest())));
    if all.len() <= usual.0.len() {
        return Ok(Widths(all));
    }
    let in_order = BTreeSet::from_iter(project.checks().map(|(name, shape)| (name, shape.widest())));
    usual.0.extend(BTreeMap::from_iter(in_order).into_values());
    Ok(usual)
}

//! `soundbits compare`

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use soundbits_reports::compare::{Comparison, NeverWorse, Side, Win};
use soundbits_reports::{Method, Options, Status, Stored};
use soundbits_verify::Rule;
use soundbits_verify::measure::compare::{self, Row};

use super::Context;
use super::harvest::HarvestOption;
use super::options::{CacheOptions, Jobs, parse_samples};
use super::outputs::OutputOptions;
use crate::catalog::Catalog;
use crate::describe::{self, texts};
use crate::import::{ImportOptions, own_width};
use crate::progress::Progress;
use crate::widths::Widths;

/// Ends the name of the rule that `--against` gives.
const EARLIER: &str = ".old";

#[derive(clap::Args)]
pub struct Compare {
    /// A rule. With --ir, the one to compare the imported rule with [default there: that of --as]
    #[arg(value_name = "A", required_unless_present = "ir")]
    first: Option<String>,
    /// Another rule for the same operation
    #[arg(value_name = "B", required_unless_present = "ir")]
    second: Option<String>,
    /// An earlier build of the --ir file, whose function is B. It implies --fail-on-loss
    #[arg(long, value_name = "FILE", requires = "ir", conflicts_with = "first")]
    against: Option<PathBuf>,
    /// Fail if A knows less than B on any input, and be undecided unless it is shown that it never does
    #[arg(long)]
    fail_on_loss: bool,
    /// As in 1-8,32,64. A cast goes by the wider of its two [default: 1-8,16,32,64, or with a harvest all]
    #[arg(long, short, value_name = "LIST")]
    widths: Option<Widths>,
    /// Try every case at every width, and not only where that is quick
    #[arg(long)]
    exhaustive: bool,
    /// The number of cases at each sampled width
    #[arg(long, value_name = "N", value_parser = parse_samples, default_value_t = compare::Options::default().samples)]
    samples: u64,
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
}

impl Compare {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let Self { exhaustive, samples, seed, budget, .. } = self;
        let inputs = self.cases.harvest.iter().chain(&self.import.ir).chain(&self.against);
        let outputs = self.outputs.open("compare", None, inputs)?;
        let loaded = self.cases.load(context.input)?;
        let options = Options {
            budget: Some(budget),
            exhaustive: loaded.is_none().then_some(exhaustive),
            samples: loaded.is_none().then_some(samples),
            harvest: loaded.as_ref().map(|it| it.digest.clone()),
            ..Options::default()
        };
        let (names, rules, widths) = match self.select(&mut context) {
            Ok(selected) => selected,
            Err(error) => return context.refuse(error, seed, options, outputs, Stored::Compare),
        };
        let (rules, cache) = (rules.each_ref(), self.cache.open());
        loaded.iter().try_for_each(|it| it.served(vec![rules[0].clone()], &widths).map(drop))?;
        let harvest = loaded.map(|it| it.cases);
        // The time of an interpreter says nothing of the code that it runs.
        let timed = !self.no_timing && !rules[0].is_interpreted();
        let settings = compare::Options { exhaustive, samples, seed, budget, timed, harvest };
        let is_played = |&shape: &_| settings.harvest.as_ref().is_none_or(|it| it.serves(rules[0], shape));
        let (found, mut timings) = self.jobs.run(|| {
            let progress = Progress::start("comparing", rules.len(), widths.shapes(rules[0]).filter(is_played).count());
            compare::compare(rules, &widths.to_vec(), cache, &settings, &|step| match step {
                compare::Progress::Proving { total } => progress.prepare(total),
                compare::Progress::Compared(_) => progress.advance(&rules[0].name),
            })
        })?;
        let found = found?;

        for row in &found.rows {
            for (rule, nanoseconds) in rules.iter().zip(row.nanoseconds.into_iter().flatten()) {
                timings.add_call(&rule.name, describe::shape(row.shape), nanoseconds);
            }
        }
        let otherwise = if settings.harvest.is_some() { Method::Harvested } else { Method::Sampled };
        let results = found.rows.iter().map(|row| Comparison {
            shape: describe::shape(row.shape),
            method: if row.exhaustive { Method::Exhaustive } else { otherwise },
            cases: row.counts.cases(),
            first: side(&context, rules[0], 0, row, &found),
            second: side(&context, rules[1], 1, row, &found),
            ties: row.counts.ties,
            incomparable: row.counts.incomparable,
            unsound: row.counts.unsound,
            unsettled: row.counts.unsettled,
            fails_on_loss: self.fail_on_loss || self.against.is_some(),
        });
        let options = Options { rules: names.into(), widths: widths.0, ..options };
        let report = context.report(seed, options, results.collect(), Some(timings))?;
        outputs.deliver(&[Stored::Compare(report)], context.output)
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
            let default = if self.cases.harvest.is_some() { "1-64" } else { "1-8,16,32,64" };
            return Ok((names, rules, self.widths.clone().map_or_else(|| default.parse(), Ok)?));
        };
        let widths = own_width(&imported, self.widths.as_ref())?;
        if let Some(earlier) = earlier {
            let [now, before] = [&imported, &earlier].map(Rule::restriction);
            let calls = Vec::from_iter(catalog.imports().map(|import| import.description.as_str()));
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
        let (mut rule, mut import) =
            options.load(catalog)?.zip(catalog.import.take()).context("--against needs --ir")?;
        rule.name += EARLIER;
        import.rule.clone_from(&rule.name);
        catalog.earlier_import = Some(import);
        Ok(rule)
    }
}

/// The part of `row` that is about `rule`, which is at `index` in the pair.
fn side(context: &Context, rule: &Rule, index: usize, row: &Row, found: &compare::Comparison) -> Side {
    let (never_worse, reason) = match &row.never_worse[index] {
        compare::NeverWorse::Proved => (NeverWorse::Proved, None),
        compare::NeverWorse::Enumerated => (NeverWorse::Enumerated, None),
        compare::NeverWorse::Refuted => (NeverWorse::Refuted, None),
        compare::NeverWorse::NotProved(reason) => (NeverWorse::NotProved, Some(reason.clone())),
    };
    let smallest_win = found.smallest_win[index].as_ref().filter(|win| win.shape == row.shape).map(|win| Win {
        operands: texts(&win.operands),
        result: win.results[index].to_string(),
        other_result: win.results[1 - index].to_string(),
        replay: context.replay(rule, &win.operands, win.shape),
    });
    let unsound = found.unsound[index].as_ref().filter(|unsound| unsound.shape == row.shape);
    let counterexample = unsound.map(|unsound| context.counterexample(rule, unsound));
    Side {
        rule: rule.name.clone(),
        wins: row.counts.wins[index],
        never_worse,
        reason,
        fault: row.faults[index].as_ref().map(ToString::to_string),
        smallest_win,
        counterexample,
    }
}

//! `soundbits compare`

use anyhow::Result;
use soundbits_reports::compare::{Comparison, NeverWorse, Side, Win};
use soundbits_reports::{Options, Status, Stored};
use soundbits_verify::Rule;
use soundbits_verify::compare::{self, Row};

use super::Context;
use super::harvest::HarvestOption;
use super::options::{CacheOptions, Jobs, parse_samples};
use super::outputs::OutputOptions;
use crate::describe::{self, texts};
use crate::progress::Progress;
use crate::widths::Widths;

#[derive(clap::Args)]
pub struct Compare {
    /// A rule
    #[arg(value_name = "A")]
    first: String,
    /// Another rule for the same operation
    #[arg(value_name = "B")]
    second: String,
    /// As in 1-8,32,64. A cast goes by the wider of its two. With a harvest, the default is every width
    #[arg(long, short, value_name = "LIST", default_value = "1-8,16,32,64")]
    #[arg(default_value_if("harvest", clap::builder::ArgPredicate::IsPresent, "1-64"))]
    widths: Widths,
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
    outputs: OutputOptions,
}

impl Compare {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let Self { exhaustive, samples, seed, budget, .. } = self;
        let rules = [&context.catalog.find(&self.first)?, &context.catalog.find(&self.second)?];
        let (outputs, cache) = (self.outputs.open(None)?.sparing(&self.cases.harvest)?, self.cache.open()?);
        let loaded = self.cases.load(context.input)?;
        loaded.iter().try_for_each(|it| it.served(vec![rules[0].clone()], &self.widths).map(drop))?;
        let (harvest, digest) = loaded.map(|it| (it.cases, it.digest)).unzip();
        let settings = compare::Options { exhaustive, samples, seed, budget, timed: !self.no_timing, harvest };
        let is_played = |&shape: &_| settings.harvest.as_ref().is_none_or(|it| it.serves(rules[0], shape));
        let (found, mut timings) = self.jobs.run(|| {
            let progress =
                Progress::start("comparing", rules.len(), self.widths.shapes(rules[0]).filter(is_played).count());
            compare::compare(rules, &self.widths.to_vec(), cache, &settings, &|step| match step {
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
        let results = found.rows.iter().map(|row| Comparison {
            shape: describe::shape(row.shape),
            method: describe::method(row.exhaustive, settings.harvest.is_some()),
            cases: row.counts.cases(),
            first: side(&context, rules[0], 0, row, &found),
            second: side(&context, rules[1], 1, row, &found),
            ties: row.counts.ties,
            incomparable: row.counts.incomparable,
            unsound: row.counts.unsound,
            unsettled: row.counts.unsettled,
        });
        let options = Options {
            rules: vec![self.first, self.second],
            widths: self.widths.0,
            budget: Some(budget),
            exhaustive: digest.is_none().then_some(exhaustive),
            samples: digest.is_none().then_some(samples),
            harvest: digest,
            ..Options::default()
        };
        let report = context.report(seed, options, results.collect(), Some(timings))?;
        outputs.deliver(&[Stored::Compare(report)], context.output)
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

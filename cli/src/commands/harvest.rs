//! `soundbits harvest`, and the option that reads what it stores.

use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use soundbits_analysis::{Input, Meeting};
use soundbits_reports::harvest::Case;
use soundbits_reports::{Entry, Options, Report, Status, Stored, count, ranges};
use soundbits_transfer::Shape;
use soundbits_verify::{Rule, Value, harvest};

use super::options::Jobs;
use super::outputs::OutputOptions;
use super::{Context, report};
use crate::describe;
use crate::output::say;
use crate::widths::Widths;

/// Sums of scores over this many calls still fit a word.
const MOST_CALLS: u64 = 1 << 40;
/// Of the rules that a harvest has nothing for, the rest are only counted.
const MOST_NAMED: usize = 8;

#[derive(clap::Args)]
pub struct Harvest {
    /// LLVM IR, as text or as bitcode, or `-` for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Keep only the N most frequent cases of each rule
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    most: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    outputs: OutputOptions,
}

impl Harvest {
    pub fn run(self, context: Context) -> Result<Status> {
        let (outputs, rules) = (self.outputs.open(None)?.sparing(&self.files)?, shipped_by_name());
        let (mut counts, mut options) = (HashMap::<Meeting, u64>::new(), Options::default());
        for path in &self.files {
            let input = if path == "-" { Input::new("<stdin>", &mut *context.input) } else { Input::open(path) };
            let module = input?.read()?;
            let (found, _) = self.jobs.run(|| soundbits_analysis::harvest(&module))?;
            found.into_iter().for_each(|(meeting, count)| *counts.entry(meeting).or_default() += count);
            options.modules.push(path.file_name().unwrap_or_default().display().to_string());
        }
        options.modules.sort();
        let case = |(Meeting { rule, operands, result_width }, count)| {
            let shape = shape_of(&rules[rule], &parse(&rules[rule], &operands)?, result_width);
            Ok(Case { rule: rule.into(), shape: describe::shape(shape), operands, count })
        };
        let mut report = context.report(0, options, counts.into_iter().map(case).collect::<Result<_>>()?, None)?;
        self.most.into_iter().for_each(|most| report.keep_most_frequent(most as usize));
        outputs.deliver(&[Stored::Harvest(report)], context.output)
    }
}

fn shipped_by_name() -> HashMap<String, Rule> {
    Rule::shipped().into_iter().map(|rule| (rule.name.clone(), rule)).collect()
}

fn parse(rule: &Rule, operands: &[String]) -> Result<Vec<Value>> {
    let needed = rule.operands.len();
    ensure!(operands.len() == needed, "it takes {}, not {}", count(needed, "operand"), operands.len());
    let parsed = rule.operands.iter().zip(operands).map(|(domain, text)| domain.parse(text));
    parsed.collect::<Result<_, _>>().map_err(|error| anyhow!(error))
}

fn fits(rule: &Rule, operands: &[Value], shape: Shape) -> bool {
    let signature = rule.operation.signature;
    signature.allows(shape) && signature.operands.iter().zip(operands).all(|(size, it)| size.at(shape) == it.width())
}

fn shape_of(rule: &Rule, operands: &[Value], result_width: u32) -> Shape {
    let (signature, widest) =
        (rule.operation.signature, operands.iter().map(Value::width).fold(result_width, u32::max));
    let is_right = |&shape: &Shape| fits(rule, operands, shape) && signature.result.at(shape) == result_width;
    signature.shapes(widest).find(is_right).expect("the analysis calls a rule only where it is proved")
}

/// A stored harvest.
pub struct Loaded {
    pub cases: Arc<harvest::Harvest>,
    pub digest: String,
}

#[derive(clap::Args)]
pub struct HarvestOption {
    /// Take the cases from a report of `soundbits harvest`, each as often as it was met
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exhaustive", "samples"])]
    pub harvest: Option<PathBuf>,
}

impl HarvestOption {
    pub fn load(&self, input: &mut dyn Read) -> Result<Option<Loaded>> {
        let Some(path) = &self.harvest else { return Ok(None) };
        let loaded = match report::read(path, input)? {
            Stored::Harvest(report) => Loaded::new(&report),
            _ => Err(anyhow!("it is not a report of `soundbits harvest`")),
        };
        loaded.map(Some).with_context(|| format!("cannot use the harvest {}", path.display()))
    }
}

impl Loaded {
    fn new(report: &Report<Case>) -> Result<Self> {
        let calls = report.results.iter().map(|case| case.count).fold(0, u64::saturating_add);
        ensure!(calls <= MOST_CALLS, "its counts add up to more than {MOST_CALLS}");
        let (rules, mut cases) = (shipped_by_name(), harvest::Harvest::default());
        for case in &report.results {
            let mut add = || {
                let rule = rules.get(&case.rule).context("this version of soundbits has no such rule")?;
                let (operands, shape) = (
                    parse(rule, &case.operands)?,
                    Shape { width: case.shape.width, from_width: case.shape.from_width },
                );
                ensure!(fits(rule, &operands, shape), "the operands do not fit the width");
                ensure!(!operands.iter().any(Value::is_empty), "an operand is empty");
                ensure!(case.count > 0, "its count is 0");
                cases.add(rule, shape, operands, case.count);
                Ok(())
            };
            add().with_context(|| case.subject())?;
        }
        Ok(Self { cases: Arc::new(cases), digest: report.digest() })
    }

    /// Those of `rules` that it has cases for. It warns of the others.
    pub fn served(&self, rules: Vec<Rule>, widths: &Widths) -> Result<Vec<Rule>> {
        let is_served = |rule: &Rule| widths.shapes(rule).any(|shape| self.cases.serves(rule, shape));
        let (served, others): (Vec<_>, Vec<_>) = rules.into_iter().partition(is_served);
        let mut names: Vec<_> = others.iter().take(MOST_NAMED).map(|rule| rule.name.clone()).collect();
        names.extend((others.len() > MOST_NAMED).then(|| format!("and {} more", others.len() - MOST_NAMED)));
        let lack = format!("at width {}, the harvest has no case for {}", ranges(widths.to_vec()), names.join(", "));
        if served.is_empty() {
            bail!(lack);
        } else if !others.is_empty() {
            say(format_args!("warning: {lack}"));
        }
        Ok(served)
    }
}

//! `--harvest`, which takes a command's cases from a stored harvest.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use soundbits_reports::harvest::Case;
use soundbits_reports::{Entry, Report, Stored, ranges};
use soundbits_transfer::Shape;
use soundbits_verify::measure::harvest;
use soundbits_verify::{Rule, Value};

use super::cases::{fits, parse, shipped_by_name};
use crate::commands::inputs::read_report;
use crate::library::widths::Widths;
use crate::output::say;

/// Sums of scores over this many calls still fit a word.
const MOST_CALLS: u64 = 1 << 40;
/// Of the rules that a harvest has nothing for, the rest are only counted.
const MOST_NAMED: usize = 8;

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
        let loaded = match read_report(path, input)? {
            Stored::Harvest(report) => Loaded::new(&report),
            _ => Err(anyhow!("it is not a report of `soundbits harvest`")),
        };
        loaded.map(Some).with_context(|| format!("cannot use the harvest {}", path.display()))
    }
}

impl Loaded {
    /// The corpus's.
    pub fn built_in() -> Result<Self> {
        let Stored::Harvest(report) = Stored::from_json(soundbits_corpus::HARVEST)? else { unreachable!("it is one") };
        Self::new(&report)
    }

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

//! `--harvest`, which takes a command's cases from a file.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use soundbits_reports::harvest::Case;
use soundbits_reports::{Entry, Report, Stored, ranges};
use soundbits_transfer::Shape;
use soundbits_verify::measure::harvest;
use soundbits_verify::{Rule, Value};

use super::cases::{Met, fits, parse, shipped_by_name};
use super::table;
use crate::commands::inputs::read_text;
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
    /// Take the cases from a report of `soundbits harvest`, a table of synth-xfer, or a list with a case on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exhaustive", "samples"])]
    pub harvest: Option<PathBuf>,
}

/// The file of `--harvest`. A plain list can be read only once its rules are known.
pub struct Source<'a> {
    path: &'a Path,
    text: String,
}

impl HarvestOption {
    pub fn read(&self, input: &mut dyn Read) -> Result<Option<Source<'_>>> {
        self.harvest.as_deref().map(|path| Ok(Source { path, text: read_text(path, input)? })).transpose()
    }
}

impl Source<'_> {
    pub fn load(&self, rules: &[Rule]) -> Result<Loaded> {
        let text = self.text.trim_start_matches('\u{feff}');
        let loaded = match text.trim_start().starts_with('{').then(|| Stored::from_json(text)) {
            Some(Ok(Stored::Harvest(report))) => Loaded::new(&report),
            Some(Ok(_)) => Err(anyhow!("it is not a report of `soundbits harvest`")),
            Some(Err(error)) => Err(error),
            None => table::read(text, rules).and_then(Loaded::of),
        };
        loaded.with_context(|| format!("cannot use the harvest {}", self.path.display()))
    }
}

impl Loaded {
    /// The corpus's.
    pub fn built_in() -> Result<Self> {
        let Stored::Harvest(report) = Stored::from_json(soundbits_corpus::HARVEST)? else { unreachable!("it is one") };
        Self::new(&report)
    }

    fn new(report: &Report<Case>) -> Result<Self> {
        let rules = shipped_by_name();
        let read = |case: &Case| {
            let rule = rules.get(&case.rule).context("this version of soundbits has no such rule")?;
            let (operands, Case { shape, count, .. }) = (parse(rule, &case.operands)?, case);
            let shape = Shape { width: shape.width, from_width: shape.from_width };
            ensure!(fits(rule, &operands, shape), "the operands do not fit the width");
            ensure!(!operands.iter().any(Value::is_empty), "an operand is empty");
            ensure!(*count > 0, "its count is 0");
            Ok(Met { rule, shape, operands, count: *count })
        };
        let all = report.results.iter().map(|case| read(case).with_context(|| case.subject()));
        Ok(Self { digest: report.digest(), ..Self::of(all.collect::<Result<_>>()?)? })
    }

    fn of(all: Vec<Met>) -> Result<Self> {
        let calls = all.iter().map(|met| met.count).fold(0, u64::saturating_add);
        ensure!(calls <= MOST_CALLS, "its counts add up to more than {MOST_CALLS}");
        let (mut cases, mut digest) = (harvest::Harvest::default(), blake3::Hasher::new());
        for Met { rule, shape, operands, count } in all {
            writeln!(digest, "{} {shape:?} {operands:?} {count}", rule.operation.name)?;
            cases.add(rule, shape, operands, count);
        }
        Ok(Self { cases: Arc::new(cases), digest: digest.finalize().to_hex()[..16].into() })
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

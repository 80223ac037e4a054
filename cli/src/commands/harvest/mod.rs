//! `soundbits harvest`

mod cases;
mod option;
mod table;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use soundbits_analysis::MetCall;
use soundbits_reports::harvest::Case;
use soundbits_reports::{Options, Status, Stored};

use self::cases::{parse, shape_of, shipped_by_name};
pub use self::option::{HarvestOption, Loaded};
use super::context::Context;
use super::inputs::open_ir;
use super::options::Jobs;
use super::outputs::OutputOptions;
use crate::library::describe;

#[derive(clap::Args)]
pub struct Harvest {
    /// LLVM IR, as text or as bitcode, or `-` for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Keep only the N most frequent cases of each rule
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    most: Option<u32>,
    /// Keep about N cases of each rule, with counts that stand for the rest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), conflicts_with = "most")]
    thin: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    pub(super) outputs: OutputOptions,
}

impl Harvest {
    pub fn run(self, context: Context) -> Result<Status> {
        let (outputs, rules) = (self.outputs.open("harvest", None, &self.files)?, shipped_by_name());
        let (mut counts, mut options) = (HashMap::<MetCall, u64>::new(), Options::default());
        for path in &self.files {
            let module = open_ir(path, context.input)?.read()?;
            let (found, _) = self.jobs.run(|| soundbits_analysis::harvest(&module))?;
            found.into_iter().for_each(|(call, count)| *counts.entry(call).or_default() += count);
            options.modules.push(path.file_name().unwrap_or_default().display().to_string());
        }
        options.modules.sort();
        let case = |(call, count): (MetCall, u64)| {
            let (rule, operands) = (&rules[&call.rule.to_string()], call.operands);
            let shape = shape_of(rule, &parse(rule, &operands)?, call.result_width);
            Ok(Case { rule: rule.name.clone(), shape: describe::shape(shape), operands, count })
        };
        let mut report =
            context.catalog.origins.report(0, options, counts.into_iter().map(case).collect::<Result<_>>()?, None);
        self.most.into_iter().for_each(|most| report.keep_most_frequent(most as usize));
        self.thin.into_iter().for_each(|most| report.thin(most as usize));
        outputs.deliver(&[Stored::Harvest(report)], context.output)
    }
}

//! `soundbits harvest`

mod option;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use soundbits_analysis::MetCall;
use soundbits_reports::harvest::Case;
use soundbits_reports::{Options, Status, Stored, count};
use soundbits_transfer::Shape;
use soundbits_verify::{Rule, Value};

pub use self::option::HarvestOption;
use super::Context;
use super::inputs::open_ir;
use super::options::Jobs;
use super::outputs::OutputOptions;
use crate::describe;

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

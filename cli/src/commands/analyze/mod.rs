//! `soundbits analyze`

mod describe;
mod explain;
mod findings;
mod listing;
mod select;
mod spelling;

use std::io::Read;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;
use soundbits_analysis::{Budget, Facts, Options, analyze, demanded_bits, exact};
use soundbits_llvm::ir::{Function, Module};
use soundbits_llvm::{Listing, llvm_version};
use soundbits_reports::analyze::{Analysis, AnalysisOptions, Name, Seconds, Summary};
use soundbits_reports::{SCHEMA_VERSION, Status, Stored, count, for_terminal};

use super::context::Context;
use super::inputs::open_ir;
use super::options::Jobs;
use crate::commands::destination::{Destination, JsonOption};
use crate::commands::kind::Kind;
use crate::library::progress::Progress;
use crate::library::setup::seconds;
use crate::solver;
use describe::Found;

#[derive(clap::Args)]
pub struct Analyze {
    /// LLVM IR as text or bitcode, or `-` for standard input
    file: PathBuf,
    /// Analyse and show only this function. It can be repeated
    #[arg(long = "function", value_name = "NAME")]
    functions: Vec<String>,
    /// Print only the simplifications and the summary, without the IR
    #[arg(long)]
    summary: bool,
    /// Show the chain of rules behind this value's facts
    #[arg(long, value_name = "%VALUE", conflicts_with_all = ["summary", "exact"])]
    explain: Option<String>,
    /// Look only N instructions deep, as LLVM does with 6, in place of the fixed point
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: Option<u32>,
    /// Ask Z3 for the best facts about each value's expression, and list where the rules fall short
    #[arg(long)]
    exact: bool,
    /// The solver's allowance for one query of --exact
    #[arg(long, value_name = "N", requires = "exact", default_value_t = Budget::default().units)]
    budget: u32,
    /// The most operations in one expression of --exact
    #[arg(long, value_name = "N", requires = "exact", default_value_t = Budget::default().size as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Budget::MAX_SIZE as i64))]
    expression_size: u32,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    json: JsonOption,
}

impl Analyze {
    pub fn run(self, context: Context) -> Result<Status> {
        let destination = self.json.open()?;
        destination.spare(&self.file)?;
        destination.admit(Kind::Report("analyze"))?;
        let is_listed = !self.summary && self.explain.is_none() && !matches!(destination, Destination::StandardOutput);
        let start = Instant::now();
        let (mut module, listing) = self.read(context.input, is_listed)?;
        let read = seconds(start.elapsed());

        select::functions(&mut module, &self.functions)?;
        let explained = self.explain.as_deref().map(|name| select::value(&mut module, name)).transpose()?;
        let options = Options { depth: self.depth };
        let mut analysis = self.jobs.run(|| self.analyze(&module, &options))?.0?;
        analysis.seconds.read = read;
        analysis.explanation = explained.map(|value| explain::explanation(&module, value, &options)).transpose()?;

        let report = Stored::Analyze(analysis);
        let Stored::Analyze(analysis) = &report else { unreachable!("it was just made so") };
        let text = std::fmt::from_fn(|out| match &listing {
            Some(listing) => listing::write(out, listing, &module, analysis),
            None if self.summary => out.write_str(&for_terminal(&analysis.findings("").to_string())),
            None => out.write_str(&for_terminal(&analysis.to_string())),
        });
        destination.deliver(&report, text, context.output)?;
        Ok(report.status())
    }

    fn read(&self, standard_input: &mut dyn Read, is_listed: bool) -> Result<(Module, Option<Listing>)> {
        let input = open_ir(&self.file, standard_input)?;
        if !is_listed {
            return Ok((input.read()?, None));
        }
        let (module, listing) = input.read_with_listing()?;
        Ok((module, Some(listing)))
    }

    fn analyze(&self, module: &Module, options: &Options) -> Result<Analysis> {
        let start = Instant::now();
        let facts = analyze(module, options);
        let demands: Vec<_> =
            (&module.functions, &facts).into_par_iter().map(|(it, facts)| demanded_bits(it, facts)).collect();
        let mut times = Seconds { analyze: seconds(start.elapsed()), ..Seconds::default() };

        let start = Instant::now();
        let budget = Budget { units: self.budget, size: self.expression_size as usize };
        let exact = self.exact.then(|| {
            let reached = |(function, facts): (&Function, &Facts)| {
                facts.order().iter().map(|&block| function.instructions(block).count()).sum::<usize>()
            };
            let instructions = module.functions.iter().zip(&facts).map(reached).sum();
            let progress =
                Progress::over("searching", count(module.functions.len(), "function"), instructions, "instruction");
            exact(module, &facts, budget, &|function| progress.advance(&Name('@', &function.name).to_string()))
        });
        times.exact = self.exact.then(|| seconds(start.elapsed()));

        let found = |index: usize| Found {
            module,
            function: &module.functions[index],
            facts: &facts[index],
            demands: &demands[index],
            bests: exact.as_ref().map(|exact| &exact.functions[index]),
        };
        let functions: Vec<_> = (0..facts.len()).into_par_iter().map(|index| found(index).report()).collect();
        let mut summary = Summary::default();
        functions.iter().flat_map(|function| &function.values).for_each(|value| summary.count(value));
        (0..facts.len()).for_each(|index| found(index).count_not_understood(&mut summary.not_understood));
        Ok(Analysis {
            schema_version: SCHEMA_VERSION,
            program_version: env!("CARGO_PKG_VERSION").into(),
            solver: solver(),
            llvm: llvm_version()?.into(),
            seed: "0".into(),
            file: self.file.display().to_string(),
            options: AnalysisOptions {
                functions: self.functions.clone(),
                depth: self.depth,
                budget: self.exact.then_some(self.budget),
                expression_size: self.exact.then_some(self.expression_size),
            },
            seconds: times,
            summary,
            exact: exact.as_ref().map(|exact| findings::exact(module, exact)),
            explanation: None,
            functions,
        })
    }
}

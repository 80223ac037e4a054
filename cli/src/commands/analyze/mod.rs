//! `soundbits analyze`

mod describe;
mod example;
mod explain;
mod findings;
mod listing;
mod select;
mod spelling;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use itertools::Itertools;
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
    /// LLVM IR as text or bitcode, or `-` for standard input. Of several files, only the summary is printed
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Show only this function. It can be repeated
    #[arg(long = "function", value_name = "NAME")]
    functions: Vec<String>,
    /// Print only the simplifications and the summary, without the IR
    #[arg(long)]
    summary: bool,
    /// Show the chain of rules behind this value's facts
    #[arg(long, value_name = "%VALUE", conflicts_with_all = ["summary", "exact"])]
    explain: Option<String>,
    /// How many lines --explain may take. It goes as deep as fits
    #[arg(long, value_name = "N", requires = "explain", default_value_t = explain::LINES)]
    lines: usize,
    /// Write a small function before and after the simplification that is listed under this name
    #[arg(long, value_name = "%NAME", conflicts_with_all = ["summary", "exact", "explain", "depth"])]
    example: Option<String>,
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
        self.files.iter().try_for_each(|file| destination.spare(file))?;
        destination.admit(Kind::Report("analyze"))?;
        let (is_alone, is_about_one) = (self.files.len() == 1, self.explain.is_some() || self.example.is_some());
        ensure!(is_alone || !is_about_one, "--explain and --example take one file");
        self.files
            .iter()
            .duplicates()
            .try_for_each(|file| Err(anyhow::anyhow!("{} is given twice", file.display())))?;
        let is_listed =
            is_alone && !self.summary && !is_about_one && !matches!(destination, Destination::StandardOutput);

        let (mut wanted, mut whole, mut listed) = (select::Functions::new(&self.functions), None::<Analysis>, None);
        for (file, is_last) in self.files.iter().zip((0..self.files.len()).rev().map(|left| left == 0)) {
            let start = Instant::now();
            let (mut module, listing) = Self::read(file, context.input, is_listed || self.example.is_some())?;
            let (read, kept) = (seconds(start.elapsed()), wanted.among(&module));
            if is_last {
                wanted.check()?;
            }
            let mut analysis = self.jobs.run(|| self.analyze(file, &mut module, listing.as_ref(), kept))?.0?;
            analysis.seconds.read = read;
            match &mut whole {
                Some(whole) => whole.add(analysis),
                None => whole = Some(analysis),
            }
            listed = listing.filter(|_| is_listed).map(|listing| (listing, module));
        }

        let report = Stored::Analyze(whole.expect("there is a file"));
        let Stored::Analyze(analysis) = &report else { unreachable!("it was just made so") };
        let text = std::fmt::from_fn(|out| match &listed {
            Some((listing, module)) => listing::write(out, listing, module, analysis),
            None if self.summary || !is_alone => out.write_str(&for_terminal(&analysis.findings("").to_string())),
            None => out.write_str(&for_terminal(&analysis.to_string())),
        });
        destination.deliver(&report, text, context.output)?;
        Ok(report.status())
    }

    fn read(file: &Path, standard_input: &mut dyn Read, is_listed: bool) -> Result<(Module, Option<Listing>)> {
        let input = open_ir(file, standard_input)?;
        if !is_listed {
            return Ok((input.read()?, None));
        }
        let (module, listing) = input.read_with_listing()?;
        Ok((module, Some(listing)))
    }

    /// Facts cross calls, so the whole module is analysed before it loses the functions that are not `kept`.
    fn analyze(
        &self,
        file: &Path,
        module: &mut Module,
        listing: Option<&Listing>,
        mut kept: Vec<bool>,
    ) -> Result<Analysis> {
        let (start, options) = (Instant::now(), Options { depth: self.depth });
        let explained = self.explain.as_deref().map(|name| select::value(module, &mut kept, name)).transpose()?;
        let facts = analyze(module, &options);
        let shown = self.example.as_deref().map(|name| example::find(module, &facts, &mut kept, name)).transpose()?;
        let facts = Vec::from_iter(facts.into_iter().zip(&kept).filter(|it| *it.1).map(|it| it.0));
        let mut kept = kept.into_iter();
        module.retain_functions(|_| kept.next() == Some(true));
        let analysis = self.report(file, module, &facts, start)?;
        let explain = |value| explain::explanation((module, &facts[0]), self.lines, value, &options);
        let example = shown.zip(listing).map(|(found, listing)| example::write(module, &facts[0], listing, found));
        Ok(Analysis { explanation: explained.map(explain).transpose()?, example: example.transpose()?, ..analysis })
    }

    fn report(&self, file: &Path, module: &Module, facts: &[Facts], start: Instant) -> Result<Analysis> {
        let demands: Vec<_> =
            (&module.functions, facts).into_par_iter().map(|(it, facts)| demanded_bits(it, facts)).collect();
        let mut times = Seconds { analyze: seconds(start.elapsed()), ..Seconds::default() };

        let start = Instant::now();
        let budget = Budget { units: self.budget, size: self.expression_size as usize };
        let exact = self.exact.then(|| {
            let reached = |(function, facts): (&Function, &Facts)| {
                facts.order().iter().map(|&block| function.instructions(block).count()).sum::<usize>()
            };
            let instructions = module.functions.iter().zip(facts).map(reached).sum();
            let progress =
                Progress::over("searching", count(module.functions.len(), "function"), instructions, "instruction");
            exact(module, facts, budget, &|function| progress.advance(&Name('@', &function.name).to_string()))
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
            file: file.display().to_string(),
            other_files: Vec::new(),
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
            example: None,
            functions,
        })
    }
}

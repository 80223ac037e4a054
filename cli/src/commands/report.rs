//! `soundbits report`

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use soundbits_reports::{Baseline, Status, Stored};

use super::Context;
use super::inputs::{read_report, unusable_baseline};
use super::outputs::OutputOptions;
use crate::output::print;

const MOST_FILES: usize = 4096;

#[derive(clap::Args)]
pub struct Show {
    /// Reports that --json wrote, or `-` for standard input
    #[arg(value_name = "FILE", required_unless_present = "schema")]
    files: Vec<PathBuf>,
    /// Check the runs against this report of `prove` or `precision`. Give it twice for both
    #[arg(long = "baseline", value_name = "FILE")]
    baselines: Vec<PathBuf>,
    /// Print the JSON Schema of reports
    #[arg(long, exclusive = true)]
    schema: bool,
    #[command(flatten)]
    outputs: OutputOptions,
}

impl Show {
    pub fn run(self, context: Context) -> Result<Status> {
        if self.schema {
            return print(context.output, Stored::schema()).map(|()| Status::Holds);
        }
        ensure!(self.files.len() <= MOST_FILES, "at most {MOST_FILES} reports can be read at once");
        let outputs = self.outputs.open(self.files.iter().chain(&self.baselines))?;
        let files = self.files.iter().map(|path| Ok((path.display().to_string(), read_report(path, context.input)?)));
        let (names, mut runs): (Vec<_>, Vec<_>) = Stored::gather(files.collect::<Result<_>>()?)?.into_iter().unzip();
        if let (true, [first, second, ..]) = (outputs.needs_one_run(), &runs[..]) {
            let difference = first.difference(second).unwrap_or_default();
            bail!("cannot merge {} with {}: they differ in {difference}", names[1], names[0]);
        }
        let mut commands = Vec::new();
        for path in &self.baselines {
            let baseline = read_report(path, context.input)?;
            ensure!(!commands.contains(&baseline.command()), "two baselines are of `{}`", baseline.command());
            commands.push(baseline.command());
            check_against(baseline, &mut runs).with_context(|| unusable_baseline(path))?;
        }
        outputs.deliver(&runs, context.output)
    }
}

fn check_against(baseline: Stored, runs: &mut [Stored]) -> Result<()> {
    let command = baseline.command();
    let alike: Vec<_> = runs.iter_mut().filter(|run| run.command() == command).collect();
    ensure!(!alike.is_empty(), "it is a report of `{command}`, and no other is, so nothing would be compared");
    for run in alike {
        match run {
            Stored::Prove(report) => Baseline::new(baseline.clone())?.annotate_whole(report),
            Stored::Precision(report) => {
                let baseline = Baseline::new(baseline.clone())?;
                let plan = Vec::from_iter(report.results.iter().map(|it| (it.rule.as_str(), it.shape, it.method)));
                let lacking = baseline.admit(&plan, &report.options, &report.seed)?;
                baseline.annotate(report, lacking);
            }
            _ => bail!("it is not a report of `soundbits prove` or `soundbits precision`"),
        }
    }
    Ok(())
}

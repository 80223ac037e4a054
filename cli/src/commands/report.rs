//! `soundbits report`

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use soundbits_reports::{Baseline, Report, Status, Stored, Tracked};

use super::baseline::MissingOption;
use super::context::Context;
use super::inputs::{read_report, unusable_baseline};
use super::kind::Kind;
use super::outputs::{OutputOptions, Outputs};
use crate::output::print;

const MOST_FILES: usize = 4096;

#[derive(clap::Args)]
pub struct Show {
    /// Reports that --json wrote, or `-` for standard input
    #[arg(value_name = "FILE", required_unless_present = "schema")]
    files: Vec<PathBuf>,
    /// Check the runs against this report of `prove` or `precision`. Give it twice for both
    #[arg(id = "baseline", long, value_name = "FILE")]
    baselines: Vec<PathBuf>,
    #[command(flatten)]
    missing: MissingOption,
    /// Print the JSON Schema of reports
    #[arg(long, exclusive = true)]
    schema: bool,
    #[command(flatten)]
    pub(super) outputs: OutputOptions,
}

impl Show {
    pub fn run(self, mut context: Context) -> Result<Status> {
        if self.schema {
            return print(context.output, Stored::schema()).map(|()| Status::Holds);
        }
        ensure!(self.files.len() <= MOST_FILES, "at most {MOST_FILES} reports can be read at once");
        let outputs = self.outputs.open_for_merging(&self.files, &self.baselines)?;
        let files = self.files.iter().map(|path| Ok((path.display().to_string(), read_report(path, context.input)?)));
        let files = files.collect::<Result<_>>()?;
        // A JSON report is one run.
        let mut runs = match self.outputs.json_path() {
            Some(_) => vec![Stored::gather_one(files)?],
            None => Stored::gather(files)?.into_iter().map(|(_, run)| run).collect(),
        };
        let mut commands = Vec::new();
        for path in &self.baselines {
            let baseline = read_report(path, context.input)?;
            ensure!(!commands.contains(&baseline.command()), "two baselines are of `{}`", baseline.command());
            commands.push(baseline.command());
            self.check_against(&baseline, &mut runs).with_context(|| unusable_baseline(path))?;
        }
        self.spare_other_results(&outputs, &runs[0], &mut context)?;
        outputs.deliver(&runs, context.output)
    }

    /// Fails if the JSON would replace a report that may have been meant as an input.
    fn spare_other_results(&self, outputs: &Outputs, run: &Stored, context: &mut Context) -> Result<()> {
        let json = outputs.json();
        json.admit(Kind::Report(run.command()))?;
        let is_read = outputs.replaces_baseline() || self.files.iter().any(|file| json.replaces(file));
        let is_report =
            |file: &&Path| File::open(file).is_ok_and(|it| Stored::command_of(BufReader::new(it)).is_some());
        let Some(file) = json.file().filter(|_| !is_read).filter(is_report) else { return Ok(()) };
        let replacing = || format!("the output would replace {}", file.display());
        let earlier = read_report(file, context.input).with_context(replacing)?;
        // That is how a shell writes out `--json *.json`. Elsewhere, a result that differs is only a newer one.
        let leads_inputs = context.arguments.windows(2).any(|pair| {
            self.outputs.json_path().is_some_and(|it| it == pair[0]) && self.files.iter().any(|it| *it == pair[1])
        });
        let Some(subject) = earlier.lost_in(run, leads_inputs) else { return Ok(()) };
        bail!(
            "{}, whose result for {subject} the inputs lack: give it as an input too, name another file, or remove it",
            replacing()
        )
    }

    fn check_against(&self, baseline: &Stored, runs: &mut [Stored]) -> Result<()> {
        let command = baseline.command();
        let alike: Vec<_> = runs.iter_mut().filter(|run| run.command() == command).collect();
        ensure!(!alike.is_empty(), "it is a report of `{command}`, and no other is, so nothing would be compared");
        for run in alike {
            match run {
                Stored::Prove(report) => self.expecting(baseline, report)?.annotate(report),
                Stored::Precision(report) => {
                    let baseline = self.expecting(baseline, report)?;
                    let plan = Vec::from_iter(report.results.iter().map(|it| (it.rule.as_str(), it.shape, it.method)));
                    baseline.admit(&plan, &report.options, &report.seed)?;
                    baseline.annotate(report);
                }
                _ => bail!("it is not a report of `soundbits prove` or `soundbits precision`"),
            }
        }
        Ok(())
    }

    fn expecting<E: Tracked>(&self, baseline: &Stored, run: &Report<E>) -> Result<Baseline<E>> {
        let mut baseline = Baseline::new(baseline.clone())?;
        self.missing.expect(&mut baseline, run.results.iter().map(E::place), &run.options, None)?;
        Ok(baseline)
    }
}

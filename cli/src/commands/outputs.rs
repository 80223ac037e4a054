//! The forms in which a command can write its report.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use soundbits_reports::{Format, Status, Stored};

use super::destination::{Destination, JsonOption};
use super::kind::Kind;
use crate::output::{print, say};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    #[command(flatten)]
    json: JsonOption,
    /// Write JUnit XML, with a test case for each rule, to FILE or `-`
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a Markdown summary that fits GITHUB_STEP_SUMMARY to FILE or `-`
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Write CSV, with a row for each result, to FILE or `-`
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one self-contained page to FILE or `-`
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the tables in LaTeX to FILE or `-`
    #[arg(long, value_name = "FILE")]
    latex: Option<PathBuf>,
    /// Write the charts of precision against width, as one picture, to FILE or `-`
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print a GitHub annotation at the line of each rule that does not hold
    #[arg(long, visible_alias = "github")]
    annotations: bool,
}

/// Places that were found to be writable.
pub struct Outputs {
    json: Destination,
    rendered: Vec<(Format, Destination)>,
    annotations: bool,
    /// Whether the JSON goes where the run's baseline is.
    replaces_baseline: bool,
}

/// An error after the results were written, as far as they could be.
#[derive(Debug)]
struct Late(Error);

impl fmt::Display for Late {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:#}", self.0)
    }
}

impl std::error::Error for Late {}

impl OutputOptions {
    /// Finds out, before the work of `command` starts, whether all can be written. None may replace one of the
    /// `inputs`, and only JSON the `baseline`.
    pub fn open<'a>(
        &self,
        command: &'static str,
        baseline: Option<&'a PathBuf>,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Outputs> {
        let json = self.json.open()?;
        inputs.into_iter().try_for_each(|input| json.spare(input))?;
        json.admit(Kind::Report(command))?;
        self.open_beside(json, &Vec::from_iter(baseline), &[])
    }

    /// Likewise for a command that reads `reports`, whose kind its JSON will have.
    pub fn open_for_merging(&self, reports: &[PathBuf], baselines: &[PathBuf]) -> Result<Outputs> {
        self.open_beside(self.json.open()?, &Vec::from_iter(baselines), reports)
    }

    fn open_beside(&self, json: Destination, baselines: &[&PathBuf], reports: &[PathBuf]) -> Result<Outputs> {
        let mut taken = Vec::from_iter(baselines.iter().copied().chain(reports).map(PathBuf::as_path));
        taken.extend(self.json.path().filter(|_| json.file().is_some()));
        let mut rendered = Vec::new();
        for (format, path) in self.rendered() {
            let destination = Destination::open(path)?;
            let is_taken = taken.iter().any(|other| destination.replaces(other));
            ensure!(!is_taken, "{} would replace a report or another output", path.display());
            destination.admit(Kind::Rendered(format))?;
            taken.extend(destination.file().and(Some(path)));
            rendered.push((format, destination));
        }
        let replaces_baseline = baselines.iter().any(|baseline| json.replaces(baseline));
        let outputs = Outputs { json, rendered, annotations: self.annotations, replaces_baseline };
        ensure!(outputs.on_standard_output() <= 1, "only one format can go to standard output");
        Ok(outputs)
    }

    fn rendered(&self) -> impl Iterator<Item = (Format, &Path)> {
        let asked = [
            (Format::Junit, &self.junit),
            (Format::Markdown, &self.markdown),
            (Format::Csv, &self.csv),
            (Format::Html, &self.html),
            (Format::Latex, &self.latex),
            (Format::Svg, &self.svg),
        ];
        asked.into_iter().filter_map(|(format, path)| Some((format, path.as_deref()?)))
    }

    /// The file that `--json` names, as it was written.
    pub fn json_path(&self) -> Option<&Path> {
        self.json.path()
    }

    /// Puts `error` in place of the results that `command` did not give, so that no earlier run's pass for them.
    /// The JSON stays, as it cannot be made again from anything else.
    pub fn record(&self, command: &'static str, error: &Error) {
        for (format, path) in self.rendered().filter(|_| !error.is::<Late>()) {
            let Ok(file @ Destination::File(_)) = Destination::open(path) else { continue };
            if !self.json.path().is_some_and(|json| file.replaces(json)) {
                let text = format.render_error(command, &format!("{error:#}"));
                // The first error is the one to tell.
                let _ = file.write(Kind::Rendered(format), &mut io::sink(), |out| out.write_all(text.as_bytes()));
            }
        }
    }
}

impl Outputs {
    pub fn json(&self) -> &Destination {
        &self.json
    }

    pub fn replaces_baseline(&self) -> bool {
        self.replaces_baseline
    }

    fn on_standard_output(&self) -> usize {
        let destinations = self.rendered.iter().map(|(_, destination)| destination).chain([&self.json]);
        destinations.filter(|destination| matches!(destination, Destination::StandardOutput)).count()
    }

    /// Writes every form, and prints the tables unless one has taken their place. One that fails loses no other.
    ///
    /// # Errors
    /// Also if a rule was refused, once all is written.
    pub fn deliver(self, runs: &[Stored], output: &mut dyn Write) -> Result<Status> {
        let is_taken = self.on_standard_output() > 0;
        let mut written = match self.json.file().filter(|_| self.replaces_baseline) {
            Some(baseline) if runs[0].status() != Status::Holds || runs[0].unchecked() != Some(0) => {
                keep_baseline(baseline, &runs[0])
            }
            _ => self.json.store(&runs[0], output),
        };
        for (format, destination) in self.rendered {
            let text = format.render(runs);
            written =
                written.and(destination.write(Kind::Rendered(format), output, |out| out.write_all(text.as_bytes())));
        }
        let refusal = runs.iter().flat_map(Stored::refused).next();
        let has_only_refusal = matches!(runs, [run] if !run.has_results() && run.refused().len() == 1);
        if !is_taken && !has_only_refusal {
            written = written.and(print(output, Format::Tables.render(runs)));
        }
        if self.annotations {
            // GitHub's runner reads both streams.
            let stream: &mut dyn Write = if is_taken { &mut io::stderr() } else { output };
            written = written.and(print(stream, Format::Annotations.render(runs)));
        }
        written.and(refusal.map_or(Ok(()), |refusal| Err(anyhow!("{refusal}")))).map_err(Late)?;
        Ok(runs.iter().map(Stored::status).max().expect("there is a run"))
    }
}

/// Storing `run` would let the next one pass on less. That is an error, unless the run's own status says so.
fn keep_baseline(baseline: &Path, run: &Stored) -> Result<()> {
    let kept = format!("the baseline {} is left as it was", baseline.display());
    let how = "to replace it all the same, leave out --baseline";
    if run.status() == Status::Holds {
        bail!("{kept}, as this run lacks some of its entries: {how}");
    }
    say(format_args!("warning: {kept}, as this run does not pass: {how}"));
    Ok(())
}

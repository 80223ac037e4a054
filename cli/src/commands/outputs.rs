//! The forms in which a command can write its report.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use soundbits_reports::{Format, Status, Stored};

use crate::destination::{Destination, JsonOption, real_path};
use crate::output::print;

#[derive(clap::Args)]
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
    /// Print a GitHub annotation at the line of each rule that does not hold
    #[arg(long, visible_alias = "github")]
    annotations: bool,
}

/// Places that were found to be writable.
pub struct Outputs {
    json: Destination,
    rendered: Vec<(Format, Destination)>,
    annotations: bool,
}

impl OutputOptions {
    /// Finds out, before the work starts, whether all can be written. Only JSON may replace one of the `inputs`.
    pub fn open<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Outputs> {
        let asked = [
            (Format::Junit, &self.junit),
            (Format::Markdown, &self.markdown),
            (Format::Csv, &self.csv),
            (Format::Html, &self.html),
        ];
        let asked = asked.into_iter().filter_map(|(format, path)| Some((format, path.as_ref()?)));
        let rendered = asked.map(|(format, path)| Ok((format, Destination::open(path)?))).collect::<Result<_>>()?;
        let outputs = Outputs { json: self.json.open()?, rendered, annotations: self.annotations };
        ensure!(outputs.on_standard_output() <= 1, "only one format can go to standard output");

        let mut taken: Vec<PathBuf> = inputs.into_iter().map(|input| real_path(input)).collect();
        taken.extend(outputs.json.file().map(real_path));
        for file in outputs.rendered.iter().filter_map(|(_, destination)| destination.file()) {
            let real = real_path(file);
            ensure!(!taken.contains(&real), "{} would replace a report or another output", file.display());
            taken.push(real);
        }
        Ok(outputs)
    }
}

impl Outputs {
    /// The same, unless one would replace any of `inputs`, which are no reports of this command.
    pub fn sparing<'a>(self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        for input in inputs {
            self.destinations().try_for_each(|destination| destination.spare(input))?;
        }
        Ok(self)
    }

    fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.rendered.iter().map(|(_, destination)| destination).chain([&self.json])
    }

    /// A JSON report is one run.
    pub fn needs_one_run(&self) -> bool {
        !matches!(self.json, Destination::Nowhere)
    }

    fn on_standard_output(&self) -> usize {
        self.destinations().filter(|destination| matches!(destination, Destination::StandardOutput)).count()
    }

    /// Writes every form, and prints the tables unless one has taken their place. One that fails loses no other.
    pub fn deliver(self, runs: &[Stored], output: &mut dyn Write) -> Result<Status> {
        let is_taken = self.on_standard_output() > 0;
        let mut written = self.json.store(&runs[0], output);
        for (format, destination) in self.rendered {
            let text = format.render(runs);
            written = written.and(destination.write(output, |out| out.write_all(text.as_bytes())));
        }
        if !is_taken {
            written = written.and(print(output, Format::Tables.render(runs)));
        }
        if self.annotations {
            // GitHub's runner reads both streams.
            let stream: &mut dyn Write = if is_taken { &mut io::stderr() } else { output };
            written = written.and(print(stream, Format::Annotations.render(runs)));
        }
        written.map(|()| runs.iter().map(Stored::status).max().expect("there is a run"))
    }
}

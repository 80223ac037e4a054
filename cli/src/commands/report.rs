//! `soundbits report`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use soundbits_reports::{Status, Stored};

use super::Context;
use crate::output::{Destination, JsonOption, print};

/// Enough for an analysis of two million values.
const LARGEST_REPORT: u64 = 768 << 20;

#[derive(clap::Args)]
pub struct Show {
    /// Reports that --json wrote, or `-` for standard input
    #[arg(value_name = "FILE", required_unless_present = "schema")]
    files: Vec<PathBuf>,
    /// Print the JSON Schema of reports
    #[arg(long, exclusive = true)]
    schema: bool,
    #[command(flatten)]
    json: JsonOption,
}

impl Show {
    pub fn run(self, context: Context) -> Result<Status> {
        if self.schema {
            return print(context.output, Stored::schema()).map(|()| Status::Holds);
        }
        let destination = self.json.open()?;
        // Tables can show unlike runs one after another. A JSON report is one run.
        let must_merge = !matches!(destination, Destination::Nowhere);
        let mut runs: Vec<(&Path, Stored)> = Vec::new();
        for path in &self.files {
            let report = read(path, context.input)?;
            match runs.iter().position(|(_, run)| must_merge || run.difference(&report).is_none()) {
                Some(index) => {
                    let (first, run) = runs.remove(index);
                    let cannot_merge = || format!("cannot merge {} with {}", path.display(), first.display());
                    runs.insert(index, (first, run.merge(report).with_context(cannot_merge)?));
                }
                None => runs.push((path, report)),
            }
        }
        if must_merge {
            return context.finish(destination, &runs[0].1);
        }
        print(context.output, runs.iter().map(|(_, run)| run.to_string()).collect::<Vec<_>>().join("\n"))?;
        Ok(runs.iter().map(|(_, run)| run.status()).max().expect("a file is required"))
    }
}

/// The report at `path`, or in `input` if that is `-`.
pub fn read(path: &Path, input: &mut dyn Read) -> Result<Stored> {
    let parse = |source: &mut dyn Read| {
        let mut source = source.take(LARGEST_REPORT + 1);
        let text = io::read_to_string(&mut source);
        ensure!(source.limit() > 0, "a report has at most {} MiB", LARGEST_REPORT >> 20);
        Stored::from_json(&text?)
    };
    let report = if path == "-" {
        parse(input)
    } else {
        File::open(path).map_err(Into::into).and_then(|mut file| parse(&mut file))
    };
    report.with_context(|| format!("cannot read {}", path.display()))
}

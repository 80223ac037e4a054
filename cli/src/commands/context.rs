//! What every command works with.

use std::ffi::OsString;
use std::io::{Read, Write};

use anyhow::Result;
use soundbits_reports::{Entry, Options, Report, Status, Stored, Timings};

use super::catalog::Catalog;
use super::destination::Destination;
use super::options::{CacheOptions, Jobs};
use super::outputs::Outputs;
use crate::library::setup::Setup;
use crate::library::widths::Widths;

pub struct Context<'a> {
    /// How this program was called.
    pub program: String,
    /// The whole command line.
    pub arguments: Vec<OsString>,
    pub catalog: Catalog,
    pub input: &'a mut dyn Read,
    pub output: &'a mut dyn Write,
}

impl Context<'_> {
    pub fn setup(&self, widths: Widths, jobs: &Jobs, cache: &CacheOptions) -> Setup {
        let (cache, jobs, origins) = (cache.open(), jobs.jobs, self.catalog.origins.clone());
        Setup { cache, jobs, times_calls: true, shows_progress: true, widths, part: None, origins }
    }

    /// If `error` is that a rule could not be loaded, reports that, so that it shows in a merge with the rules that could.
    pub fn refuse<E: Entry>(
        self,
        error: anyhow::Error,
        seed: u64,
        options: Options,
        outputs: Outputs,
        store: fn(Report<E>) -> Stored,
    ) -> Result<Status> {
        let refusal: soundbits_reports::Refusal = error.downcast()?;
        let options = Options { rules: vec![refusal.rule.clone()], ..options };
        let mut report = self.catalog.origins.report(seed, options, Vec::new(), Some(Timings::default()));
        report.refused.insert(refusal);
        outputs.deliver(&[store(report)], self.output)
    }

    pub fn finish(self, destination: Destination, report: &Stored) -> Result<Status> {
        destination.deliver(report, report, self.output)?;
        Ok(report.status())
    }
}

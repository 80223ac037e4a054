//! Puts the reports of several files together into runs.

use anyhow::{Context, Error, Result};

use super::join::join;
use crate::Stored;

type Named = (String, Stored);

impl Stored {
    /// The runs among named reports. Shards are put together, and then so are reports that have no
    /// [`difference`](Self::difference). Each run has the name of its first report.
    ///
    /// # Errors
    /// If a shard is missing, or two reports disagree about a result.
    pub fn gather(files: Vec<Named>) -> Result<Vec<Named>> {
        let mut runs: Vec<Run> = Vec::new();
        for file in without_shards(files)? {
            match runs.iter().position(|run| run.merged.difference(&file.1).is_none()) {
                Some(index) => {
                    let run = runs.remove(index).with(file)?;
                    runs.insert(index, run);
                }
                None => runs.push(Run::new(file)),
            }
        }
        Ok(runs.into_iter().map(|run| (run.name, run.merged)).collect())
    }

    /// Likewise for reports that must be one run.
    ///
    /// # Errors
    /// Also if there is none, or two have a difference.
    pub fn gather_one(files: Vec<Named>) -> Result<Self> {
        let mut files = without_shards(files)?.into_iter();
        let first = files.next().context("there is no report")?;
        Ok(files.try_fold(Run::new(first), Run::with)?.merged)
    }
}

fn without_shards(files: Vec<Named>) -> Result<Vec<Named>> {
    let (mut proving, mut measuring, mut whole) = (Vec::new(), Vec::new(), Vec::new());
    for (name, report) in files {
        match report {
            Stored::Prove(report) if report.shard.is_some() => proving.push((name, report)),
            Stored::Precision(report) if report.shard.is_some() => measuring.push((name, report)),
            report => whole.push((name, report)),
        }
    }
    let proved = join(proving)?.into_iter().map(|(name, report)| (name, Stored::Prove(report)));
    let measured = join(measuring)?.into_iter().map(|(name, report)| (name, Stored::Precision(report)));
    Ok(proved.chain(measured).chain(whole).collect())
}

struct Run {
    name: String,
    merged: Stored,
    /// What it was merged from, once there are two, so that a conflict names the file that has it.
    parts: Vec<Named>,
}

impl Run {
    fn new((name, merged): Named) -> Self {
        Self { name, merged, parts: Vec::new() }
    }

    fn with(mut self, (name, report): Named) -> Result<Self> {
        if self.parts.is_empty() {
            self.parts.push((self.name.clone(), self.merged.clone()));
        }
        let blame = |error: Error| {
            let conflict = |(other, part): &Named| Some((other.clone(), part.clone().merge(report.clone()).err()?));
            let (other, error) = self.parts.iter().find_map(conflict).unwrap_or((self.name.clone(), error));
            error.context(format!("cannot merge {name} with {other}"))
        };
        self.merged = self.merged.merge(report.clone()).map_err(blame)?;
        self.parts.push((name, report));
        Ok(self)
    }
}

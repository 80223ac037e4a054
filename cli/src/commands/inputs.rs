//! The files that commands read. For each, `-` is standard input.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use soundbits_llvm::{Input, ReadError};
use soundbits_reports::{Baseline, LARGEST_REPORT, Stored, Tracked};

use super::completeness;

pub fn open_ir(path: &Path, input: &mut dyn Read) -> Result<Input, ReadError> {
    if path == "-" { Input::new("<stdin>", input) } else { Input::open(path) }
}

pub fn unusable_baseline(baseline: &Path) -> String {
    format!("cannot use the baseline {}", baseline.display())
}

pub fn read_baseline<E: Tracked>(path: &Path, input: &mut dyn Read) -> Result<Baseline<E>> {
    Baseline::new(read_report(path, input)?).with_context(|| unusable_baseline(path))
}

pub fn read_report(path: &Path, input: &mut dyn Read) -> Result<Stored> {
    let report = Stored::from_json(&read_text(path, input)?).and_then(|it| completeness::check(&it).map(|()| it));
    report.with_context(|| format!("cannot read {}", path.display()))
}

/// A file that may be a report.
pub fn read_text(path: &Path, input: &mut dyn Read) -> Result<String> {
    let fits = |bytes: u64| {
        ensure!(bytes <= LARGEST_REPORT, "it is too large: the limit is {} MiB", LARGEST_REPORT >> 20);
        Ok(())
    };
    let parse = |source: &mut dyn Read, size: u64| {
        fits(size)?;
        let mut source = BufReader::new(source.take(LARGEST_REPORT + 1));
        // What starts wrong is refused before the rest is read, which may have no end.
        ensure!(!source.fill_buf()?.contains(&0), "it is not UTF-8 text");
        let mut text = String::new();
        text.try_reserve_exact(size as usize)?;
        let read = source.read_to_string(&mut text);
        fits(LARGEST_REPORT + 1 - source.into_inner().limit())?;
        read?;
        Ok(text)
    };
    let from_file = || {
        let mut file = File::open(path)?;
        let size = file.metadata()?.len();
        parse(&mut file, size)
    };
    let text = if path == "-" { parse(input, 0) } else { from_file() };
    text.with_context(|| format!("cannot read {}", path.display()))
}

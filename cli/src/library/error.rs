//! Why a call gave no report.

use std::io;
use std::path::PathBuf;

use soundbits_domain::MAX_WIDTH;
use soundbits_verify::measure::TooLarge;
use soundbits_verify::measure::compare::CompareError;
use soundbits_verify::measure::precision::MOST_LISTED;

/// Why a call gave no report. An unsound rule is no error: see the report's [`status`](crate::reports::Report::status).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("there is no rule to check")]
    NoRule,
    #[error("there is no width to check at")]
    NoWidth,
    #[error("{0} is not a width from 1 to {MAX_WIDTH}")]
    Width(u32),
    #[error("{rule} does not exist at width {widths}")]
    Absent { rule: String, widths: String },
    /// One name stands for two rules, two operations or two domains.
    #[error("{0}")]
    Clash(String),
    /// The operands cannot be read, or do not fit the rule.
    #[error("{0}")]
    Operands(String),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("a run lists at most {MOST_LISTED} cases: select fewer rules, widths or samples")]
    TooManyListed,
    #[error(transparent)]
    Compare(#[from] CompareError),
    #[error("cannot write the queries")]
    Queries(#[source] io::Error),
    #[error("cannot read {}", file.display())]
    Read { file: PathBuf, source: io::Error },
    #[error("cannot start the threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

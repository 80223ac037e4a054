//! Why a file cannot be read.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Why IR could not be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    /// LLVM's library is missing or unsuitable. The text says what to install.
    #[error("{0}")]
    NoLlvm(String),
    /// The file cannot be read, or is not valid IR.
    #[error("{file}{place}: {cause}")]
    #[expect(missing_docs, reason = "the names say it")]
    BadFile { file: String, place: Place, cause: String },
}

/// Where in a file a fault is. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// Anywhere.
    File,
    /// On this line.
    Line(usize),
    /// On this line, in this column.
    Column(usize, usize),
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File => Ok(()),
            Self::Line(line) => write!(out, ":{line}"),
            Self::Column(line, column) => write!(out, ":{line}:{column}"),
        }
    }
}

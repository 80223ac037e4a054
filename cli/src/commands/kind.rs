//! The kinds of file that commands write. An output replaces only a file of its own kind.

use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::path::Path;

use soundbits_reports::{Format, Stored};

/// Every format has named itself by then.
const START_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Kind {
    /// The JSON of this command.
    Report(&'static str),
    Rendered(Format),
}

impl Kind {
    /// Whether the file at `path` is of this kind, or has nothing to lose.
    pub fn may_replace(self, path: &Path) -> io::Result<bool> {
        let mut file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
            opened => opened?,
        };
        let mut start = Vec::new();
        file.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        if start.trim_ascii().is_empty() && file.metadata()?.len() <= START_BYTES {
            return Ok(true);
        }
        file.rewind()?;
        Ok(match self {
            Self::Report(command) => Stored::command_of(BufReader::new(file)).is_some_and(|it| it == command),
            Self::Rendered(Format::Markdown) if is_step_summary(path) => true,
            Self::Rendered(format) => format.wrote(&String::from_utf8_lossy(&start)),
        })
    }
}

/// GitHub makes this file for one step's Markdown, whoever writes it.
fn is_step_summary(path: &Path) -> bool {
    std::env::var_os("GITHUB_STEP_SUMMARY").is_some_and(|summary| path == summary)
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Report(command) => write!(out, "a report of `soundbits {command}`"),
            Self::Rendered(format) => write!(out, "a file that --{} wrote", format!("{format:?}").to_lowercase()),
        }
    }
}

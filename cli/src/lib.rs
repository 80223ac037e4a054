//! The `soundbits` command line, over any list of rules.
//!
//! ```
//! use soundbits::{Rule, Status};
//!
//! let mut output = Vec::new();
//! let arguments = ["soundbits", "eval", "add", "01?0", "0001"];
//! let status = soundbits::run(Rule::shipped(), arguments, &mut std::io::empty(), &mut output)?;
//! assert_eq!((status, output.as_slice()), (Status::Holds, &b"01?1\n"[..]));
//! # anyhow::Ok(())
//! ```

mod case;
mod catalog;
mod commands;
mod describe;
mod interrupt;
mod lines;
#[cfg(doctest)]
mod manual;
mod output;
mod progress;
mod widths;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
pub use soundbits_reports::Status;
pub use soundbits_verify::Rule;

use crate::catalog::Catalog;
use crate::commands::{Arguments, Context};

/// The whole of a program that offers the command line over `rules`.
pub fn main(rules: Vec<Rule>) -> ExitCode {
    ExitCode::from(match run(rules, std::env::args_os(), &mut io::stdin().lock(), &mut io::stdout().lock()) {
        Ok(Status::Holds) => 0,
        Ok(Status::Fails) => 1,
        Ok(Status::Undecided) => 3,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            output::say(format_args!("error: {error:#}"));
            2
        }
    })
}

/// Runs one command line, which starts with the program's name, over `rules`. Progress and
/// warnings go to standard error.
///
/// # Errors
/// For bad usage, bad input and output that cannot be written. A request for help is a
/// [`clap::Error`] too.
pub fn run(
    rules: Vec<Rule>,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> Result<Status> {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let Arguments { command, peers } = Arguments::try_parse_from(&arguments)?;
    let program = arguments[0].to_string_lossy().into_owned();
    command.run(Context { program, catalog: Catalog::new(rules, &peers)?, input, output })
}

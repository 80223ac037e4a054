//! The commands, and what they share.

mod analyze;
mod baseline;
mod catalog;
mod compare;
mod completeness;
mod completions;
mod context;
mod destination;
mod eval;
mod harvest;
mod import;
mod init;
mod inputs;
mod interrupt;
mod kind;
mod lines;
mod list;
mod options;
mod outputs;
mod patch;
mod precision;
mod project;
mod prove;
mod report;
mod selection;

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::slice;
use std::sync::LazyLock;

use anyhow::Result;
use clap::Parser;
use soundbits_reports::Status;
use soundbits_verify::Rule;

use self::catalog::Catalog;
use self::context::Context;
use self::outputs::OutputOptions;
use crate::library::describe::solver;
use crate::library::origins::{Origins, quoted};

const HELP: &str = "\
A rule is DOMAIN/OP[.FLAG...][@VARIANT], as in add.nsw or known-bits/mul@fast. A selection also
takes `core`, a domain, a glob, `shipped` for all of soundbits' own, or `past-bugs` for the rules
that are known to be wrong.

Exit status:
  0  everything asked for holds
  1  a rule is unsound, lost precision, or is missing from a run whose baseline has it
  2  bad usage or bad input
  3  nothing is refuted, but something is undecided";

static LONG_VERSION: LazyLock<String> = LazyLock::new(|| format!("{}\n{}", env!("CARGO_PKG_VERSION"), solver()));

/// Proves compilers' bit-level analyses sound, and measures their precision.
#[derive(clap::Parser)]
#[command(name = "soundbits", version, long_version = LONG_VERSION.as_str(), after_help = HELP)]
struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Load black-box rules from a shared library, which runs its code
    #[arg(long = "peer", global = true, value_name = "FILE", display_order = 100)]
    pub peers: Vec<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the rules
    List(list::List),
    /// Prove rules sound, optimal or monotone
    Prove(prove::Prove),
    /// Measure rules against the best result
    Precision(precision::Precision),
    /// Run a rule on operands, or on each line of standard input
    Eval(eval::Eval),
    /// Show which of two rules is more precise, and where
    Compare(compare::Compare),
    /// Write a first manifest, so that --project can check the code in this folder
    Init(init::Init),
    /// Find the facts about each value in LLVM IR
    Analyze(analyze::Analyze),
    /// Record the operands that rules meet in LLVM IR, for precision and compare
    Harvest(harvest::Harvest),
    /// Show and merge stored JSON reports
    Report(report::Show),
    /// Print a script with which a shell completes commands, options and rules
    Completions(completions::Completions),
}

impl Command {
    /// Its name and its outputs, if it writes more formats than JSON.
    pub fn outputs(&self) -> Option<(&'static str, OutputOptions)> {
        let (name, outputs) = match self {
            Self::Prove(command) => ("prove", &command.outputs),
            Self::Precision(command) => ("precision", &command.outputs),
            Self::Compare(command) => ("compare", &command.outputs),
            Self::Harvest(command) => ("harvest", &command.outputs),
            Self::Report(command) => ("report", &command.outputs),
            Self::List(_) | Self::Eval(_) | Self::Init(_) | Self::Analyze(_) | Self::Completions(_) => return None,
        };
        Some((name, outputs.clone()))
    }

    pub fn run(self, context: Context) -> Result<Status> {
        match self {
            Self::List(command) => command.run(context),
            Self::Prove(command) => command.run(context),
            Self::Precision(command) => command.run(context),
            Self::Compare(command) => command.run(context),
            Self::Eval(command) => command.run(context),
            Self::Init(command) => command.run(context),
            Self::Analyze(command) => command.run(context),
            Self::Harvest(command) => command.run(context),
            Self::Report(command) => command.run(context),
            Self::Completions(command) => command.run(context),
        }
    }
}

/// Runs a command line. Replays start with `program`, or else with its first word.
pub fn run(
    rules: Vec<Rule>,
    arguments: Vec<OsString>,
    program: Option<String>,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> Result<Status> {
    let Arguments { command, peers } = Arguments::try_parse_from(&arguments)?;
    let called = arguments[0].to_string_lossy().into_owned();
    let origins =
        Origins { program: program.unwrap_or_else(|| quoted(slice::from_ref(&called))), ..Origins::default() };
    let (outputs, catalog) = (command.outputs(), Catalog::new(rules, &peers, origins));
    let ended = catalog.and_then(|catalog| command.run(Context { program: called, arguments, catalog, input, output }));
    if let (Err(error), Some((name, outputs))) = (&ended, outputs) {
        outputs.record(name, error);
    }
    ended
}

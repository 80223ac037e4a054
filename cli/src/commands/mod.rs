//! The commands, and what they share.

mod eval;
mod list;
mod prove;
mod report;

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use soundbits_reports::{Counterexample, Entry, Options, Report, SCHEMA_VERSION, Status, Stored, Timings};
use soundbits_transfer::Shape;
use soundbits_verify::kernel::solver_version;
use soundbits_verify::{Known, Rule};

use crate::catalog::Catalog;
use crate::output::Destination;
use crate::{case, describe};

const HELP: &str = "\
A rule is DOMAIN/OP[.FLAG...][@VARIANT], as in add.nsw or known-bits/mul@fast. A selection also
takes `core`, a domain or a glob.

Exit status:
  0  everything asked for holds
  1  a rule is unsound, or precision fell below the baseline
  2  bad usage or bad input
  3  nothing is refuted, but something is undecided";

/// Proves compilers' bit-level analyses sound, and measures their precision.
#[derive(clap::Parser)]
#[command(name = "soundbits", version, after_help = HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the rules
    List(list::List),
    /// Prove rules sound
    Prove(prove::Prove),
    /// Run a rule on operands, or on each line of standard input
    Eval(eval::Eval),
    /// Show and merge stored JSON reports
    Report(report::Show),
}

impl Command {
    pub fn run(self, context: Context) -> Result<Status> {
        match self {
            Self::List(command) => command.run(context),
            Self::Prove(command) => command.run(context),
            Self::Eval(command) => command.run(context),
            Self::Report(command) => command.run(context),
        }
    }
}

/// What every command works with.
pub struct Context<'a> {
    /// How this program was called.
    pub program: String,
    pub catalog: Catalog,
    pub input: &'a mut dyn Read,
    pub output: &'a mut dyn Write,
}

impl Context<'_> {
    fn report<E: Entry>(&self, seed: u64, options: Options, results: Vec<E>) -> Result<Report<E>> {
        let report = Report {
            schema_version: SCHEMA_VERSION,
            program_version: env!("CARGO_PKG_VERSION").into(),
            solver: format!("Z3 {}", solver_version().trim_start_matches("Z3 ")),
            peers: BTreeMap::new(),
            seed: seed.to_string(),
            options,
            results,
            timings: None,
        };
        report.sorted()
    }

    fn finish(self, destination: Destination, report: &Stored) -> Result<Status> {
        destination.deliver(report, report, self.output)?;
        Ok(report.status())
    }

    /// A shell command that runs `rule` on `operands`.
    fn replay(&self, rule: &Rule, operands: &[Known], shape: Shape) -> String {
        let start = [&self.program, "eval", "--best", &rule.name].map(String::from);
        let words: Vec<_> = start.into_iter().chain(case::words(rule.operation.signature, operands, shape)).collect();
        shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str)).expect("only nul is refused")
    }

    fn counterexample(&self, rule: &Rule, found: &soundbits_verify::prove::Counterexample) -> Counterexample {
        Counterexample {
            operands: found.operands.iter().map(ToString::to_string).collect(),
            inputs: found.inputs.iter().map(ToString::to_string).collect(),
            claimed: found.claimed.to_string(),
            actual: found.actual.to_string(),
            wrong_bit: found.wrong_bit,
            best: None,
            source: describe::source(rule),
            replay: self.replay(rule, &found.operands, found.shape),
        }
    }
}

/// The `--jobs` option.
#[derive(clap::Args)]
struct Jobs {
    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` on a pool of that many threads.
    fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<(T, Timings)> {
        let start = Instant::now();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        let pool = pool.stack_size(STACK_BYTES).build().context("cannot start the threads")?;
        let result = pool.install(work);
        Ok((
            result,
            Timings { seconds: seconds(start.elapsed()), jobs: pool.current_num_threads(), ..Timings::default() },
        ))
    }
}

/// Z3 recurses over terms, and expects as much stack as a main thread has.
const STACK_BYTES: usize = 8 << 20;

fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

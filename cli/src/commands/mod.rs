//! The commands, and what they share.

mod analyze;
mod baseline;
mod compare;
mod completeness;
mod completions;
mod eval;
mod harvest;
mod inputs;
mod list;
mod options;
mod outputs;
mod precision;
mod prove;
mod report;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;
use soundbits_reports::{Counterexample, Entry, Options, Report, SCHEMA_VERSION, Status, Stored, Timings};
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::brief_bracket;
use soundbits_verify::rule::fault::contain;
use soundbits_verify::{Rule, Value};

use self::outputs::{OutputOptions, Outputs};
use crate::catalog::Catalog;
use crate::destination::Destination;
use crate::{case, describe, solver};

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
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Load black-box rules from a shared library, which runs its code
    #[arg(long = "peer", global = true, value_name = "FILE", display_order = 100)]
    pub peers: Vec<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the rules
    List(list::List),
    /// Prove rules sound
    Prove(prove::Prove),
    /// Measure rules against the best result
    Precision(precision::Precision),
    /// Run a rule on operands, or on each line of standard input
    Eval(eval::Eval),
    /// Show which of two rules is more precise, and where
    Compare(compare::Compare),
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
            Self::List(_) | Self::Eval(_) | Self::Analyze(_) | Self::Completions(_) => return None,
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
            Self::Analyze(command) => command.run(context),
            Self::Harvest(command) => command.run(context),
            Self::Report(command) => command.run(context),
            Self::Completions(command) => command.run(context),
        }
    }
}

/// What every command works with.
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
    fn report<E: Entry>(
        &self,
        seed: u64,
        options: Options,
        results: Vec<E>,
        timings: Option<Timings>,
    ) -> Result<Report<E>> {
        self.catalog.check_peers()?;
        let report = Report {
            schema_version: SCHEMA_VERSION,
            program_version: env!("CARGO_PKG_VERSION").into(),
            solver: solver(),
            peers: self.catalog.peer_versions(),
            imports: self.catalog.imports().map(|it| (it.rule.clone(), it.description.clone())).collect(),
            seed: seed.to_string(),
            // Only a run over widths has results that its options promise.
            result_count: (!options.widths.is_empty()).then_some(results.len()),
            options,
            shard: None,
            baseline: None,
            baseline_entries: BTreeMap::new(),
            unchecked: None,
            results,
            refused: BTreeSet::new(),
            missing: BTreeSet::new(),
            sources: BTreeMap::new(),
            fingerprints: BTreeMap::new(),
            timings,
        };
        report.sorted()
    }

    /// If `error` is that a rule could not be loaded, reports that, so that it shows in a merge with the rules that could.
    fn refuse<E: Entry>(
        self,
        error: anyhow::Error,
        seed: u64,
        options: Options,
        outputs: Outputs,
        store: fn(Report<E>) -> Stored,
    ) -> Result<Status> {
        let refusal: soundbits_reports::Refusal = error.downcast()?;
        let options = Options { rules: vec![refusal.rule.clone()], ..options };
        let mut report = self.report(seed, options, Vec::new(), Some(Timings::default()))?;
        report.refused.insert(refusal);
        outputs.deliver(&[store(report)], self.output)
    }

    fn finish(self, destination: Destination, report: &Stored) -> Result<Status> {
        destination.deliver(report, report, self.output)?;
        Ok(report.status())
    }

    /// A shell command that runs `rule` on `operands`.
    fn replay(&self, rule: &Rule, operands: &[Value], shape: Shape) -> String {
        let mut words = [&self.program, "eval", "--best"].map(String::from).to_vec();
        if let Some(file) = self.catalog.peer_file(rule) {
            words.extend(["--peer".into(), file.display().to_string()]);
        }
        match self.catalog.imports().find(|import| rule.is_interpreted() && import.rule == rule.name) {
            Some(import) => words.extend_from_slice(&import.words),
            None => words.push(rule.name.clone()),
        }
        words.extend(case::words(rule.operation.signature, operands, shape));
        shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str)).expect("only nul is refused")
    }

    fn counterexample(&self, rule: &Rule, found: &soundbits_verify::prove::Counterexample) -> Box<Counterexample> {
        let best = contain(rule, || brief_bracket(rule, &found.operands, found.shape)).unwrap_or_default();
        let is_defined = rule.operation.apply(&found.inputs, found.shape).defined;
        let blamed = found.defect.as_ref().and_then(|defect| defect.location.as_ref());
        let choices =
            (!found.choices.is_empty()).then(|| format!(" --choices {}", describe::texts(&found.choices).join(",")));
        Box::new(Counterexample {
            operands: describe::texts(&found.operands),
            inputs: describe::texts(&found.inputs),
            claimed: found.claimed.to_string(),
            actual: if is_defined { found.actual.to_string() } else { "none".into() },
            defect: found.defect.as_ref().map(ToString::to_string),
            wrong_bit: found.wrong_bit(),
            best: best.is_settled().then(|| best.to_string()),
            source: blamed.map(ToString::to_string).or_else(|| describe::source(rule)),
            replay: self.replay(rule, &found.operands, found.shape) + &choices.unwrap_or_default(),
        })
    }
}

//! A report of any command, as it is kept in a file.

use std::{fmt, io};

use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analyze::Analysis;
use crate::compare::Comparison;
use crate::eval::Evaluation;
use crate::harvest::Case;
use crate::list::Listing;
use crate::precision::Measurement;
use crate::prove::Proof;
use crate::{Entry, Report, SCHEMA_VERSION, Shard, Status, json, limits, shard};

macro_rules! commands {
    ($($command:literal $variant:ident: $entry:ty,)*) => {
        /// A report that soundbits wrote.
        #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
        #[serde(tag = "command")]
        #[schemars(title = "soundbits report")]
        pub enum Stored {$(
            #[doc = concat!("From `soundbits ", $command, "`.")]
            #[serde(rename = $command)]
            $variant(Report<$entry>),
        )*
            /// From `soundbits analyze`.
            #[serde(rename = "analyze")]
            Analyze(Analysis),
        }

        impl Stored {
            pub(crate) fn parse(command: &str, text: &str) -> Result<Self> {
                match command {
                    $($command => Ok(Self::$variant(serde_json::from_str(text)?)),)*
                    "analyze" => Ok(Self::Analyze(serde_json::from_str(text)?)),
                    _ => bail!("no report of the command {command:?} is known to this version of soundbits"),
                }
            }

            fn checked(self) -> Result<Self> {
                match self {
                    $(Self::$variant(report) => {
                        report.shard.iter().try_for_each(Shard::check)?;
                        report.results.iter().try_for_each(Entry::check)?;
                        report.sorted().map(Self::$variant)
                    })*
                    Self::Analyze(_) => Ok(self),
                }
            }

            /// The command that wrote it.
            pub fn command(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $command,)*
                    Self::Analyze(_) => "analyze",
                }
            }

            /// What made it.
            pub(crate) fn footer(&self) -> String {
                match self {
                    $(Self::$variant(report) => report.footer(),)*
                    Self::Analyze(it) => format!("soundbits {}, LLVM {}", it.program_version, it.llvm),
                }
            }

            /// Each result as JSON, with what it amounts to.
            pub(crate) fn results(&self) -> Box<dyn Iterator<Item = (Status, Value)> + '_> {
                match self {
                    $(Self::$variant(report) => Box::new(report.results.iter().map(|it| (it.status(), json!(it)))),)*
                    Self::Analyze(analysis) => Box::new(analysis.functions.iter().flat_map(|function| {
                        function.values.iter().map(|value| {
                            let mut fields = json!(value);
                            fields["function"] = json!(function.name);
                            (Status::Holds, fields)
                        })
                    })),
                }
            }

            /// What the results amount to.
            pub fn status(&self) -> Status {
                match self {
                    $(Self::$variant(report) => report.status(),)*
                    Self::Analyze(_) => Status::Holds,
                }
            }

            /// What keeps the two from being parts of one run, if anything does.
            pub fn difference(&self, other: &Self) -> Option<&'static str> {
                match (self, other) {
                    $((Self::$variant(ours), Self::$variant(theirs)) => ours.difference(theirs),)*
                    (Self::Analyze(_), Self::Analyze(_)) => {
                        Some("the run that they are from, and analyses are not merged")
                    }
                    _ => Some("command"),
                }
            }

            /// One report with the results of both.
            ///
            /// # Errors
            /// If they have a [`difference`](Self::difference), or disagree about a result.
            pub fn merge(self, other: Self) -> Result<Self> {
                match (self.difference(&other), self, other) {
                    $((None, Self::$variant(ours), Self::$variant(theirs)) => ours.merge(theirs).map(Self::$variant),)*
                    (difference, ..) => bail!("they differ in {}", difference.unwrap_or_default()),
                }
            }
        }

        /// The tables for people.
        impl fmt::Display for Stored {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$variant(report) => report.fmt(out),)*
                    Self::Analyze(analysis) => analysis.fmt(out),
                }
            }
        }
    };
}

commands! {
    "list" List: Listing,
    "prove" Prove: Proof,
    "precision" Precision: Measurement,
    "eval" Eval: Evaluation,
    "compare" Compare: Comparison,
    "harvest" Harvest: Case,
}

/// All that a later version is sure to keep.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    schema_version: u32,
    command: Option<String>,
}

impl Stored {
    /// Reads a report of this version or an earlier one. Fields that it does not know are ignored.
    ///
    /// # Errors
    /// If the text is anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let Header { schema_version, command } = serde_json::from_str(text).context("not a soundbits report")?;
        ensure!(schema_version > 0, "there is no schema version 0");
        ensure!(
            schema_version <= SCHEMA_VERSION,
            "it has schema version {schema_version}, and this soundbits reads up to {SCHEMA_VERSION}: use a newer one"
        );
        limits::check_json(text)?;
        Self::parse(&command.context("missing field `command`")?, text)?.checked()
    }

    /// The runs among named reports. Shards are put together, and then so are reports that have no
    /// [`difference`](Self::difference). Each run has the name of its first report.
    ///
    /// # Errors
    /// If a shard is missing, or two reports disagree about a result.
    pub fn gather(files: Vec<(String, Self)>) -> Result<Vec<(String, Self)>> {
        let (mut proving, mut measuring, mut whole) = (Vec::new(), Vec::new(), Vec::new());
        for (name, report) in files {
            match report {
                Self::Prove(report) if report.shard.is_some() => proving.push((name, report)),
                Self::Precision(report) if report.shard.is_some() => measuring.push((name, report)),
                report => whole.push((name, report)),
            }
        }
        let proved = shard::join(proving)?.into_iter().map(|(name, report)| (name, Self::Prove(report)));
        let measured = shard::join(measuring)?.into_iter().map(|(name, report)| (name, Self::Precision(report)));
        let mut runs: Vec<(String, Self)> = Vec::new();
        for (name, report) in proved.chain(measured).chain(whole) {
            match runs.iter().position(|(_, run)| run.difference(&report).is_none()) {
                Some(index) => {
                    let (first, run) = runs.remove(index);
                    let merged = run.merge(report).with_context(|| format!("cannot merge {name} with {first}"))?;
                    runs.insert(index, (first, merged));
                }
                None => runs.push((name, report)),
            }
        }
        Ok(runs)
    }

    /// The JSON text, with a line for each result.
    pub fn to_json(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.write_json(&mut text).expect("a report's keys are strings");
        text
    }

    /// Writes what [`to_json`](Self::to_json) gives, without holding it all.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: impl io::Write) -> io::Result<()> {
        // An analysis has its results in a list for each function.
        json::write_lines(self, if let Self::Analyze(_) = self { 4 } else { 2 }, out)
    }

    /// The JSON Schema of every report.
    pub fn schema() -> String {
        format!("{:#}\n", schemars::schema_for!(Self).as_value())
    }
}

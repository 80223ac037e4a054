//! A report of any command, as it is kept in a file.

use std::io;

use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::analyze::Analysis;
use super::header::{self, Header};
use super::{json, limits};
use crate::compare::Comparison;
use crate::eval::Evaluation;
use crate::harvest::Case;
use crate::list::Listing;
use crate::precision::Measurement;
use crate::prove::Proof;
use crate::{Entry, Refusal, Report, SCHEMA_VERSION, Status};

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
                    $(Self::$variant(report) => report.checked().map(Self::$variant),)*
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








            /// Something that it has a result for and `later` has not, or if they must be `equal`, has another for.
            pub fn lost_in(&self, later: &Self, equal: bool) -> Option<String> {
                match (self, later) {
                    $((Self::$variant(ours), Self::$variant(theirs)) => ours.lost_in(theirs, equal),)*
                    (Self::Analyze(ours), Self::Analyze(theirs)) => {
                        let is_kept = |file: &&String| **file == theirs.file || theirs.other_files.contains(file);
                        let is_changed = equal && ours.functions != theirs.functions;
                        [&ours.file].into_iter().chain(&ours.other_files).find(|file| is_changed || !is_kept(file)).cloned()
                    }
                    _ => Some(format!("`{}`", self.command())),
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

/// One expression for a report of results, whichever command's it is, and another for an analysis.
macro_rules! on_report {
    ($stored:expr, $report:pat => $of_report:expr, $analysis:pat => $of_analysis:expr) => {
        match $stored {
            Stored::List($report) => $of_report,
            Stored::Prove($report) => $of_report,
            Stored::Precision($report) => $of_report,
            Stored::Compare($report) => $of_report,
            Stored::Eval($report) => $of_report,
            Stored::Harvest($report) => $of_report,
            Stored::Analyze($analysis) => $of_analysis,
        }
    };
}
pub(crate) use on_report;

impl Stored {
    /// What the results amount to.
    pub fn status(&self) -> Status {
        on_report!(self, report => report.status(), _ => Status::Holds)
    }

    /// The rules that could not be checked at all.
    pub fn refused(&self) -> Vec<&Refusal> {
        on_report!(self, report => report.refused.iter().collect(), _ => Vec::new())
    }

    /// Whether it is a report of results, and has any.
    pub fn has_results(&self) -> bool {
        on_report!(self, report => !report.results.is_empty(), _ => false)
    }

    /// How many entries of its baseline were not checked, if it had one.
    pub fn unchecked(&self) -> Option<usize> {
        on_report!(self, report => report.unchecked, _ => None)
    }

    /// Each result as JSON, with what it amounts to.
    pub(crate) fn results(&self) -> Box<dyn Iterator<Item = (Status, Value)> + '_> {
        let fields = |function: &str, value| {
            let mut fields = json!(value);
            fields["function"] = json!(function);
            (Status::Holds, fields)
        };
        on_report!(self,
            report => Box::new(report.results.iter().map(|it| (it.status(), json!(it)))),
            analysis => Box::new(
                analysis.functions.iter().flat_map(move |it| it.values.iter().map(move |value| fields(&it.name, value)))
            )
        )
    }

    /// The command that wrote `source`, if that starts as a report does. No more is read than it takes to tell.
    pub fn command_of(source: impl io::BufRead) -> Option<String> {
        header::command_of(source)
    }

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

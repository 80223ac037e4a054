//! A report of any command, as it is kept in a file.

use std::{fmt, io};

use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::analyze::Analysis;
use crate::compare::Comparison;
use crate::eval::Evaluation;
use crate::list::Listing;
use crate::precision::Measurement;
use crate::prove::Proof;
use crate::{Report, SCHEMA_VERSION, Status, json};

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
            fn parse(command: &str, text: &str) -> Result<Self> {
                match command {
                    $($command => Ok(Self::$variant(serde_json::from_str::<Report<_>>(text)?.sorted()?)),)*
                    "analyze" => Ok(Self::Analyze(serde_json::from_str(text)?)),
                    _ => bail!("no report of the command {command:?} is known to this version of soundbits"),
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
                    (Self::Analyze(_), Self::Analyze(_)) => Some("the run that they are from, and analyses are not merged"),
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
        Self::parse(&command.context("missing field `command`")?, text)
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

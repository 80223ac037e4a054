//! `soundbits.toml`, as it is written.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::{Spanned, Value};

use super::ProjectError;

/// The name of a manifest in a project's folder.
pub const MANIFEST: &str = "soundbits.toml";
const LARGEST: u64 = 1 << 20;

pub type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Contents {
    pub name: Text,
    pub sources: Spanned<Vec<Text>>,
    #[serde(default)]
    pub linked: Vec<Text>,
    #[serde(default)]
    pub flags: Vec<Text>,
    pub root: Option<Text>,
    pub helpers: Option<Text>,
    #[serde(default)]
    pub library: Vec<Text>,
    pub configure: Option<Text>,
    pub compiler: Option<Text>,
    #[serde(default, rename = "state")]
    pub states: Vec<StateEntry>,
    #[serde(default, rename = "operation")]
    pub operations: Vec<OperationEntry>,
    #[serde(default, rename = "stub")]
    pub stubs: Vec<StubEntry>,
    #[serde(default, rename = "rule")]
    pub rules: Vec<RuleEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct StateEntry {
    pub name: Text,
    #[serde(rename = "type")]
    pub ty: Option<Text>,
    #[serde(default)]
    pub facts: Vec<Spanned<BTreeMap<String, Value>>>,
    #[serde(default)]
    pub fields: Vec<Text>,
    pub width: Option<Spanned<u32>>,
    #[serde(default)]
    pub extend: Extension,
    #[serde(default)]
    pub fits: bool,
    #[serde(default)]
    pub may_be_empty: bool,
    pub init: Option<Text>,
    pub make: Option<Text>,
    #[serde(default)]
    pub getters: BTreeMap<String, Text>,
    pub invariant: Option<Text>,
    pub contains: Option<Text>,
    pub when: Option<Text>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Extension {
    #[default]
    Zero,
    Sign,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct OperationEntry {
    pub name: Text,
    pub value: Text,
    pub only_if: Option<Text>,
    pub state: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct StubEntry {
    pub functions: Vec<Text>,
    pub by: Option<Text>,
    pub when: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RuleEntry {
    pub operation: Spanned<Value>,
    pub variant: Option<Text>,
    pub widths: Spanned<Value>,
    pub from: Option<Spanned<Value>>,
    pub code: Text,
    pub state: Option<Text>,
    pub operands: Option<Spanned<Vec<Text>>>,
    pub same: Option<Spanned<bool>>,
    pub returns: Option<Text>,
    pub refines: Option<Spanned<Vec<Text>>>,
    pub requires: Option<Text>,
    pub only_if: Option<Text>,
    pub contract: Option<Text>,
    pub when: Option<Text>,
}

pub struct Manifest {
    /// What messages call it.
    pub shown: String,
    pub file: PathBuf,
    pub folder: PathBuf,
    pub contents: Contents,
    pub text: String,
}

/// Some of the project's code, and the manifest's line that it starts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    pub text: String,
    pub line: usize,
}

impl Manifest {
    pub fn read(file: &Path, shown: String) -> Result<Self, ProjectError> {
        let mut text = String::new();
        let read = File::open(file).and_then(|opened| opened.take(LARGEST + 1).read_to_string(&mut text));
        if read.map_err(ProjectError::file("read", file))? as u64 > LARGEST {
            return Err(ProjectError::Manifest { file: shown, line: 1, cause: "a manifest has at most 1 MiB".into() });
        }
        let contents = toml::from_str(&text).map_err(|error| ProjectError::Manifest {
            file: shown.clone(),
            line: line_at(&text, error.span().map_or(0, |span| span.start)),
            cause: error.message().trim().into(),
        })?;
        let file = std::path::absolute(file).map_err(ProjectError::file("find", file))?;
        Ok(Self { shown, folder: file.parent().unwrap_or(&file).into(), file, contents, text })
    }

    pub fn line<T>(&self, value: &Spanned<T>) -> usize {
        line_at(&self.text, value.span().start)
    }

    pub fn error<T>(&self, value: &Spanned<T>, cause: impl Into<String>) -> ProjectError {
        self.error_at(self.line(value), cause)
    }

    pub fn error_at(&self, line: usize, cause: impl Into<String>) -> ProjectError {
        ProjectError::Manifest { file: self.shown.clone(), line, cause: cause.into() }
    }

    /// A string of several lines drops a line break that follows its opening quotes.
    pub fn snippet(&self, text: &Text) -> Snippet {
        let starts_below =
            self.text[text.span()].lines().next().is_some_and(|first| ["\"\"\"", "'''"].contains(&first));
        Snippet { text: text.get_ref().replace("\r\n", "\n"), line: self.line(text) + usize::from(starts_below) }
    }

    /// Fit for a rule's name, and one word to a shell.
    pub fn word<'a, T>(&self, place: &Spanned<T>, text: &'a str) -> Result<&'a str, ProjectError> {
        let is_allowed = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
        match text.len() <= 48
            && text.starts_with(|it: char| it.is_ascii_alphanumeric())
            && text.chars().all(is_allowed)
        {
            true => Ok(text),
            false => {
                Err(self.error(place, format!("{text:?} is no name: use up to 48 ASCII letters, digits, - and _")))
            }
        }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl Snippet {
    /// With each `${key}` replaced.
    pub fn with(&self, key: &str, value: impl ToString) -> Self {
        Self { text: self.text.replace(&format!("${{{key}}}"), &value.to_string()), line: self.line }
    }
}

//! The names of rules: `DOMAIN/OP[.FLAG...][@VARIANT]`.

use std::fmt;

use anyhow::{Result, ensure};
use soundbits_domain::{Domain, KnownBitsDomain};

pub const DEFAULT_DOMAIN: &str = KnownBitsDomain::NAME;

/// No name is nearly this long, and the search for a suggestion takes time in proportion.
const LONGEST: usize = 200;

/// The parts of a name, or of a glob.
pub struct Name<'a> {
    pub domain: &'a str,
    /// With its flags, in order.
    pub operation: String,
    pub variant: Option<&'a str>,
}

impl<'a> Name<'a> {
    pub fn split(text: &'a str) -> Self {
        let (domain, rest) = text.split_once('/').unwrap_or((DEFAULT_DOMAIN, text));
        let (operation, variant) = rest.split_once('@').map_or((rest, None), |(first, last)| (first, Some(last)));
        let mut parts: Vec<&str> = operation.split('.').collect();
        // A wildcard among the flags stands for whatever is in its place.
        if !parts[1..].iter().any(|flag| flag.contains(['*', '?', '['])) {
            parts[1..].sort_unstable();
        }
        Self { domain, operation: parts.join("."), variant }
    }

    /// A name that a new rule may have.
    pub fn parse(text: &'a str) -> Result<Self> {
        check_length(text)?;
        let name = Self::split(text);
        let dotted = [name.operation.as_str()].into_iter().chain(name.variant).flat_map(|part| part.split('.'));
        ensure!(
            dotted.chain([name.domain]).all(is_word),
            "{text:?} is no name: write DOMAIN/OP[.FLAG...][@VARIANT], each part of letters, digits, - and _"
        );
        Ok(name)
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.domain, self.operation)?;
        self.variant.map_or(Ok(()), |variant| write!(out, "@{variant}"))
    }
}

/// Whether `text` is one word to a shell, and no option.
pub fn is_word(text: &str) -> bool {
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
    !text.is_empty() && !text.starts_with('-') && text.chars().all(is_allowed)
}

pub fn check_length(text: &str) -> Result<()> {
    ensure!(text.len() <= LONGEST, "a rule's name has at most {LONGEST} characters");
    Ok(())
}

/// The one spelling of a name or a glob: with its domain, and with its flags in order.
pub fn full_name(name: &str) -> String {
    Name::split(name).to_string()
}

/// `name` without the domain that goes without saying.
pub fn short_name(name: &str) -> &str {
    name.strip_prefix(DEFAULT_DOMAIN).and_then(|rest| rest.strip_prefix('/')).unwrap_or(name)
}

/// The one of `names` that `text` may be a slip for.
pub fn nearest<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lowercase = text.to_lowercase();
    // Among names that are as many edits away, prefer those that start alike.
    let distances = names.map(|name| {
        (strsim::osa_distance(&lowercase, name) as f64 - strsim::jaro_winkler(&lowercase, name) / 2.0, name)
    });
    let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.filter(|&(distance, _)| distance <= (text.len() as f64 / 3.0).max(1.0)).map(|(_, name)| name)
}

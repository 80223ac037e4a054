//! Rules' names, as users write them.

use anyhow::{Result, ensure};
use soundbits_transfer::Name;

/// No name is nearly this long, and the search for a suggestion takes time in proportion.
const LONGEST: usize = 200;

/// The [full name](full_name) of `text`, if a new rule may have it.
pub fn new_name(text: &str) -> Result<String> {
    check_length(text)?;
    let name = Name::parse(text);
    let variant = name.variant.into_iter().flat_map(|variant| variant.split('.'));
    ensure!(
        name.words().chain(variant).chain([name.domain]).all(is_word),
        "{text:?} is no name: write DOMAIN/OP[.FLAG...][@VARIANT], each part of letters, digits, - and _"
    );
    Ok(full_name(text))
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
    let name = Name::parse(name);
    let mut words = Vec::from_iter(name.words());
    // A wildcard among the flags stands for whatever is in its place.
    if !words[1..].iter().any(|flag| flag.contains(['*', '?', '['])) {
        words[1..].sort_unstable();
    }
    Name { operation: &words.join("."), ..name }.to_string()
}

/// `name` without the domain that goes without saying.
pub fn short_name(name: &str) -> &str {
    name.strip_prefix(Name::DEFAULT_DOMAIN).and_then(|rest| rest.strip_prefix('/')).unwrap_or(name)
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

//! What a selection says of a rule by its name alone, as for a rule that is gone.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use glob::Pattern;
use soundbits_transfer::Name;
use soundbits_verify::Rule;

use crate::name::{full_name, new_name};

/// Selects the known-wrong rules.
pub const PAST_BUGS: &str = "past-bugs";

/// Selects every rule that soundbits ships as sound, in another crate's program too.
pub const ALL_SHIPPED: &str = "shipped";

pub const CORE: [&str; 16] = [
    "and", "or", "xor", "shl", "lshr", "ashr", "add", "sub", "mul", "urem", "srem", "zext", "sext", "trunc", "select",
    "phi",
];

static KNOWN_WRONG: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| Rule::known_wrong().into_iter().map(|rule| rule.name).collect());

/// Which terms can select a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Any,
    /// Those with an `@`, as for a peer's.
    Variant,
    /// Its own name, as for an imported one.
    Name,
}

/// Terms in one spelling, with `core` written out.
pub struct Selection(BTreeSet<String>);

impl Selection {
    pub fn new(terms: &[String]) -> Self {
        let written_out =
            terms.iter().flat_map(|term| if term == "core" { CORE.to_vec() } else { vec![term.as_str()] });
        Self(written_out.map(full_name).collect())
    }

    /// The terms that are no globs.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|term| new_name(term).is_ok())
    }

    /// Whether it has every term of `other`. No term at all stands for everything.
    pub fn includes(&self, other: &Self) -> bool {
        self.0.is_empty() || !other.0.is_empty() && other.0.is_subset(&self.0)
    }

    /// Whether a term would select a rule of this name, if there were one.
    pub fn selects(&self, rule: &str, reach: Reach) -> bool {
        let (name, is_wrong) = (full_name(rule), KNOWN_WRONG.contains(rule));
        let has = |term: &str| self.0.contains(&full_name(term));
        let is_plain = reach == Reach::Any && !is_wrong;
        let is_glob_for = |term: &String| {
            (is_plain || term.contains('@')) && Pattern::new(term).is_ok_and(|pattern| pattern.matches(&name))
        };
        has(rule)
            || is_wrong && has(PAST_BUGS)
            || is_plain && (has(ALL_SHIPPED) || has(Name::parse(rule).domain))
            || reach != Reach::Name && self.0.iter().any(is_glob_for)
    }
}

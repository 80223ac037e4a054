//! Which engine a rule gets.

use soundbits_domain::{Domain, KnownBitsDomain};

use super::any_domain::AnyDomainEngine;
use super::engine::Engine;
use super::known_bits::KnownBitsEngine;
use crate::Rule;

/// Each serves the rules whose operands and result are all of its domain.
const ACCELERATORS: [(&str, &dyn Engine); 1] = [(KnownBitsDomain::NAME, &KnownBitsEngine)];

pub(super) fn engine_for(rule: &Rule) -> &'static dyn Engine {
    ACCELERATORS.into_iter().find(|(domain, _)| rule.is_within(domain)).map_or(&AnyDomainEngine, |(_, engine)| engine)
}

/// Whether a best result for `rule` mostly takes microseconds, so that many samples can be afforded.
pub fn has_cheap_cases(rule: &Rule) -> bool {
    engine_for(rule).has_cheap_cases()
}

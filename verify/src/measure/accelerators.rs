//! Which engine a rule gets.

use soundbits_domain::{DemandedDomain, Domain, KnownBitsDomain};

use super::any_domain::{ANY_DOMAIN, DEMANDED_BITS};
use super::engine::Engine;
use super::known_bits::KnownBitsEngine;
use crate::Rule;

pub(super) fn engine_for(rule: &Rule) -> &'static dyn Engine {
    let is_backward = rule.result.name() == DemandedDomain::<1>::NAME;
    if rule.is_within(KnownBitsDomain::NAME) {
        &KnownBitsEngine
    } else if is_backward && rule.operands[1..].iter().all(|it| it.name() == KnownBitsDomain::NAME) {
        &DEMANDED_BITS
    } else {
        &ANY_DOMAIN
    }
}

/// Whether a best result for `rule` mostly takes microseconds, so that many samples can be afforded.
pub fn has_cheap_cases(rule: &Rule) -> bool {
    engine_for(rule).has_cheap_cases()
}

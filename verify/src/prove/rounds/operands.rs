//! The two operands of a rule that has known bits among its facts.

use soundbits_domain::{Bits128, Word};
use soundbits_kernel::term::Term;

use crate::prove::claim::Claim;
use crate::rule::value::AnyDomain;

/// An operand in one run: a member, and the bits that are unknown.
pub type Drawn = (u128, u128);

pub struct Operands {
    pub width: u32,
    domains: [AnyDomain; 2],
    /// The known ones of each, its greatest member by its known bits, and its input.
    pub terms: [[Term; 3]; 2],
}

impl Operands {
    pub fn of(claim: &Claim) -> Option<Self> {
        let ((rule, shape), width) = (claim.rule.as_ref()?, claim.input_width);
        let (operands, inputs) = rule.variables(*shape);
        let domains: [AnyDomain; 2] = rule.operands[..].try_into().ok()?;
        rule.result.known_bits(&rule.result.fill(width, |width| Term::new(width, 0)))?;
        let terms = |side: usize| {
            let bits = domains[side].known_bits(&operands[side]).filter(|_| inputs[side].width() == width)?;
            Some([bits.ones(), !bits.zeros(), inputs[side]])
        };
        Some(Self { width, domains, terms: [terms(0)?, terms(1)?] })
    }

    /// The values of the rule's variables in one run.
    pub fn variables(&self, drawn: [Drawn; 2]) -> Vec<u128> {
        let word = |value| Bits128::from_u128(self.width, value);
        let around = |(domain, (member, unknown)): (AnyDomain, Drawn)| {
            domain.covering(&[member, member & !unknown, member | unknown].map(word)).packed.words
        };
        let words = self.domains.into_iter().zip(drawn).flat_map(around);
        words.chain(drawn.map(|(member, _)| word(member))).map(|word| word.unsigned()).collect()
    }
}

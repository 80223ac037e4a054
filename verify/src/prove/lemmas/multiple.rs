//! A multiple keeps its factor's trailing zeros.

use super::lemma::{by_bit_blasting, fact};
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;
use soundbits_domain::Word;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Prop, Term};

/// Whether `x` has at least the trailing zeros of `p`.
pub fn is_multiple(x: Term, p: Term) -> Prop {
    (x & !p.fill_up()).is_zero()
}

/// A multiple of `y` has at least its trailing zeros.
pub fn multiple(prover: &Prover, factor: Term, y: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| is_multiple(operands[0] * operands[1], operands[1]);
    fact(prover, "multiple-keeps-zeros", &[factor, y], statement, by_bit_blasting)
}

//! The precondition of a function that takes its amount as a plain integer.

use std::fmt;

use soundbits_domain::{Bits128, KnownBits, Operand, Packed, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_verify::rule::Precondition;

/// The operand at `place` is a constant up to `greatest`.
#[derive(Clone, Copy)]
pub struct PlainAmount {
    pub place: usize,
    pub greatest: u64,
}

impl PlainAmount {
    fn allows<W: Word>(self, operands: &[Packed<W>]) -> W::Bool {
        let amount = KnownBits::unpack(&operands[self.place]);
        amount.is_constant() & amount.ones().ule(amount.ones().constant(self.greatest))
    }
}

impl Precondition for PlainAmount {
    fn holds(&self, operands: &[Packed<Bits128>]) -> bool {
        self.allows(operands)
    }

    fn as_term(&self, operands: &[Packed<Term>]) -> Prop {
        self.allows(operands)
    }

    fn constant(&self) -> Option<(usize, u64)> {
        Some((self.place, self.greatest))
    }
}

impl fmt::Display for PlainAmount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the amount is a plain integer: a constant from 0 to {}", self.greatest)
    }
}

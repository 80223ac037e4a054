//! The rules for comparisons, for what follows from them, and for choices.

use soundbits_domain::{Abstract, Bits, NonZero, Range, Word};
use soundbits_transfer::{known_bits, non_zero, power_of_two, product, range, sign_bits};

use super::{Integer, Rules, truth};
use crate::ir::Predicate;

impl Rules {
    pub fn compare(&self, predicate: Predicate, a: Integer, b: Integer) -> Integer {
        use product::compare;
        truth(match predicate {
            Predicate::Eq => call!(self, "product/icmp-eq", compare::eq(a, b)),
            Predicate::Ne => call!(self, "product/icmp-ne", compare::ne(a, b)),
            Predicate::Ult => call!(self, "product/icmp-ult", compare::ult(a, b)),
            Predicate::Ule => call!(self, "product/icmp-ule", compare::ule(a, b)),
            Predicate::Ugt => call!(self, "product/icmp-ugt", compare::ugt(a, b)),
            Predicate::Uge => call!(self, "product/icmp-uge", compare::uge(a, b)),
            Predicate::Slt => call!(self, "product/icmp-slt", compare::slt(a, b)),
            Predicate::Sle => call!(self, "product/icmp-sle", compare::sle(a, b)),
            Predicate::Sgt => call!(self, "product/icmp-sgt", compare::sgt(a, b)),
            Predicate::Sge => call!(self, "product/icmp-sge", compare::sge(a, b)),
        })
    }

    /// `a`, given that it compares so with `b`.
    pub fn assume(&self, predicate: Predicate, a: Integer, b: Integer) -> Integer {
        use range::assume;
        if predicate == Predicate::Eq {
            return call!(self, "product/assume-eq", product::compare::assume_eq(a, b));
        }
        let b = b.range();
        let allowed = |a: Range<Bits>| match predicate {
            Predicate::Eq | Predicate::Ne => call!(self, "range/assume-ne", assume::ne(a, b)),
            Predicate::Ult => call!(self, "range/assume-ult", assume::ult(a, b)),
            Predicate::Ule => call!(self, "range/assume-ule", assume::ule(a, b)),
            Predicate::Ugt => call!(self, "range/assume-ugt", assume::ugt(a, b)),
            Predicate::Uge => call!(self, "range/assume-uge", assume::uge(a, b)),
            Predicate::Slt => call!(self, "range/assume-slt", assume::slt(a, b)),
            Predicate::Sle => call!(self, "range/assume-sle", assume::sle(a, b)),
            Predicate::Sgt => call!(self, "range/assume-sgt", assume::sgt(a, b)),
            Predicate::Sge => call!(self, "range/assume-sge", assume::sge(a, b)),
        };
        let (range, zero) = (allowed(a.range()), b.first().zero());
        // A range cannot lose a zero from its middle.
        let loses_zero = range.contains(zero) && !a.non_zero().holds() && allowed(Range::constant(zero)).is_empty();
        self.reduced_if_changed(a, a.with(range).with(a.non_zero().meet(NonZero::new(a.width(), loses_zero))))
    }

    pub fn join(&self, a: Integer, b: Integer) -> Integer {
        call!(self, "product/phi", product::choice::phi(a, b))
    }

    /// Whether joining `b` leaves each part of `a` as it is.
    pub fn covers(a: Integer, b: Integer) -> bool {
        known_bits::choice::phi(a.bits(), b.bits()) == a.bits()
            && range::choice::phi(a.range(), b.range()).words == a.range().words
            && sign_bits::choice::either(a.sign_bits(), b.sign_bits()).words == a.sign_bits().words
            && non_zero::choice::either(a.non_zero(), b.non_zero()).words == a.non_zero().words
            && power_of_two::choice::either(a.power_of_two(), b.power_of_two()).words == a.power_of_two().words
    }

    pub fn select(&self, condition: Integer, then: Integer, otherwise: Integer) -> Integer {
        call!(self, "product/select", product::choice::select(condition.bits(), then, otherwise))
    }

    pub fn widen_range(&self, old: Range<Bits>, new: Range<Bits>) -> Range<Bits> {
        call!(self, "range/widen", range::choice::widen(old, new))
    }
}

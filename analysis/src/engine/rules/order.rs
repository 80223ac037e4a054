//! The rules for comparisons, for what follows from them, and for choices.

use soundbits_domain::{Abstract, Native, NonZero, Range};
use soundbits_transfer::{known_bits, non_zero, power_of_two, range, sign_bits};

use super::{Integer, Rules, truth};
use soundbits_llvm::ir::Predicate;

impl<N: Native> Rules<N> {
    pub fn compare(&self, predicate: Predicate, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        truth(match predicate {
            Predicate::Eq => call!(self, product::IcmpEq(a, b)),
            Predicate::Ne => call!(self, product::IcmpNe(a, b)),
            Predicate::Ult => call!(self, product::IcmpUlt(a, b)),
            Predicate::Ule => call!(self, product::IcmpUle(a, b)),
            Predicate::Ugt => call!(self, product::IcmpUgt(a, b)),
            Predicate::Uge => call!(self, product::IcmpUge(a, b)),
            Predicate::Slt => call!(self, product::IcmpSlt(a, b)),
            Predicate::Sle => call!(self, product::IcmpSle(a, b)),
            Predicate::Sgt => call!(self, product::IcmpSgt(a, b)),
            Predicate::Sge => call!(self, product::IcmpSge(a, b)),
        })
    }

    /// `a`, given that it compares so with `b`.
    pub fn assume(&self, predicate: Predicate, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        if predicate == Predicate::Eq {
            return call!(self, product::AssumeEq(a, b));
        }
        let b = b.range();
        let allowed = |a: Range<N>| match predicate {
            Predicate::Eq | Predicate::Ne => call!(self, range::AssumeNe(a, b)),
            Predicate::Ult => call!(self, range::AssumeUlt(a, b)),
            Predicate::Ule => call!(self, range::AssumeUle(a, b)),
            Predicate::Ugt => call!(self, range::AssumeUgt(a, b)),
            Predicate::Uge => call!(self, range::AssumeUge(a, b)),
            Predicate::Slt => call!(self, range::AssumeSlt(a, b)),
            Predicate::Sle => call!(self, range::AssumeSle(a, b)),
            Predicate::Sgt => call!(self, range::AssumeSgt(a, b)),
            Predicate::Sge => call!(self, range::AssumeSge(a, b)),
        };
        let (range, zero) = (allowed(a.range()), b.first().zero());
        // A range cannot lose a zero from its middle.
        let loses_zero = range.contains(zero) && !a.non_zero().holds() && allowed(Range::constant(zero)).is_empty();
        self.reduced_if_changed(a, a.with(range).with(a.non_zero().meet(NonZero::new(a.width(), loses_zero))))
    }

    pub fn join(&self, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        call!(self, product::Phi(a, b))
    }

    /// A word each of whose bits is that of `a` or of `b`.
    pub fn either_bit(&self, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        self.reduce(Integer::from_part(call!(self, known_bits::Phi(a.bits(), b.bits()))))
    }

    /// Whether joining `b` leaves each part of `a` as it is.
    pub fn covers(a: Integer<N>, b: Integer<N>) -> bool {
        known_bits::choice::phi(a.bits(), b.bits()) == a.bits()
            && range::choice::phi(a.range(), b.range()).words == a.range().words
            && sign_bits::choice::either(a.sign_bits(), b.sign_bits()).words == a.sign_bits().words
            && non_zero::choice::either(a.non_zero(), b.non_zero()).words == a.non_zero().words
            && power_of_two::choice::either(a.power_of_two(), b.power_of_two()).words == a.power_of_two().words
    }

    pub fn select(&self, condition: Integer<N>, then: Integer<N>, otherwise: Integer<N>) -> Integer<N> {
        call!(self, product::Select(condition.bits(), then, otherwise))
    }

    pub fn widen_range(&self, old: Range<N>, new: Range<N>) -> Range<N> {
        call!(self, range::Widen(old, new))
    }
}

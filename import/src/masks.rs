//! What is plain about a word's bits. A proof of an import trusts this, so it calls none of the rules.

use soundbits_domain::{Bits128, Word};

/// The word has every bit of `must`, and none outside `may`. So those are also its least and its greatest value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Masks {
    pub must: Bits128,
    pub may: Bits128,
}

impl Masks {
    pub fn exactly(value: Bits128) -> Self {
        Self { must: value, may: value }
    }

    pub fn any(width: u32) -> Self {
        Self::within(!Bits128::new(width, 0))
    }

    fn within(may: Bits128) -> Self {
        Self { must: may.zero(), may }
    }

    fn at_most(greatest: Bits128) -> Self {
        Self::within(greatest.fill_down())
    }

    pub fn value(self) -> Option<Bits128> {
        (self.must == self.may).then_some(self.must)
    }

    fn open(self) -> Bits128 {
        self.must ^ self.may
    }

    /// For an operation in which setting a bit of the operand clears none of the result.
    pub fn map(self, operation: impl Fn(Bits128) -> Bits128) -> Self {
        Self { must: operation(self.must), may: operation(self.may) }
    }

    /// Likewise, with two operands.
    pub fn zip(self, other: Self, operation: impl Fn(Bits128, Bits128) -> Bits128) -> Self {
        Self { must: operation(self.must, other.must), may: operation(self.may, other.may) }
    }

    pub fn either(self, other: Self) -> Self {
        Self { must: self.must & other.must, may: self.may | other.may }
    }

    pub fn not(self) -> Self {
        Self { must: !self.may, may: !self.must }
    }

    fn around(value: Bits128, open: Bits128) -> Self {
        Self { must: value & !open, may: value | open }
    }

    pub fn xor(self, other: Self) -> Self {
        Self::around(self.must ^ other.must, self.open() | other.open())
    }

    /// A carry that is the same in the least and the greatest sum is the same in all.
    pub fn add(self, other: Self) -> Self {
        let (least, greatest) = (self.must + other.must, self.may + other.may);
        Self::around(least, self.open() | other.open() | (least ^ greatest))
    }

    pub fn sub(self, other: Self) -> Self {
        self.not().add(other).not()
    }

    /// Trailing zeros add up, and a product that cannot wrap is at most the greatest.
    pub fn mul(self, other: Self) -> Self {
        let above_zeros = (self.may.lowest_one() * other.may.lowest_one()).fill_up();
        let can_wrap = !self.may.mul_high(other.may).is_zero();
        Self::within(if can_wrap { above_zeros } else { above_zeros & (self.may * other.may).fill_down() })
    }

    pub fn mul_high(self, other: Self) -> Self {
        Self::at_most(self.may.mul_high(other.may))
    }

    /// A divisor that may be zero gives all ones here too.
    pub fn udiv(self, divisor: Self) -> Self {
        Self::at_most(self.may.udiv(divisor.must))
    }

    pub fn urem(self, divisor: Self) -> Self {
        Self::at_most(if divisor.must.is_zero() { self.may } else { self.may.umin(divisor.may - divisor.may.one()) })
    }

    pub fn shl(self, amount: Self) -> Self {
        let least = self.map(|mask| mask << amount.must);
        if amount.value().is_some() { least } else { Self::within(least.may.fill_up()) }
    }

    pub fn lshr(self, amount: Self) -> Self {
        let least = self.map(|mask| mask >> amount.must);
        if amount.value().is_some() { least } else { Self::at_most(least.may) }
    }

    pub fn ashr(self, amount: Self) -> Self {
        let least = self.map(|mask| mask.ashr(amount.must));
        if amount.value().is_some() { least } else { Self::at_most(least.may) }
    }

    pub fn equals(self, other: Self) -> Option<bool> {
        let difference = self.xor(other);
        if difference.may.is_zero() { Some(true) } else { (!difference.must.is_zero()).then_some(false) }
    }

    pub fn ult(self, other: Self) -> Option<bool> {
        if self.may.ult(other.must) { Some(true) } else { other.may.ule(self.must).then_some(false) }
    }

    pub fn slt(self, other: Self) -> Option<bool> {
        let sign = Self::exactly(self.must.sign_bit());
        self.xor(sign).ult(other.xor(sign))
    }
}

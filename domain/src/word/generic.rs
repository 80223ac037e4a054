use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use crate::abstraction::{Arguments, Hint};
use crate::float::Primitive;
use crate::{Abstract, Boolean, Choose, MAX_WIDTH, Outcome};

/// A bit-vector that knows its width.
///
/// Every operation is total and means what SMT-LIB says. Arithmetic wraps, `>>` is the logical
/// shift, and shifting by the width or more shifts everything out. Both operands of a binary
/// operation have one width.
pub trait Word:
    Choose<Self::Bool>
    + Not<Output = Self>
    + Neg<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    /// What comparisons give.
    type Bool: Boolean;
    /// Room for a [witness](mod@crate::contract) in an abstract value. Natively it has no size.
    type Witness: Copy + Default;

    /// The most bits of an operand of this type.
    const WIDEST: u32 = MAX_WIDTH;

    /// The low `width` bits of `value`, with zeros above its 64.
    fn new(width: u32, value: u64) -> Self;

    /// Likewise for a wider value.
    #[inline]
    fn from_u128(width: u32, value: u128) -> Self {
        match (value & !u128::MAX.unbounded_shl(width)) >> u64::BITS {
            0 => Self::new(width, value as u64),
            high => Self::new(width - u64::BITS, high as u64).concat(Self::new(u64::BITS, value as u64)),
        }
    }

    /// The number of bits.
    fn width(self) -> u32;

    /// Whether the two words are the same.
    fn equals(self, other: Self) -> Self::Bool;
    /// Unsigned less-than.
    fn ult(self, other: Self) -> Self::Bool;
    /// Signed less-than.
    fn slt(self, other: Self) -> Self::Bool;

    /// The high half of the unsigned double-width product.
    fn mul_high(self, other: Self) -> Self;
    /// The unsigned quotient; all ones for a zero divisor.
    fn udiv(self, divisor: Self) -> Self;
    /// The unsigned remainder; the dividend for a zero divisor.
    fn urem(self, divisor: Self) -> Self;
    /// Shifts right, copying the sign.
    fn ashr(self, amount: Self) -> Self;

    /// Widens to `width` with zeros.
    fn zext(self, width: u32) -> Self;
    /// Widens to `width` with copies of the sign.
    fn sext(self, width: u32) -> Self;
    /// The `width` bits that start at bit `low`.
    fn extract(self, low: u32, width: u32) -> Self;
    /// `self` as the high bits, above `low`.
    fn concat(self, low: Self) -> Self;

    /// A result of `width` bits from words that are read as [floats](crate::float). The operands have one width, and those
    /// that the primitive does not take repeat the first.
    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self;

    /// The sum of two floats, rounded to nearest.
    fn float_add(self, other: Self) -> Self {
        Self::float(Primitive::Add, [self, other, self], self.width())
    }

    /// The product of two floats, rounded to nearest.
    fn float_mul(self, other: Self) -> Self {
        Self::float(Primitive::Mul, [self, other, self], self.width())
    }

    /// The square root of a float, rounded to nearest.
    fn float_sqrt(self) -> Self {
        Self::float(Primitive::Sqrt, [self; 3], self.width())
    }

    /// The float of `width` bits that is nearest to this unsigned integer.
    fn to_float(self, width: u32) -> Self {
        Self::float(Primitive::FromUnsigned, [self; 3], width)
    }

    /// The same word, which has this `width`. Native words that are told one width share their masks.
    #[inline]
    fn of_width(self, width: u32) -> Self {
        debug_assert_eq!(self.width(), width);
        self
    }

    /// A word of the same width that holds the low bits of `value`.
    #[inline]
    fn constant(self, value: u64) -> Self {
        Self::new(self.width(), value)
    }

    /// Likewise for a wider value.
    #[inline]
    fn wide_constant(self, value: u128) -> Self {
        Self::from_u128(self.width(), value)
    }

    /// Zero, at this width.
    #[inline]
    fn zero(self) -> Self {
        self.constant(0)
    }

    /// One, at this width.
    #[inline]
    fn one(self) -> Self {
        self.constant(1)
    }

    /// Every bit set, at this width.
    #[inline]
    fn all_ones(self) -> Self {
        !self.zero()
    }

    /// The top bit alone, at this width: the signed minimum.
    #[inline]
    fn sign_bit(self) -> Self {
        self.one() << (self.width() - 1)
    }

    /// The one-bit word that is set where `condition` holds.
    #[inline]
    fn from_bool(condition: Self::Bool) -> Self {
        condition.select(Self::new(1, 1), Self::new(1, 0))
    }

    /// Keeps the low `width` bits.
    #[inline]
    fn trunc(self, width: u32) -> Self {
        self.extract(0, width)
    }

    /// Whether bit `index` is set.
    #[inline]
    fn bit(self, index: u32) -> Self::Bool {
        self.extract(index, 1).equals(Self::new(1, 1))
    }

    /// Whether no bit is set.
    #[inline]
    fn is_zero(self) -> Self::Bool {
        self.equals(self.zero())
    }

    /// Whether the top bit is set.
    #[inline]
    fn is_negative(self) -> Self::Bool {
        self.slt(self.zero())
    }

    /// Unsigned less-or-equal.
    #[inline]
    fn ule(self, other: Self) -> Self::Bool {
        !other.ult(self)
    }

    /// Signed less-or-equal.
    #[inline]
    fn sle(self, other: Self) -> Self::Bool {
        !other.slt(self)
    }

    /// The unsigned smaller of the two.
    #[inline]
    fn umin(self, other: Self) -> Self {
        self.ult(other).select(self, other)
    }

    /// The unsigned larger of the two.
    #[inline]
    fn umax(self, other: Self) -> Self {
        self.ult(other).select(other, self)
    }

    /// The signed smaller of the two.
    #[inline]
    fn smin(self, other: Self) -> Self {
        self.slt(other).select(self, other)
    }

    /// The signed larger of the two.
    #[inline]
    fn smax(self, other: Self) -> Self {
        self.slt(other).select(other, self)
    }

    /// The magnitude, to be read as unsigned.
    #[inline]
    fn abs(self) -> Self {
        self.is_negative().select(-self, self)
    }

    /// The signed quotient, rounded towards zero.
    #[inline]
    fn sdiv(self, divisor: Self) -> Self {
        let quotient = self.abs().udiv(divisor.abs());
        (self.is_negative() ^ divisor.is_negative()).select(-quotient, quotient)
    }

    /// The signed remainder, which takes the dividend's sign.
    #[inline]
    fn srem(self, divisor: Self) -> Self {
        let remainder = self.abs().urem(divisor.abs());
        self.is_negative().select(-remainder, remainder)
    }

    /// The high half of the signed double-width product.
    #[inline]
    fn mul_high_signed(self, other: Self) -> Self {
        // A negative factor reads as 2^width too large, which adds the other factor to the high half.
        let excess = |x: Self, y: Self| x.is_negative().select(y, y.zero());
        self.mul_high(other) - excess(self, other) - excess(other, self)
    }

    /// Sets every bit above the lowest set one: `0100` gives `1100`.
    #[inline]
    fn fill_up(self) -> Self {
        self | -self
    }

    /// Sets every bit below the highest set one: `0100` gives `0111`.
    fn fill_down(self) -> Self {
        let stages = self.width().next_power_of_two().ilog2();
        (0..stages).fold(self, |filled, stage| filled | filled >> (1 << stage))
    }

    /// [`fill_down`](Self::fill_down) as a carry, which a solver follows bit by bit far more easily.
    #[inline]
    fn fill_down_by_carry(self) -> Self {
        self.reverse_bits().fill_up().reverse_bits()
    }

    /// The lowest set bit alone.
    #[inline]
    fn lowest_one(self) -> Self {
        self & -self
    }

    /// The highest set bit alone.
    #[inline]
    fn highest_one(self) -> Self {
        let filled = self.fill_down();
        filled ^ filled >> 1
    }

    /// The number of zeros above the highest set bit; the width for zero.
    fn leading_zeros(self) -> Self {
        self.reverse_bits().trailing_zeros()
    }

    /// The number of zeros below the lowest set bit; the width for zero.
    fn trailing_zeros(self) -> Self {
        let width = self.width();
        let count = |count: u32| Self::new(width.ilog2() + 1, count.into());
        let lowest = (0..width).rfold(count(width), |above, index| self.bit(index).select(count(index), above));
        lowest.zext(width)
    }

    /// The number of set bits.
    fn count_ones(self) -> Self {
        let width = self.width();
        if width == 1 {
            return self;
        }
        let half = |low, length| self.extract(low, length).count_ones().zext(width).trunc(width.ilog2() + 1);
        (half(0, width / 2) + half(width / 2, width - width / 2)).zext(width)
    }

    /// The bits in the opposite order.
    fn reverse_bits(self) -> Self {
        (1..self.width()).fold(self.trunc(1), |high, index| high.concat(self.extract(index, 1)))
    }

    /// A bounded loop: applies `step` for the index of each set bit, lowest first, for as long as
    /// `keep_going` holds. A native run visits the set bits only, and leaves early.
    fn fold_ones<S: Choose<Self::Bool>>(
        self,
        start: S,
        keep_going: impl Fn(S) -> Self::Bool,
        step: impl Fn(S, u32) -> S,
    ) -> S {
        (0..self.width())
            .fold(start, |state, index| (self.bit(index) & keep_going(state)).select(step(state, index), state))
    }

    /// Stores a witness.
    #[inline]
    fn into_witness(_witness: Option<Self>) -> Self::Witness {
        Self::Witness::default()
    }

    /// Reads a stored witness. Only the prover's words have any.
    #[inline]
    fn from_witness(_witness: Self::Witness) -> Option<Self> {
        None
    }

    /// Gives `rule(operands)`. The prover also notes the call; see [`contract`](mod@crate::contract).
    #[inline(always)]
    fn call_by_contract<A: Arguments<Self, N>, R: Abstract<Self>, const N: usize>(
        _name_and_hint: (&'static str, Hint),
        _meaning: impl Fn(A, [Self; N]) -> Outcome<Self>,
        rule: impl Fn(A) -> R,
        operands: A,
    ) -> R {
        rule(operands)
    }
}

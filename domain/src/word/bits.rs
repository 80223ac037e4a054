use core::fmt;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use crate::float::Primitive;
use crate::{Choose, Word};

/// The widest native word.
pub const MAX_WIDTH: u32 = 64;

/// The native [`Word`]: 1 to 64 bits in a `u64`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits {
    /// Zero above `width`.
    value: u64,
    width: u32,
}

impl Bits {
    /// Words with fewer or lower ones, the boldest step first.
    pub fn smaller(self) -> impl Iterator<Item = Self> {
        self.masks().map(move |mask| self & !mask).chain([self >> 1]).filter(move |&smaller| smaller != self)
    }

    /// All bits, and then each alone from the highest down.
    pub(crate) fn masks(self) -> impl Iterator<Item = Self> {
        [self.all_ones()].into_iter().chain((0..self.width()).rev().map(move |bit| self.one() << bit))
    }

    /// The value, read as unsigned.
    #[inline]
    pub fn unsigned(self) -> u64 {
        self.value
    }

    /// The value, read as signed.
    #[inline]
    pub fn signed(self) -> i64 {
        (self.value << self.padding()) as i64 >> self.padding()
    }

    #[inline]
    fn padding(self) -> u32 {
        MAX_WIDTH - self.width
    }

    /// For a value that is known to fit, which saves the mask.
    #[inline]
    fn fitting(self, value: u64) -> Self {
        Self { value, width: self.width }
    }

    #[inline]
    fn operand(self, other: Self) -> u64 {
        debug_assert_eq!(self.width, other.width, "operands differ in width");
        other.value
    }

    #[inline]
    fn shift_amount(self, amount: Self) -> u32 {
        self.operand(amount).min(MAX_WIDTH.into()) as u32
    }
}

impl Word for Bits {
    type Bool = bool;
    type Witness = ();

    #[inline]
    fn new(width: u32, value: u64) -> Self {
        debug_assert!((1..=MAX_WIDTH).contains(&width), "a native word has 1 to 64 bits, not {width}");
        Self { value: value & u64::MAX >> (MAX_WIDTH - width), width }
    }

    #[inline]
    fn width(self) -> u32 {
        self.width
    }

    #[inline]
    fn equals(self, other: Self) -> bool {
        self.value == self.operand(other)
    }

    #[inline]
    fn ult(self, other: Self) -> bool {
        self.value < self.operand(other)
    }

    #[inline]
    fn slt(self, other: Self) -> bool {
        ((self.value << self.padding()) as i64) < (self.operand(other) << self.padding()) as i64
    }

    #[inline]
    fn mul_high(self, other: Self) -> Self {
        let product = u128::from(self.value << self.padding()) * u128::from(self.operand(other));
        self.fitting((product >> MAX_WIDTH) as u64)
    }

    #[inline]
    fn udiv(self, divisor: Self) -> Self {
        self.value.checked_div(self.operand(divisor)).map_or(self.all_ones(), |quotient| self.fitting(quotient))
    }

    #[inline]
    fn urem(self, divisor: Self) -> Self {
        self.fitting(self.value.checked_rem(self.operand(divisor)).unwrap_or(self.value))
    }

    #[inline]
    fn ashr(self, amount: Self) -> Self {
        self.constant(self.signed().unbounded_shr(self.shift_amount(amount)) as u64)
    }

    #[inline]
    fn zext(self, width: u32) -> Self {
        debug_assert!((self.width..=MAX_WIDTH).contains(&width));
        Self { value: self.value, width }
    }

    #[inline]
    fn sext(self, width: u32) -> Self {
        debug_assert!(width >= self.width);
        Self::new(width, self.signed() as u64)
    }

    #[inline]
    fn extract(self, low: u32, width: u32) -> Self {
        debug_assert!(low + width <= self.width);
        Self::new(width, self.value >> low)
    }

    #[inline]
    fn concat(self, low: Self) -> Self {
        Self::new(self.width + low.width, self.value << low.width | low.value)
    }

    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
        Self::new(width, primitive.compute(operands[0].width, operands.map(Self::unsigned), width))
    }

    #[inline]
    fn of_width(self, width: u32) -> Self {
        debug_assert_eq!(self.width, width);
        Self { value: self.value, width }
    }

    #[inline]
    fn fill_down(self) -> Self {
        // Without the case of zero, the count is one instruction on any x86.
        self.fitting(self.value | ((1 << (self.value | 1).ilog2()) - 1))
    }

    #[inline]
    fn fill_down_by_carry(self) -> Self {
        self.fill_down()
    }

    #[inline]
    fn leading_zeros(self) -> Self {
        self.fitting((self.value.leading_zeros() - self.padding()).into())
    }

    #[inline]
    fn trailing_zeros(self) -> Self {
        self.fitting(self.value.trailing_zeros().min(self.width).into())
    }

    #[inline]
    fn count_ones(self) -> Self {
        self.fitting(self.value.count_ones().into())
    }

    #[inline]
    fn reverse_bits(self) -> Self {
        self.fitting(self.value.reverse_bits() >> self.padding())
    }

    #[inline(always)]
    fn fold_ones<S: Choose<bool>>(self, start: S, keep_going: impl Fn(S) -> bool, step: impl Fn(S, u32) -> S) -> S {
        let (mut remaining, mut state) = (self.value, start);
        while remaining != 0 && keep_going(state) {
            state = step(state, remaining.trailing_zeros());
            remaining &= remaining - 1;
        }
        state
    }
}

impl Choose<bool> for Bits {
    #[inline]
    fn choose(condition: bool, then: Self, otherwise: Self) -> Self {
        then.fitting(core::hint::select_unpredictable(condition, then.value, then.operand(otherwise)))
    }
}

macro_rules! binary_operators {
    ($($operator:ident $method:ident: $native:ident, $wrap:ident;)*) => {$(
        impl $operator for Bits {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$wrap(self.value.$native(self.operand(other)))
            }
        }
    )*};
}

binary_operators! {
    BitAnd bitand: bitand, fitting;
    BitOr bitor: bitor, fitting;
    BitXor bitxor: bitxor, fitting;
    Add add: wrapping_add, constant;
    Sub sub: wrapping_sub, constant;
    Mul mul: wrapping_mul, constant;
}

macro_rules! shift_operators {
    ($($operator:ident $method:ident: $native:ident, $wrap:ident;)*) => {$(
        impl $operator<u32> for Bits {
            type Output = Self;
            #[inline]
            fn $method(self, amount: u32) -> Self {
                self.$wrap(self.value.$native(amount))
            }
        }

        impl $operator for Bits {
            type Output = Self;
            #[inline]
            fn $method(self, amount: Self) -> Self {
                self.$method(self.shift_amount(amount))
            }
        }
    )*};
}

shift_operators! {
    Shl shl: unbounded_shl, constant;
    Shr shr: unbounded_shr, fitting;
}

impl Not for Bits {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        self.constant(!self.value)
    }
}

impl Neg for Bits {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self.constant(self.value.wrapping_neg())
    }
}

/// Binary, high bit first, one digit per bit.
impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:01$b}", self.value, self.width as usize)
    }
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Bits::new({}, {:#x})", self.width, self.value)
    }
}

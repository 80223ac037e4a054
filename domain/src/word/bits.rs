//! The two native words, from one source.

use core::fmt;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use crate::float::Primitive;
use crate::{Choose, Native, Word};

macro_rules! binary_operators {
    ($name:ident: $($operator:ident $method:ident: $native:ident, $wrap:ident;)*) => {$(
        impl $operator for $name {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$wrap(self.value.$native(self.operand(other)))
            }
        }
    )*};
}

macro_rules! shift_operators {
    ($name:ident: $($operator:ident $method:ident: $native:ident, $wrap:ident;)*) => {$(
        impl $operator<u32> for $name {
            type Output = Self;
            #[inline]
            fn $method(self, amount: u32) -> Self {
                self.$wrap(self.value.$native(amount))
            }
        }

        impl $operator for $name {
            type Output = Self;
            #[inline]
            fn $method(self, amount: Self) -> Self {
                self.$method(self.shift_amount(amount))
            }
        }
    )*};
}

macro_rules! native_word {
    ($(#[$doc:meta])* $name:ident: $unsigned:ident, $signed:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(Rust, packed(8))]
        pub struct $name {
            /// Zero above `width`.
            value: $unsigned,
            width: u32,
        }

        impl $name {
            /// The value, read as unsigned.
            #[inline]
            pub fn unsigned(self) -> $unsigned {
                self.value
            }

            /// The value, read as signed.
            #[inline]
            pub fn signed(self) -> $signed {
                (self.value << self.padding()) as $signed >> self.padding()
            }

            #[inline]
            fn padding(self) -> u32 {
                Self::WIDEST - self.width
            }

            /// For a value that is known to fit, which saves the mask.
            #[inline]
            fn fitting(self, value: $unsigned) -> Self {
                Self { value, width: self.width }
            }

            #[inline]
            fn wrapped(self, value: $unsigned) -> Self {
                Self::from_u128(self.width, value.into())
            }

            #[inline]
            fn operand(self, other: Self) -> $unsigned {
                debug_assert_eq!(self.width, other.width, "operands differ in width");
                other.value
            }

            #[inline]
            fn shift_amount(self, amount: Self) -> u32 {
                self.operand(amount).min(Self::WIDEST.into()) as u32
            }
        }

        impl Word for $name {
            type Bool = bool;
            type Witness = ();

            const WIDEST: u32 = $unsigned::BITS;

            #[inline]
            fn new(width: u32, value: u64) -> Self {
                Self::from_u128(width, value.into())
            }

            #[inline]
            fn from_u128(width: u32, value: u128) -> Self {
                debug_assert!((1..=Self::WIDEST).contains(&width), "this word has 1 to {} bits, not {width}", Self::WIDEST);
                Self { value: value as $unsigned & $unsigned::MAX >> (Self::WIDEST - width), width }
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
                ((self.value << self.padding()) as $signed) < (self.operand(other) << self.padding()) as $signed
            }

            #[inline]
            fn mul_high(self, other: Self) -> Self {
                self.fitting((self.value << self.padding()).carrying_mul(self.operand(other), 0).1)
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
                self.wrapped(self.signed().unbounded_shr(self.shift_amount(amount)) as $unsigned)
            }

            #[inline]
            fn zext(self, width: u32) -> Self {
                debug_assert!((self.width..=Self::WIDEST).contains(&width));
                Self { value: self.value, width }
            }

            #[inline]
            fn sext(self, width: u32) -> Self {
                debug_assert!(width >= self.width);
                Self::from_u128(width, self.signed() as u128)
            }

            #[inline]
            fn extract(self, low: u32, width: u32) -> Self {
                debug_assert!(low + width <= self.width);
                Self::from_u128(width, (self.value >> low).into())
            }

            #[inline]
            fn concat(self, low: Self) -> Self {
                Self::from_u128(self.width + low.width, (self.value << low.width | low.value).into())
            }

            fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
                Self::from_u128(width, primitive.compute(operands[0].width, operands.map(Self::to_u128), width))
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

        impl Native for $name {
            #[inline]
            fn to_u128(self) -> u128 {
                self.value.into()
            }
        }

        impl Choose<bool> for $name {
            #[inline]
            fn choose(condition: bool, then: Self, otherwise: Self) -> Self {
                then.fitting(core::hint::select_unpredictable(condition, then.value, then.operand(otherwise)))
            }
        }

        binary_operators! {
            $name:
            BitAnd bitand: bitand, fitting;
            BitOr bitor: bitor, fitting;
            BitXor bitxor: bitxor, fitting;
            Add add: wrapping_add, wrapped;
            Sub sub: wrapping_sub, wrapped;
            Mul mul: wrapping_mul, wrapped;
        }

        shift_operators! {
            $name:
            Shl shl: unbounded_shl, wrapped;
            Shr shr: unbounded_shr, fitting;
        }

        impl Not for $name {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                self.wrapped(!self.value)
            }
        }

        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                self.wrapped(self.value.wrapping_neg())
            }
        }

        /// Binary, high bit first, one digit per bit.
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:01$b}", self.unsigned(), self.width as usize)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}::new({}, {:#x})", stringify!($name), self.width, self.unsigned())
            }
        }
    };
}

native_word! {
    /// The quick native [`Word`]: 1 to 64 bits in a `u64`.
    Bits: u64, i64
}

native_word! {
    /// The native [`Word`] for every width: 1 to 128 bits in a `u128`.
    Bits128: u128, i128
}

//! The integers that lanes are made of.

use num_traits::{PrimInt, WrappingAdd, WrappingMul, WrappingSub};

/// An unsigned integer. Its methods are written so that a compiler can apply them to a whole vector.
pub trait Lane: PrimInt + WrappingAdd + WrappingSub + WrappingMul + Into<u64> + Send + Sync + 'static {
    /// The widest word that it holds.
    const BITS: u32;

    /// The low bits of `value`.
    fn wrap(value: u64) -> Self;
    /// The high half of the double-width product.
    fn mul_high(self, other: Self) -> Self;
    /// The quotient, for a divisor that is not zero.
    fn quotient(self, divisor: Self) -> Self;

    /// The low `width` bits set.
    #[inline(always)]
    fn mask(width: u32) -> Self {
        Self::wrap(u64::MAX >> (u64::BITS - width))
    }

    /// All ones if `condition` holds, and otherwise zero.
    #[inline(always)]
    fn all_if(condition: bool) -> Self {
        if condition { Self::max_value() } else { Self::zero() }
    }
}

macro_rules! lanes {
    ($($lane:ty, $double:ty, $quotient:expr;)*) => {$(
        impl Lane for $lane {
            const BITS: u32 = <$lane>::BITS;

            #[inline(always)]
            fn wrap(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                ((<$double>::from(self) * <$double>::from(other)) >> Self::BITS) as Self
            }

            #[inline(always)]
            fn quotient(self, divisor: Self) -> Self {
                $quotient(self.into(), divisor.into()) as Self
            }
        }
    )*};
}

lanes! {
    u8, u16, float_quotient;
    u16, u32, float_quotient;
    u32, u64, u32::wrapping_div;
    u64, u128, u64::wrapping_div;
}

/// Vectors divide only floats. `(x + 1/2) / y` is at least `1 / 2y` from a whole number, which at 16 bits is far more
/// than the error. The last sum rounds it to the nearest one, and leaves that in the float's low bits.
#[inline(always)]
fn float_quotient(dividend: u16, divisor: u16) -> u32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    ((f32::from(dividend) + 0.5) / f32::from(divisor) - 0.5 + ROUNDER).to_bits()
}

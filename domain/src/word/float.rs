//! Words read as IEEE 754 numbers: half, single and double precision.

use half::f16;

use crate::Word;

/// The widths of the floating-point formats.
pub const FLOAT_WIDTHS: [u32; 3] = [16, 32, 64];

/// The width of the exponent field.
///
/// # Panics
/// If no format has this width.
pub fn exponent_width(width: u32) -> u32 {
    match width {
        16 => 5,
        32 => 8,
        64 => 11,
        _ => panic!("no floating-point format has {width} bits"),
    }
}

/// Positive infinity. A greater magnitude is a NaN.
pub fn infinity(width: u32) -> u64 {
    ((1 << exponent_width(width)) - 1) << (width - 1 - exponent_width(width))
}

/// The one NaN that arithmetic on words gives. Hardware may give others, so an operation's meaning must choose among them.
pub fn nan(width: u32) -> u64 {
    infinity(width) | infinity(width) >> 1
}

/// Whether `x` is not a number.
#[inline]
pub fn is_nan<W: Word>(x: W) -> W::Bool {
    x.constant(infinity(x.width())).ult(x & !x.sign_bit())
}

/// Applies `exact` in double precision, and rounds to the operands' format. For sums, products and
/// roots, rounding twice is harmless when the first format has over twice the digits (Figueroa, 1995).
pub(crate) fn compute(width: u32, x: u64, y: u64, exact: impl Fn(f64, f64) -> f64) -> u64 {
    let widen = |x: u64| match width {
        16 => f16::from_bits(x as u16).to_f64(),
        32 => f32::from_bits(x as u32).into(),
        _ => f64::from_bits(x),
    };
    let result = exact(widen(x), widen(y));
    narrow(width, result, result as f32)
}

/// The number that is nearest to `value`. One that half precision can hold is exact in single.
pub(crate) fn from_unsigned(value: u64, width: u32) -> u64 {
    narrow(width, value as f64, value as f32)
}

fn narrow(width: u32, double: f64, single: f32) -> u64 {
    match exponent_width(width) {
        _ if double.is_nan() => nan(width),
        5 => f16::from_f32(single).to_bits().into(),
        8 => single.to_bits().into(),
        _ => double.to_bits(),
    }
}

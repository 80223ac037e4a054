//! Words read as IEEE 754 numbers: half, single and double precision.

use half::f16;

use crate::{MAX_WIDTH, Word};

/// The widths of the floating-point formats.
pub const FLOAT_WIDTHS: [u32; 3] = [16, 32, 64];
/// The number of classes, which is the width of a mask of `llvm.is.fpclass`.
pub const CLASS_COUNT: u32 = 10;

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

/// The least positive number that is no denormal.
pub fn least_normal(width: u32) -> u64 {
    1 << (width - 1 - exponent_width(width))
}

/// Two to this power, or infinity if the format has no such number.
pub fn power_of_two(width: u32, power: u32) -> u64 {
    let bias = (1 << (exponent_width(width) - 1)) - 1;
    (bias + u64::from(power)).saturating_mul(least_normal(width)).min(infinity(width))
}

/// Positive infinity. A greater magnitude is a NaN.
pub fn infinity(width: u32) -> u64 {
    ((1 << exponent_width(width)) - 1) * least_normal(width)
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

/// An operation of IEEE 754 that every [`Word`] has. It rounds to nearest, and keeps denormals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    /// `x + y`.
    Add,
    /// `x * y`.
    Mul,
    /// `x / y`.
    Div,
    /// `x * y + z`, rounded once.
    Fma,
    /// The square root of `x`.
    Sqrt,
    /// The greatest whole number that is at most `x`.
    Floor,
    /// The whole part of `x`.
    Trunc,
    /// The nearest whole number, and at a tie the one further from zero.
    Round,
    /// The nearest whole number, and at a tie the even one.
    RoundEven,
    /// Whether `x < y`, as one bit.
    Less,
    /// `x` in another format.
    Convert,
    /// The unsigned integer `x` as a float.
    FromUnsigned,
    /// The whole part of `x` as an unsigned integer, or zero if `x` has its sign set or does not fit.
    ToUnsigned,
}

impl Primitive {
    /// Each one, at its own number.
    pub const ALL: [Self; 13] = {
        use Primitive::*;
        [Add, Mul, Div, Fma, Sqrt, Floor, Trunc, Round, RoundEven, Less, Convert, FromUnsigned, ToUnsigned]
    };

    /// Whether it takes operands of the width `from`, and gives a result of the width `to`.
    pub fn fits(self, from: u32, to: u32) -> bool {
        let is_float = |width| FLOAT_WIDTHS.contains(&width);
        match self {
            Self::Less => is_float(from) && to == 1,
            Self::Convert => is_float(from) && is_float(to),
            Self::FromUnsigned => (1..=MAX_WIDTH).contains(&from) && is_float(to),
            Self::ToUnsigned => is_float(from) && (1..=MAX_WIDTH).contains(&to),
            _ => is_float(from) && from == to,
        }
    }

    /// Computes in double precision, and rounds again. For sums, products, quotients and roots that is harmless, since
    /// the first format has over twice the digits (Figueroa, 1995). A fused sum of halves is exact wherever it is near a tie.
    pub(crate) fn compute(self, from: u32, operands: [u128; 3], to: u32) -> u128 {
        let widen = |x: u128| match from {
            16 => f16::from_bits(x as u16).to_f64(),
            32 => f32::from_bits(x as u32).into(),
            _ => f64::from_bits(x as u64),
        };
        let ([x, y, z], bits) = (operands.map(widen), operands[0]);
        let result = match self {
            Self::Add => x + y,
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Fma if from == 32 => libm::fmaf(x as f32, y as f32, z as f32).into(),
            Self::Fma => libm::fma(x, y, z),
            Self::Sqrt => libm::sqrt(x),
            Self::Floor => libm::floor(x),
            Self::Trunc => libm::trunc(x),
            Self::Round => libm::round(x),
            Self::RoundEven => libm::roundeven(x),
            Self::Less => return (x < y).into(),
            Self::Convert => x,
            Self::FromUnsigned if to == 32 => (bits as f32).into(),
            Self::FromUnsigned => bits as f64,
            Self::ToUnsigned => return if bits < power_of_two(from, to).into() { x as u128 } else { 0 },
        };
        match exponent_width(to) {
            _ if result.is_nan() => nan(to).into(),
            5 => f16::from_f32(rounded_to_odd(result)).to_bits().into(),
            8 => (result as f32).to_bits().into(),
            _ => result.to_bits().into(),
        }
    }
}

/// The next rounding then gives what one rounding would.
fn rounded_to_odd(exact: f64) -> f32 {
    let nearest = exact as f32;
    let towards_zero = nearest.to_bits() - u32::from(f64::from(nearest).abs() > exact.abs());
    f32::from_bits(towards_zero | u32::from(f64::from(nearest) != exact))
}
